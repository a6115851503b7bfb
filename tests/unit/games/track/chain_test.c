/* The figures here are written out, not read from the tuning, so that they check it too. */
#include "games/track/chain.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/track/track.h"
#include "support/suite.h"

#define SLACK 1e-9

static const RingOrder ALL_PLAIN = {0};

static Chain chain_under(int rules, uint64_t seed)
{
    Track track;
    track_create(&track, &(Setup){.rules = rules, .seed = seed}, NULL);
    return track.chain;
}

static Chain chain_from(uint64_t seed)
{
    return chain_under(TRACK_RULES, seed);
}

static Vector hop_to(const Chain *chain, int number)
{
    return vector_subtract(chain_ring(chain, number).centre, chain_ring(chain, number - 1).centre);
}

static bool is_outside_margin(Ring ring)
{
    return !box_contains(box_grown((Box){0, 0, 780, 360}, SLACK - 30 - ring.radius), ring.centre);
}

static bool is_in_the_way(Ring ring, Ring from, Ring to)
{
    const Segment hop = {from.centre, to.centre};
    return segment_distance_to_point(hop, ring.centre) < ring.radius + 2 - SLACK;
}

static const char *find_clash(const Chain *chain, int number)
{
    const Ring ring = chain_ring(chain, number);
    for (int older = chain->oldest; older < number; older++) {
        const Ring other = chain_ring(chain, older);
        const double distance = vector_distance(ring.centre, other.centre);
        if (distance < ring.radius + other.radius + 4 - SLACK) {
            return "is too near a live ring";
        }
        if (distance > 60 || older == number - 1) {
            continue;
        }
        if (is_in_the_way(other, chain_ring(chain, number - 1), ring)) {
            return "has its hop blocked";
        }
        if (is_in_the_way(ring, other, chain_ring(chain, older + 1))) {
            return "blocks a hop";
        }
    }
    return NULL;
}

static const char *find_fault(const Chain *chain, int number)
{
    const Ring ring = chain_ring(chain, number);
    const double spacing = number > 0 ? vector_length(hop_to(chain, number)) : 22;
    const bool is_wide = ring_kind_is_wide(chain_kind(chain, number));
    if (is_wide && ring_kind_is_wide(chain_kind(chain, number - 1))) {
        return "is wide, like the one before";
    }
    if (is_wide ? ring.radius != 14 : ring.radius < 4.5 || ring.radius > 9.5) {
        return "has the wrong radius";
    }
    if (spacing < 22 - SLACK || spacing > 33 + SLACK) {
        return "has the wrong spacing";
    }
    return is_outside_margin(ring) ? "is outside the margin" : find_clash(chain, number);
}

/* A Chain holds no pointer to memory of its own, so its size is all that it uses. */
START_TEST(a_million_rings_over_twenty_seeds_are_sound)
{
    Chain chain = chain_from((uint64_t)_i);
    for (int number = 0; number < 50000; number++) {
        if (number == chain.shown) {
            chain_extend(&chain);
        }
        const char *const fault = find_fault(&chain, number);
        if (fault != NULL) {
            ck_abort_msg("seed %d: ring %d %s", _i, number, fault);
        }
        if (chain.shown - chain.oldest > 24 || chain.planned != chain.shown + CHAIN_HIDDEN) {
            ck_abort_msg("seed %d: at ring %d, too many live or no way on", _i, number);
        }
    }
    ck_assert_int_eq(chain.shown, 50000);
    ck_assert_uint_lt(sizeof chain, 2100);
}
END_TEST

START_TEST(it_starts_with_eight_rings_heading_45_degrees)
{
    const Chain chain = chain_from((uint64_t)_i);
    ck_assert_int_eq(chain.oldest, 0);
    ck_assert_int_eq(chain.shown, 8);
    ck_assert_double_eq_tol(angle_of(hop_to(&chain, 1)), 45 * ANGLE_DEGREE, SLACK);
}
END_TEST

START_TEST(only_so_many_rings_live_and_none_moves_once_shown)
{
    Chain chain = chain_under(_i, 1);
    int moved = 0;
    int most = 0;
    for (int i = 0; i < 2000; i++) {
        const Chain before = chain;
        chain_extend(&chain);
        for (int number = chain.oldest; number < before.shown; number++) {
            moved += vector_distance(chain_ring(&chain, number).centre,
                                     chain_ring(&before, number).centre) > 0;
        }
        most = int_max(most, chain.shown - chain.oldest);
    }
    ck_assert_int_eq(most, _i == 1 ? 60 : 24);
    ck_assert_int_eq(moved, 0);
}
END_TEST

