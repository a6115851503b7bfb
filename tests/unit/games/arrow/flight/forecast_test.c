#include "games/arrow/flight/forecast.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/levels/built_in.h"
#include "support/random_plan.h"
#include "support/sample_flight.h"
#include "support/suite.h"

enum {
    SEEDED_LINES = 10000,
    EARNED_LINES = 4000,
};
#define ACROSS "start 10 44 0\ngoal 150 44 5\n"
#define PAIR "start 10 20 0 A\nstart 10 60 0 B\ngoal 150 20 5 A\ngoal 150 60 5 B\n"

static Forecast forecast;
static const ArrowForecast *const FIRST = &forecast.arrows[0];
static const ArrowForecast *const SECOND = &forecast.arrows[1];

static void foresee_to(const char *body, int horizon)
{
    ArrowState *const state = sample_flight_create(body);
    forecast_make(&forecast, &state->level, &state->plan, horizon);
    free(state);
}

static void foresee(const char *body)
{
    foresee_to(body, HORIZON_NONE);
}

static const struct {
    const char *level;
    double seconds;
} PEN_TIMES[] = {
    {ACROSS, 0},
    {ACROSS "solution 90 44\n", 2},
    {ACROSS "solution 90 44\nwall 51 30 4 30\n", 1},
    {ACROSS "solution 90 44\nslow 20 30 40 30\n", 3},
    {ACROSS "solution 90 44\nnodraw 50 30 80 30\n", 2},
    {ACROSS "solution 50 44\necho\n", 1},
    {ACROSS "solution 50 44 50 44 70 10 120 10\nportal 56 44 80 10\n", 2},
};

START_TEST(it_tells_when_the_arrow_reaches_the_pen_or_stops_short)
{
    foresee(PEN_TIMES[_i].level);
    ck_assert_double_eq_tol(FIRST->at_pen.seconds, PEN_TIMES[_i].seconds, 3 * TICK_SECONDS);
}
END_TEST

START_TEST(it_tells_which_keys_are_held_by_then)
{
    foresee(ACROSS "key 50 44 B\nkey 120 44 A\nsolution 90 44\n");
    ck_assert_uint_eq(FIRST->at_pen.keys, 1U << 2);
    ck_assert(!FIRST->strays);
}
END_TEST

START_TEST(it_counts_nothing_beyond_the_goal)
{
    foresee("gem 50 46\ngem 50 60\ngem 120 44\nstart 10 44 0\ngoal 95 44 5\nsolution 150 44\n");
    ck_assert_int_eq(forecast.status.phase, PHASE_WON);
    ck_assert_double_eq_tol(forecast_end(FIRST)->flown, 80, 1);
    ck_assert(forecast.is_taken[0] && !forecast.is_taken[1] && !forecast.is_taken[2]);
}
END_TEST

static const struct {
    const char *level;
    const char *reason;
} CRASHES[] = {
    {ACROSS "wall 50 30 4 13.5\nwall 70 30 4 30\nsolution 150 44\n", "hit a wall"},
    {ACROSS "patrol 90 4 4 20 0 90 80\nsolution 150 44\n", "was caught by a patrol"},
    {ACROSS "rotor 80 50 20 0 30 4\nsolution 150 44\n", "was struck by a rotor"},
    {ACROSS "gate 90 20 90 70 3 1\nsolution 150 44\n", "met a shut gate"},
    {ACROSS "door 90 20 6 50 A\nkey 120 44 A\nsolution 150 44\n", "hit a locked door"},
    {ACROSS "oneway 90 44 9 180\nsolution 150 44\n", "went the wrong way through a gate"},
    {ACROSS "nocross\nsolution 90 44 90 10 50 10 50 80\n", "crossed its own trail"},
    {ACROSS "nodraw 30 10 20 70\nwall 100 30 4 30\nsolution 35 44\n", "hit a wall"},
    {ACROSS "echo\nsolution 20 30\n", "hit the edge"},
    {PAIR "solution A 150 60\nsolution B 150 20\n", "hit another arrow"},
};

START_TEST(it_foresees_every_kind_of_crash)
{
    foresee(CRASHES[_i].level);
    const Flight flight = sample_flight_finish(CRASHES[_i].level);
    ck_assert_int_eq(forecast.status.phase, PHASE_LOST);
    ck_assert_str_eq(FIRST->reason, CRASHES[_i].reason);
    ck_assert_double_eq(vector_distance(forecast_end(FIRST)->at, flight.arrows[0].at), 0);
}
END_TEST

