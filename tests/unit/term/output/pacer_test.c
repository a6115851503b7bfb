#include "term/output/pacer.h"

#include "core/random.h"
#include "support/suite.h"
#include "term/clock.h"

#define STEP (ONE_MILLISECOND / 2)

enum {
    ANSWERS_MAX = 1024,
    FAST = 100000, /* kbit/s */
};

typedef struct {
    Queries kind;
    Microseconds due;
    int64_t stamp; /* 0 if it follows no frame */
} Answer;

/* A game, a link and a terminal on a simulated clock. A frame's stamp is the time it was drawn. */
typedef struct {
    int kilobits;
    int round_trip_ms;
    int jitter_ms;
    size_t frame_bytes[CUTBACK_COLOURS + 1]; /* by cutback; where 0, as for CUTBACK_NONE */
    size_t lull_bytes; /* unless 0, a frame is this small but for a third of each second */
    bool is_mute;
    bool is_idle;
    Queries loses_next;
    Microseconds blocked_until;

    Pacer pacer;
    Random random;
    Microseconds now;
    Microseconds link_free;
    Answer answers[ANSWERS_MAX];
    size_t sent;
    size_t answered;
} World;

/* What happened during one run. */
typedef struct {
    double fps;
    int worst_delay_ms; /* from drawing a frame to hearing that it was shown */
    int queries;
    int stalls;
    int cutback_changes;
    int wrongly_seen;
} Tally;

static void transmit(World *world, size_t bytes, Queries queries, Tally *tally)
{
    world->link_free = clock_later(world->link_free, clock_later(world->now, world->blocked_until));
    world->link_free += (Microseconds)bytes * 8 * ONE_MILLISECOND / world->kilobits;
    const double delay = world->round_trip_ms + random_between(&world->random, 0, world->jitter_ms);
    for (Queries kind = QUERY_MARKER; kind <= QUERY_STATUS; kind++) {
        if ((queries & kind) == 0) {
            continue;
        }
        tally->queries++;
        if (world->loses_next & kind) {
            world->loses_next &= ~kind;
        } else if (!world->is_mute) {
            const Microseconds due = world->link_free + (Microseconds)(delay * ONE_MILLISECOND);
            world->answers[world->sent++ % ANSWERS_MAX] =
                (Answer){kind, due, bytes > 0 ? world->now : 0};
        }
    }
}

static void deliver(World *world, Tally *tally)
{
    while (world->answered < world->sent &&
           world->answers[world->answered % ANSWERS_MAX].due <= world->now) {
        const Answer answer = world->answers[world->answered++ % ANSWERS_MAX];
        const Cutback cutback = world->pacer.budget.cutback;
        pacer_answer(&world->pacer, world->now, answer.kind);
        tally->cutback_changes += world->pacer.budget.cutback != cutback;
        if (answer.kind == QUERY_STATUS && answer.stamp > 0) {
            tally->wrongly_seen += pacer_link(&world->pacer, world->now).seen != answer.stamp;
            tally->worst_delay_ms = (int)clock_later(tally->worst_delay_ms,
                                                     (world->now - answer.stamp) / ONE_MILLISECOND);
        }
    }
}

static Tally run(World *world, double seconds)
{
    Tally tally = {0};
    Pacer *const pacer = &world->pacer;
    if (world->now == 0) {
        world->now = ONE_SECOND;
        world->random = random_seeded(1);
        transmit(world, 0, pacer_start(pacer, world->now), &tally);
    }
    const Microseconds end = world->now + (Microseconds)(seconds * ONE_SECOND);
    for (; world->now < end; world->now += STEP) {
        deliver(world, &tally);
        const bool was_stalled = pacer_is_stalled(pacer);
        transmit(world, 0, pacer_expire(pacer, world->now), &tally);
        tally.stalls += pacer_is_stalled(pacer) && !was_stalled;
        if (!world->is_idle && pacer_frame_time(pacer, 60) <= world->now) {
            const size_t cutbacky = world->frame_bytes[pacer->budget.cutback];
            const size_t whole = cutbacky > 0 ? cutbacky : world->frame_bytes[CUTBACK_NONE];
            const bool is_lull = world->lull_bytes > 0 && world->now % ONE_SECOND > ONE_SECOND / 3;
            const size_t bytes = is_lull ? world->lull_bytes : whole;
            transmit(world, bytes, pacer_frame(pacer, world->now, world->now, bytes), &tally);
            tally.fps += 1 / seconds;
        }
    }
    return tally;
}