START_TEST(the_kinds_arrive_one_at_a_time_and_then_mix)
{
    static const char letters[RING_KINDS] = {'.', 's', 'f', 'c'};
    const Chain chain = chain_from((uint64_t)_i);
    char opening[30] = "";
    for (int number = 0; number < 29; number++) {
        opening[number] = letters[chain_kind(&chain, number)];
    }
    ck_assert_mem_eq(opening, "......s...s.", 12);
    ck_assert_mem_eq(opening + 13, ".f...f.", 7);
    ck_assert_str_eq(opening + 23, "c...c.");

    int counts[RING_KINDS] = {0};
    for (int number = 100; number < 300; number++) {
        counts[chain_kind(&chain, number)]++;
    }
    for (int kind = 0; kind < RING_KINDS; kind++) {
        ck_assert_int_ge(counts[kind], 20);
    }
}
END_TEST

/* A chain of the first rules' rings that starts at `start` in an arena of the given size. */
static ChainTuning tuning_for(Vector arena, Vector start)
{
    ChainTuning tuning = *chain_under(1, 0).tuning;
    tuning.arena = arena;
    tuning.start = start;
    return tuning;
}

START_TEST(in_the_open_it_turns_by_up_to_22_and_a_half_degrees)
{
    const ChainTuning tuning = tuning_for((Vector){1e6, 1e6}, (Vector){5e5, 5e5});
    double least = 0;
    double most = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        Chain chain;
        chain_begin(&chain, &tuning, &ALL_PLAIN, seed);
        for (int number = 2; number < chain.shown; number++) {
            const double turn = angle_between(angle_of(hop_to(&chain, number - 1)),
                                              angle_of(hop_to(&chain, number)));
            least = real_min(least, turn / ANGLE_DEGREE);
            most = real_max(most, turn / ANGLE_DEGREE);
        }
    }
    ck_assert(least >= -22.5 && least < -22 && most > 22 && most <= 22.5);
}
END_TEST

START_TEST(the_margin_mirrors_the_heading)
{
    ChainTuning tuning = tuning_for((Vector){1e6, 270}, (Vector){100, 160});
    tuning.turn = 0;
    Chain chain;
    chain_begin(&chain, &tuning, &ALL_PLAIN, 1);
    ck_assert_double_eq_tol(angle_of(hop_to(&chain, 2)), 45 * ANGLE_DEGREE, SLACK);
    ck_assert_double_eq_tol(angle_of(hop_to(&chain, 7)), -45 * ANGLE_DEGREE, SLACK);
}
END_TEST

/* Sixty rings cannot wind about so small an arena: old ones have to die early. */
START_TEST(even_a_cramped_arena_has_no_dead_end)
{
    const ChainTuning tuning = tuning_for((Vector){260, 230}, (Vector){70, 60});
    Chain chain;
    chain_begin(&chain, &tuning, &ALL_PLAIN, 1);
    int fewest = CHAIN_LIVE_MAX;
    for (int i = 0; i < 150; i++) {
        chain_extend(&chain);
        ck_assert_pstr_eq(find_fault(&chain, chain.shown - 1), NULL);
        fewest = i > CHAIN_LIVE_MAX ? int_min(fewest, chain.shown - chain.oldest) : fewest;
    }
    ck_assert(fewest >= CHAIN_FIRST_SHOWN && fewest < CHAIN_LIVE_MAX);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_million_rings_over_twenty_seeds_are_sound, 0, 20);
    tcase_add_loop_test(tests, it_starts_with_eight_rings_heading_45_degrees, 0, 5);
    tcase_add_loop_test(tests, only_so_many_rings_live_and_none_moves_once_shown, 1,
                        TRACK_RULES + 1);
    tcase_add_loop_test(tests, the_kinds_arrive_one_at_a_time_and_then_mix, 0, 5);
    tcase_add_test(tests, in_the_open_it_turns_by_up_to_22_and_a_half_degrees);
    tcase_add_test(tests, the_margin_mirrors_the_heading);
    tcase_add_test(tests, even_a_cramped_arena_has_no_dead_end);
}