START_TEST(the_others_fly_on_after_a_crash_but_the_door_stays_as_it_killed)
{
    foresee("door 50 0 6 40 A\nkey 100 60 A\n" PAIR
            "solution A 150 20\nsolution B 110 60 110 60 110 30 110 30 40 30\n");
    ck_assert_int_eq(forecast.culprit, 0);
    ck_assert_int_eq(SECOND->phase, PHASE_VOID);
    ck_assert_double_eq(forecast_end(SECOND)->at.x, 40);
    ck_assert_double_eq_tol(forecast.met[0].seconds, 1, 0.1);
    ck_assert_uint_eq(forecast.met[0].keys, 0);
}
END_TEST

START_TEST(an_arrow_without_a_line_is_left_out)
{
    foresee(PAIR "wall 80 50 4 20\nsolution B 150 60\n");
    ck_assert_int_eq(FIRST->phase, PHASE_READY);
    ck_assert_int_eq(forecast.status.phase, PHASE_LOST);
    ck_assert_int_eq(forecast.culprit, 1);
}
END_TEST

START_TEST(it_tells_where_the_arrow_is_at_any_time)
{
    foresee(ACROSS "slow 10 30 40 30\nkey 60 44 A\nsolution 90 44\n");
    ck_assert_double_eq_tol(forecast_mark_at(FIRST, 2)->at.x, 50, 2.5);
    ck_assert_uint_eq(forecast_mark_at(FIRST, 2)->moment.keys, 0);
    ck_assert_double_eq(forecast_mark_at(FIRST, 60)->at.x, 90);
    ck_assert_uint_eq(forecast_mark_at(FIRST, 60)->moment.keys, 1U << 1);
    ck_assert_double_eq_tol(forecast_mark_along(FIRST, 40)->moment.seconds, 2, 0.1);
}
END_TEST

START_TEST(it_knows_when_a_coast_skips_to_the_end_of_the_line)
{
    foresee(ACROSS "nodraw 30 10 40 70\nsolution 35 44 35 44 60 10 100 10 100 44\n");
    ck_assert(forecast_skips_to_end(FIRST));
    foresee(ACROSS "nodraw 30 10 40 70\nsolution 120 44\n");
    ck_assert(!forecast_skips_to_end(FIRST));
}
END_TEST

static const struct {
    const char *level;
    Phase told;
    double end; /* the x at which the arrow is last seen */
} UNEARNED[] = {
    {ACROSS "gate 60 20 60 70 3 1\nsolution 150 44\n", PHASE_LOST, 58},
    {ACROSS "gate 120 20 120 70 9 1\nsolution 150 44\n", PHASE_WON, 145},
    {ACROSS "gate 100 20 100 70 9 1\nwall 120 30 4 30\nsolution 150 44\n", PHASE_LOST, 119},
    {ACROSS "gate 100 20 100 70 9 1\nsolution 130 44\n", PHASE_VOID, 130},
    {ACROSS "gate 100 20 100 70 9 1\nink 110\nsolution 150 44\n", PHASE_VOID, 120},
    {ACROSS "gate 100 20 100 70 9 1\ndoor 120 20 6 50 A\nkey 10 10 A\nsolution 150 44\n",
     PHASE_LOST, 119},
    {ACROSS "nodraw 30 10 100 70\nwall 120 30 4 30\nsolution 35 44\n", PHASE_PLAYING, 90},
    {ACROSS "nodraw 110 10 20 70\nwall 120 30 4 30\nsolution 150 44\n", PHASE_PLAYING, 110},
    {ACROSS "portal 116 44 20 10\nsolution 150 44\n", PHASE_PLAYING, 110},
    {ACROSS "echo\nsolution 30 44\n", PHASE_PLAYING, 90},
    {ACROSS "echo\nsolution 110 44\n", PHASE_PLAYING, 109},
    {PAIR "solution A 100 20 150 60\nsolution B 100 60 150 20\n", PHASE_VOID, 150},
};