static World world_of(int kilobits, int round_trip_ms, size_t frame_bytes)
{
    return (World){
        .kilobits = kilobits, .round_trip_ms = round_trip_ms, .frame_bytes = {frame_bytes}};
}

START_TEST(a_fast_link_runs_at_the_full_rate_however_long_it_is)
{
    static const int round_trips[] = {0, 100, 200, 1200};
    World world = world_of(FAST, round_trips[_i], 1600);
    const Tally tally = run(&world, 10);
    ck_assert_double_gt(tally.fps, 59.5);
    ck_assert_int_le(tally.worst_delay_ms, round_trips[_i] + 1);
    ck_assert_int_eq(tally.stalls + tally.cutback_changes + tally.wrongly_seen, 0);

    const Link link = pacer_link(&world.pacer, world.now);
    ck_assert_int_eq(link.frames_per_second, 60);
    ck_assert_double_eq_tol(link.bytes_per_second, 60 * 1600, 100);
    ck_assert_double_eq_tol(link.round_trip_ms, round_trips[_i], 2);
}
END_TEST

START_TEST(a_thin_link_loses_frames_and_does_not_fall_behind)
{
    World world = world_of(256, 100, 1600);
    run(&world, 2);
    const Tally tally = run(&world, 60);
    ck_assert_int_le(tally.worst_delay_ms, 220);
    ck_assert_double_gt(tally.fps, 0.8 * 256000 / 8 / 1600);
    ck_assert_int_eq(tally.stalls + tally.wrongly_seen, 0);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_not_waited_for)
{
    World world = world_of(FAST, 0, 500);
    world.is_mute = true;
    ck_assert_double_gt(run(&world, 3).fps, 59.5);
    const Tally tally = run(&world, 10);
    ck_assert_double_gt(tally.fps, 59.5);
    ck_assert_int_eq(tally.queries + tally.stalls, 0);
    ck_assert(!pacer_link(&world.pacer, world.now).is_answering);
    ck_assert_int_eq(pacer_deadline(&world.pacer), TIME_NEVER);
    ck_assert_uint_eq(pacer_finish(&world.pacer, world.now), 0);
    ck_assert_int_lt(pacer_drain_time(&world.pacer), world.now);
}
END_TEST

START_TEST(a_lost_answer_leaves_the_count_out_of_step_only_briefly)
{
    World world = world_of(FAST, 100, 500);
    run(&world, 1);
    for (int i = 0; i < 20; i++) {
        world.loses_next = i % 4 == 0 ? QUERY_STATUS | QUERY_MARKER : QUERY_STATUS;
        const Tally tally = run(&world, 5);
        ck_assert_double_gt(tally.fps, 59);
        ck_assert_int_eq(tally.stalls, 0);
        ck_assert_int_eq(run(&world, 1).wrongly_seen, 0);
    }
}
END_TEST

START_TEST(losing_the_last_answer_before_a_rest_is_no_stall)
{
    World world = world_of(FAST, 100, 500);
    run(&world, 1);
    world.loses_next = QUERY_STATUS;
    run(&world, 0.02);
    world.is_idle = true;
    const Tally tally = run(&world, 5);
    ck_assert_int_eq(tally.stalls, 0);
    ck_assert_int_eq(tally.queries, 1);
    ck_assert_int_eq(pacer_deadline(&world.pacer), TIME_NEVER);
}
END_TEST

START_TEST(jitter_costs_few_frames_and_no_decoration)
{
    World world = world_of(FAST, 80, 1600);
    world.jitter_ms = 40;
    const Tally tally = run(&world, 60);
    ck_assert_double_gt(tally.fps, 58);
    ck_assert_int_eq(tally.stalls + tally.cutback_changes + tally.wrongly_seen, 0);
}
END_TEST

START_TEST(it_follows_a_sudden_drop_in_bandwidth_and_its_recovery)
{
    World world = world_of(FAST, 100, 1600);
    run(&world, 3);
    world.kilobits = 256;
    ck_assert_int_le(run(&world, 1.5).worst_delay_ms, 700);
    ck_assert_int_le(run(&world, 10).worst_delay_ms, 220);
    ck_assert_int_eq(world.pacer.budget.cutback, CUTBACK_COLOURS);

    world.kilobits = FAST;
    run(&world, 0.5);
    ck_assert_double_gt(run(&world, 15).fps, 59.5);
    ck_assert_int_eq(world.pacer.budget.cutback, CUTBACK_NONE);
}
END_TEST

START_TEST(a_link_that_grows_longer_regains_the_full_rate)
{
    World world = world_of(FAST, 20, 500);
    run(&world, 2);
    world.round_trip_ms = 200;
    run(&world, 6);
    ck_assert_double_gt(run(&world, 5).fps, 59.5);
}
END_TEST

START_TEST(decoration_goes_before_frames_and_the_look_settles)
{
    World world = world_of(512, 100, 1500);
    world.frame_bytes[CUTBACK_PARTICLES] = 1400;
    world.frame_bytes[CUTBACK_SCENERY] = 800;
    run(&world, 3.5);
    ck_assert_int_eq(world.pacer.budget.cutback, CUTBACK_SCENERY);
    run(&world, 120);
    const Tally tally = run(&world, 300);
    ck_assert_double_gt(tally.fps, 59);
    ck_assert_int_le(tally.cutback_changes, 10);
}
END_TEST

START_TEST(a_very_thin_link_finds_its_pace_within_two_seconds)
{
    World world = world_of(128, 100, 480);
    world.frame_bytes[CUTBACK_SCENERY] = 380;
    world.frame_bytes[CUTBACK_STEPS] = 250;
    world.frame_bytes[CUTBACK_COLOURS] = 200;
    run(&world, 2);
    ck_assert_double_gt(run(&world, 3).fps, 55);
    run(&world, 15);
    ck_assert_int_eq(world.pacer.budget.cutback, CUTBACK_STEPS);
}
END_TEST

/* As when paging through a large map. */
START_TEST(few_frames_cost_no_colours_at_once_if_few_were_wanted)
{
    World world = world_of(2000, 100, 15000);
    for (int key = 0; key < 100 && world.pacer.budget.cutback == CUTBACK_NONE; key++) {
        world.is_idle = true;
        run(&world, 0.3);
        world.is_idle = false;
        run(&world, 0.005);
    }
    ck_assert_int_eq(world.pacer.budget.cutback, CUTBACK_SCENERY);
}
END_TEST

START_TEST(colours_that_come_back_are_not_lost_to_their_own_repainting)
{
    World world = world_of(128, 100, 200);
    run(&world, 1);
    world.pacer.budget.cutback = CUTBACK_COLOURS;
    while (world.pacer.budget.cutback == CUTBACK_COLOURS) {
        run(&world, 0.01);
    }
    transmit(&world, 6000, 0, &(Tally){0});
    ck_assert_int_eq(run(&world, 3).cutback_changes, 0);
}
END_TEST

START_TEST(bursts_that_the_link_cannot_bear_cost_decoration_rather_than_frames)
{
    World world = world_of(256, 100, 1100);
    world.frame_bytes[CUTBACK_SCENERY] = world.frame_bytes[CUTBACK_COLOURS] = 520;
    world.lull_bytes = 220;
    run(&world, 5);
    ck_assert_int_eq(world.pacer.budget.cutback, CUTBACK_SCENERY);
    const Tally tally = run(&world, 120);
    ck_assert_double_gt(tally.fps, 59);
    ck_assert_int_le(tally.cutback_changes, 10);
}
END_TEST