START_TEST(past_the_horizon_it_tells_only_what_stands_still)
{
    foresee_to(UNEARNED[_i].level, HORIZON_LEAST);
    ck_assert_int_eq(forecast.status.phase, UNEARNED[_i].told);
    ck_assert_double_eq_tol(forecast_end(FIRST)->at.x, UNEARNED[_i].end, 1.5);
}
END_TEST

START_TEST(a_crash_earns_the_forecast_of_itself)
{
    const Flight flight = sample_flight_finish(CRASHES[_i].level);
    foresee_to(CRASHES[_i].level, flight.ticks);
    ck_assert_int_eq(forecast.status.phase, PHASE_LOST);
    ck_assert_str_eq(FIRST->reason, CRASHES[_i].reason);
}
END_TEST

/* No barrier may be shown open at the place of a crash that it causes. */
static bool shows_the_cause(const Level *level, const Flight *flight)
{
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        const ElementType *const type = element_type(element->kind);
        const Segment sweep = flight->encounters[flight->culprit].sweep;
        if (type->draw_state != NULL && type->crash == flight->reason &&
            type->distance(element, sweep, forecast.met[i]) < ARROW_RADIUS) {
            return true;
        }
    }
    return flight->reason != GATE_TYPE.crash && flight->reason != DOOR_TYPE.crash;
}

static bool agrees(const Level *level, const Flight *flight)
{
    const Status status = flight_status(flight, level);
    const ArrowForecast *const culprit = &forecast.arrows[flight->culprit];
    const Mark *const end = forecast_end(culprit);
    if (forecast.status.phase != status.phase || forecast.status.stars != status.stars ||
        forecast.status.length != status.length) {
        return false;
    }
    return status.phase == PHASE_WON ||
           (forecast.culprit == flight->culprit && culprit->reason == flight->reason &&
            vector_distance(end->at, flight->arrows[flight->culprit].at) == 0 &&
            end->moment.seconds == flight_moment(flight).seconds && shows_the_cause(level, flight));
}

/* Whether the first arrow of the real flight is at each mark when the forecast says, for as long as
 * it flies. */
static bool passes_the_marks(ArrowState *state)
{
    Flight *const flight = &state->flight;
    flight_begin(flight, &state->level, ARROW_RULES);
    for (const Mark *mark = FIRST->marks + 1; mark < FIRST->marks + FIRST->count; mark++) {
        while (!phase_is_over(flight->phase) &&
               flight_moment(flight).seconds < mark->moment.seconds) {
            flight_step(flight, &state->level, &state->plan, NULL);
        }
        if (!phase_is_over(flight->phase) && vector_distance(mark->at, flight->arrows[0].at) > 0 &&
            vector_distance(mark->at, flight->encounters[0].sweep.to) > 0) {
            return false;
        }
    }
    return true;
}

/* A flight that ends within the horizon is told exactly. Of a longer one, a failure that is told
 * must come, then or sooner, and a win that is told must be wrong only for something timed. */
static bool claims_nothing_false(ArrowState *state, int horizon)
{
    const Flight *const flight = &state->flight;
    const Status real = flight_run(&state->flight, &state->level, &state->plan);
    const Status told = forecast.status;
    if (flight->ticks <= horizon || forecast.horizon == HUGE_VAL) {
        return agrees(&state->level, flight);
    }
    if (told.phase == PHASE_LOST || told.phase == PHASE_VOID) {
        const Mark *const end = forecast_end(&forecast.arrows[forecast.culprit]);
        return real.phase != PHASE_WON && flight_moment(flight).seconds <= end->moment.seconds;
    }
    if (told.phase == PHASE_WON && real.phase == PHASE_WON) {
        return told.stars == real.stars && told.length == real.length;
    }
    return told.phase == PHASE_PLAYING ||
           (real.phase == PHASE_LOST && forecast_needs_timing(&state->level));
}