START_TEST(a_second_of_silence_is_one_stall)
{
    World world = world_of(FAST, 100, 500);
    run(&world, 2);
    world.blocked_until = world.now + 700 * ONE_MILLISECOND;
    ck_assert_int_eq(run(&world, 3).stalls, 0);

    world.blocked_until = world.now + 10 * ONE_SECOND;
    ck_assert_int_eq(run(&world, 1.25).stalls, 1);
    const Tally stalled = run(&world, 8.75);
    ck_assert_int_eq(stalled.stalls, 0);
    ck_assert_double_eq_tol(stalled.fps, 4, 0.5);
    ck_assert_int_eq(run(&world, 1).wrongly_seen, 0);
    ck_assert_double_gt(run(&world, 2).fps, 59);
    ck_assert_int_eq(world.pacer.budget.cutback, CUTBACK_NONE);
}
END_TEST

START_TEST(an_unchanged_frame_is_free_and_is_seen_with_the_one_before)
{
    Pacer pacer;
    pacer_start(&pacer, 0);
    pacer_answer(&pacer, 100, QUERY_STATUS);
    ck_assert_uint_eq(pacer_frame(&pacer, 200, 1, 0), 0);
    ck_assert_uint_eq(pacer_frame(&pacer, 300, 2, 50), QUERY_STATUS);
    ck_assert_uint_eq(pacer_frame(&pacer, 400, 3, 0), 0);
    ck_assert_uint_eq(pacer_frame(&pacer, 500, 4, 50), QUERY_STATUS);
    ck_assert_int_eq(pacer_link(&pacer, 500).seen, 1);
    pacer_answer(&pacer, 600, QUERY_STATUS);
    ck_assert_int_eq(pacer_link(&pacer, 600).seen, 3);
}
END_TEST

START_TEST(the_drain_ends_with_the_last_answer_even_if_an_earlier_one_was_lost)
{
    World world = world_of(256, 100, 1600);
    run(&world, 5);
    world.loses_next = QUERY_STATUS;
    run(&world, 0.2);
    world.is_idle = true;
    Tally tally = {0};
    transmit(&world, 0, pacer_finish(&world.pacer, world.now), &tally);
    const Microseconds start = world.now;
    for (; world.now < pacer_drain_time(&world.pacer); world.now += STEP) {
        deliver(&world, &tally);
    }
    ck_assert_uint_eq(world.answered, world.sent);
    ck_assert_int_lt(world.now - start, 250 * ONE_MILLISECOND);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_fast_link_runs_at_the_full_rate_however_long_it_is, 0, 4);
    tcase_add_test(tests, a_thin_link_loses_frames_and_does_not_fall_behind);
    tcase_add_test(tests, a_terminal_that_never_answers_is_not_waited_for);
    tcase_add_test(tests, a_lost_answer_leaves_the_count_out_of_step_only_briefly);
    tcase_add_test(tests, losing_the_last_answer_before_a_rest_is_no_stall);
    tcase_add_test(tests, jitter_costs_few_frames_and_no_decoration);
    tcase_add_test(tests, it_follows_a_sudden_drop_in_bandwidth_and_its_recovery);
    tcase_add_test(tests, a_link_that_grows_longer_regains_the_full_rate);
    tcase_add_test(tests, decoration_goes_before_frames_and_the_look_settles);
    tcase_add_test(tests, few_frames_cost_no_colours_at_once_if_few_were_wanted);
    tcase_add_test(tests, a_very_thin_link_finds_its_pace_within_two_seconds);
    tcase_add_test(tests, colours_that_come_back_are_not_lost_to_their_own_repainting);
    tcase_add_test(tests, bursts_that_the_link_cannot_bear_cost_decoration_rather_than_frames);
    tcase_add_test(tests, a_second_of_silence_is_one_stall);
    tcase_add_test(tests, an_unchanged_frame_is_free_and_is_seen_with_the_one_before);
    tcase_add_test(tests, the_drain_ends_with_the_last_answer_even_if_an_earlier_one_was_lost);
}