START_TEST(an_earned_forecast_says_nothing_false_of_any_line)
{
    ArrowState *const state = memory_zeroed(1, sizeof *state);
    Random random = random_seeded(2);
    int told[PHASE_VOID + 1] = {0};
    int surprises = 0;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        level_parse_valid(&state->level, campaign_text(number));
        for (int line = number - 1; line < EARNED_LINES; line += CAMPAIGN_LEVELS) {
            const int horizon = (int)random_between(&random, 1, 2 * HORIZON_LEAST);
            random_plan(&state->plan, &state->level, &random);
            forecast_make(&forecast, &state->level, &state->plan, horizon);
            if (!passes_the_marks(state) || !claims_nothing_false(state, horizon)) {
                ck_abort_msg("level %d, line %d", number, line);
            }
            told[forecast.status.phase]++;
            surprises += forecast.status.phase != state->flight.phase;
        }
    }
    for (Phase phase = PHASE_PLAYING; phase <= PHASE_VOID; phase++) {
        ck_assert_int_gt(told[phase], EARNED_LINES / 40);
    }
    ck_assert_int_gt(surprises, told[PHASE_PLAYING]);
    free(state);
}
END_TEST

/* With a horizon of nothing, it must make no difference whether the moving things are there. */
START_TEST(an_earned_forecast_gives_away_nothing_that_is_timed)
{
    ArrowState *const state = memory_zeroed(1, sizeof *state);
    Random random = random_seeded(3);
    for (int line = 0; line < 10 * CAMPAIGN_LEVELS; line++) {
        level_parse_valid(&state->level, campaign_text(1 + line % CAMPAIGN_LEVELS));
        random_plan(&state->plan, &state->level, &random);
        forecast_make(&forecast, &state->level, &state->plan, 0);
        const Status status = forecast.status;
        const Mark end = *forecast_end(FIRST);
        level_remove(&state->level, element_kinds(HAZARD_TIMED));
        forecast_make(&forecast, &state->level, &state->plan, 0);
        ck_assert_int_eq(forecast.status.phase, status.phase);
        ck_assert_int_eq(forecast.status.length, status.length);
        ck_assert_double_eq(vector_distance(forecast_end(FIRST)->at, end.at), 0);
    }
    free(state);
}
END_TEST

START_TEST(it_agrees_with_the_flight_of_any_line_on_every_level)
{
    ArrowState *const state = memory_zeroed(1, sizeof *state);
    Random random = random_seeded(1);
    int endings[PHASE_VOID + 1] = {0};
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        Error error;
        ck_assert(level_parse(&state->level, campaign_text(number), &error));
        for (int line = number - 1; line < SEEDED_LINES; line += CAMPAIGN_LEVELS) {
            random_plan(&state->plan, &state->level, &random);
            forecast_make(&forecast, &state->level, &state->plan, HORIZON_NONE);
            endings[flight_run(&state->flight, &state->level, &state->plan).phase]++;
            if (!agrees(&state->level, &state->flight)) {
                ck_abort_msg("level %d, line %d", number, line);
            }
        }
    }
    ck_assert_int_gt(endings[PHASE_WON], SEEDED_LINES / 20);
    ck_assert_int_gt(endings[PHASE_LOST], SEEDED_LINES / 20);
    ck_assert_int_gt(endings[PHASE_VOID], SEEDED_LINES / 20);
    free(state);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_tells_when_the_arrow_reaches_the_pen_or_stops_short, 0,
                        (int)COUNT_OF(PEN_TIMES));
    tcase_add_test(tests, it_tells_which_keys_are_held_by_then);
    tcase_add_test(tests, it_counts_nothing_beyond_the_goal);
    tcase_add_loop_test(tests, it_foresees_every_kind_of_crash, 0, (int)COUNT_OF(CRASHES));
    tcase_add_test(tests, the_others_fly_on_after_a_crash_but_the_door_stays_as_it_killed);
    tcase_add_test(tests, an_arrow_without_a_line_is_left_out);
    tcase_add_test(tests, it_tells_where_the_arrow_is_at_any_time);
    tcase_add_test(tests, it_knows_when_a_coast_skips_to_the_end_of_the_line);
    tcase_add_loop_test(tests, past_the_horizon_it_tells_only_what_stands_still, 0,
                        (int)COUNT_OF(UNEARNED));
    tcase_add_loop_test(tests, a_crash_earns_the_forecast_of_itself, 0, (int)COUNT_OF(CRASHES));
    tcase_add_test(tests, an_earned_forecast_says_nothing_false_of_any_line);
    tcase_add_test(tests, an_earned_forecast_gives_away_nothing_that_is_timed);
    tcase_add_test(tests, it_agrees_with_the_flight_of_any_line_on_every_level);
}
