#include "games/arrow/generator/generator.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/calendar.h"
#include "base/memory.h"
#include "games/arrow/arrow.h"
#include "games/arrow/players/players.h"
#include "games/arrow/solver/cost_map.h"
#include "support/audit.h"
#include "support/sample_flight.h"
#include "support/suite.h"

enum {
    FORTNIGHT = 14,
    PUZZLES = 15,
    FIRST_DAY = 20822,
};
#define GAP_LEAST 7.95 /* 8 units, less the rounding of a level's numbers */

static double width_at(const CostMap *map, int node)
{
    return (double)map->room[node] + ARROW_RADIUS;
}

/* The width of the gap that `node` is in the middle of, measured along `direction`; HUGE_VAL if it
 * is in none. A gap widens on both of its other sides, and so a corner is not one. */
static double gap_at(const CostMap *map, int node, int direction)
{
    const int across = lattice_offset(direction);
    const int along = lattice_offset(direction + LATTICE_DIRECTIONS / 4);
    const double here = width_at(map, node);
    const double left = width_at(map, node - across);
    const double right = width_at(map, node + across);
    const bool is_gap = here > 0 && here >= real_max(left, right) &&
                        here <= real_min(width_at(map, node - along), width_at(map, node + along));
    const double span = vector_distance(lattice_point(node - across), lattice_point(node + across));
    return is_gap ? left + span + right : HUGE_VAL;
}

/* Between the fixed walls, and between them and the edge. */
static double narrowest_gap(const Level *level)
{
    CostMap *const map = memory_zeroed(1, sizeof *map);
    cost_map_begin(map, level, (Caution){0, 8});
    double least = HUGE_VAL;
    for (int node = LATTICE_COLUMNS + 1; node < LATTICE_NODES - LATTICE_COLUMNS - 1; node++) {
        for (int direction = 0; direction < LATTICE_DIRECTIONS / 2; direction += 2) {
            least = real_min(least, gap_at(map, node, direction));
        }
    }
    free(map);
    return least;
}

START_TEST(gaps_are_measured_truly)
{
    static const char *const SIX_WIDE[] = {
        "wall 78 0 4 40\nwall 78 46 4 42\n",
        "wall 78 6 4 40\n",
        "disc 60 40 10\ndisc 86 40 10\n",
        "bar 60 20 100 60 4\nbar 60 34.1 80 54.1 4\n",
    };
    for (size_t i = 0; i < COUNT_OF(SIX_WIDE); i++) {
        Buffer body = {0};
        buffer_print(&body, "start 10 44 0\ngoal 150 44 6\n%s", SIX_WIDE[i]);
        ArrowState *const state = sample_flight_create(buffer_text(&body));
        ck_assert_double_eq_tol(narrowest_gap(&state->level), 6, 0.1);
        free(state);
        buffer_release(&body);
    }
}
END_TEST

static void assert_is_sound(LevelRequest request)
{
    Buffer text = {0};
    Level level;
    Error error;
    generator_generate(request, &text);
    ck_assert_msg(level_parse(&level, buffer_text(&text), &error), "%s", error.cause);
    ck_assert(level.name[0] != '\0' && level.par > 0 && level.ink > 0);
    ck_assert_int_gt(level_count(&level, ELEMENT_GEM), 0);
    ck_assert(generator_could_have_made(buffer_text(&text)));
    ck_assert_int_eq(audit_solution(&level).stars, 3);
    ck_assert_int_ne(audit_straight(&level).phase, PHASE_WON);
    ck_assert_int_lt(audit_shortest(&level).stars, 3);
    ck_assert(request.difficulty < GENERATOR_MIDDLING || naive_player_try(&level).stars < 3);
    const double gap = narrowest_gap(&level);
    ck_assert_msg(gap >= GAP_LEAST, "a gap of %.1f in:\n%.900s", gap, buffer_text(&text));
    buffer_release(&text);
}

START_TEST(a_level_is_winnable_roomy_and_not_trivial)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        assert_is_sound((LevelRequest){.seed = seed, .difficulty = _i});
    }
}
END_TEST

START_TEST(any_seed_and_difficulty_will_do)
{
    assert_is_sound((LevelRequest){.difficulty = INT_MAX});
    assert_is_sound((LevelRequest){.difficulty = INT_MAX, .day = DAY_MAX});
    assert_is_sound((LevelRequest){.seed = UINT64_MAX, .difficulty = 1000, .is_short = true});
}
END_TEST

/* Layouts are cheap without the solver, so far more of them can be measured. */
START_TEST(no_layout_has_a_narrow_gap)
{
    Random random = random_seeded(1);
    Plan *const plan = memory_zeroed(1, sizeof *plan);
    for (int i = 0; i < 600; i++) {
        Level level;
        const LevelRequest request = {
            .seed = (uint64_t)i, .difficulty = i % (GENERATOR_HARDEST + 3), .is_short = i % 8 == 0};
        const Recipe recipe = recipe_for(&random, request);
        (void)recipe_draft(&recipe, &level, plan, &random);
        const double gap = narrowest_gap(&level);
        ck_assert_msg(gap >= GAP_LEAST, "a gap of %.1f in %s", gap, level.name);
    }
    free(plan);
}
END_TEST

static Hash hash_of(uint64_t seed, int difficulty)
{
    Buffer text = {0};
    generator_generate((LevelRequest){.seed = seed, .difficulty = difficulty}, &text);
    const Hash hash = hash_text(HASH_START, buffer_text(&text));
    buffer_release(&text);
    return hash;
}

START_TEST(a_seed_has_one_level_and_shares_it_with_no_other)
{
    Hash hashes[20];
    for (size_t seed = 0; seed < COUNT_OF(hashes); seed++) {
        hashes[seed] = hash_of(seed, 0);
        for (size_t earlier = 0; earlier < seed; earlier++) {
            ck_assert_uint_ne(hashes[earlier], hashes[seed]);
        }
    }
    ck_assert_uint_eq(hash_of(7, 0), hashes[7]);
}
END_TEST

static const struct {
    int difficulty;
    Feature feature;
    ElementKind kind; /* that it needs */
    int count;        /* at least */
} DEBUTS[] = {
    {2, FEATURE_PATROL, ELEMENT_PATROL, 1}, {3, FEATURE_PORTAL, ELEMENT_PORTAL, 1},
    {4, FEATURE_GATE, ELEMENT_GATE, 1},     {5, FEATURE_DOOR, ELEMENT_DOOR, 1},
    {6, FEATURE_FLOCK, ELEMENT_START, 2},   {7, FEATURE_ONEWAY, ELEMENT_ONEWAY, 1},
    {8, FEATURE_ROTOR, ELEMENT_ROTOR, 1},   {9, FEATURE_ZONE, ELEMENT_GATE, 1},
};

START_TEST(each_feature_arrives_at_its_own_difficulty)
{
    const int debut = DEBUTS[_i].difficulty;
    Random random = random_seeded(1);
    for (int i = 0; i < 200; i++) {
        const LevelRequest earlier = {.seed = (uint64_t)i, .difficulty = 1 + i % (debut - 1)};
        ck_assert_uint_eq(recipe_for(&random, earlier).features & 1U << DEBUTS[_i].feature, 0);
    }
    Level level;
    generator_make(&level, (LevelRequest){.seed = 4, .difficulty = debut});
    ck_assert_int_ge(level_count(&level, DEBUTS[_i].kind), DEBUTS[_i].count);
    const int zones = level_count(&level, ELEMENT_FAST) + level_count(&level, ELEMENT_SLOW);
    ck_assert((zones > 0) == (DEBUTS[_i].feature == FEATURE_ZONE));
}
END_TEST

static LevelRequest daily_request(Day day)
{
    return (LevelRequest){.seed = (uint64_t)day,
                          .difficulty = ARROW_GAME.levels->week[calendar_weekday(day)],
                          .day = day};
}

/* Puts the recipe for a request last in `window`, whose other layouts must all differ from it. */
static void assert_is_new(Recipe *window, size_t size, Random *random, LevelRequest request)
{
    memmove(window, window + 1, (size - 1) * sizeof *window);
    window[size - 1] = recipe_for(random, request);
    ck_assert(recipe_for(random, request).layout == window[size - 1].layout);
    size_t alike = 0;
    for (size_t i = 0; i < size; i++) {
        alike += window[i].layout == window[size - 1].layout;
    }
    ck_assert_msg(alike == 1, "%s comes again", window[size - 1].name);
}

START_TEST(no_layout_comes_twice_in_ten_levels_of_a_run)
{
    Random random = random_seeded(1);
    for (int run = 0; run < 20; run++) {
        Recipe window[10] = {0};
        for (int number = 1; number <= 110; number++) {
            const LevelRequest request = {.seed = random_bits(&random), .difficulty = number};
            assert_is_new(window, COUNT_OF(window), &random, request);
        }
    }
}
END_TEST

START_TEST(no_layout_comes_twice_in_a_fortnight_of_dailies)
{
    Random random = random_seeded(1);
    Recipe window[FORTNIGHT] = {0};
    for (Day day = FIRST_DAY; day < FIRST_DAY + 1000; day++) {
        assert_is_new(window, FORTNIGHT, &random, daily_request(day));
    }
}
END_TEST

START_TEST(a_daily_shares_its_layout_with_no_early_level_of_a_run)
{
    Random random = random_seeded(1);
    for (int i = 0; i < 3000; i++) {
        const Recipe daily = recipe_for(&random, daily_request(FIRST_DAY + i % PUZZLES));
        const LevelRequest early = {.seed = (uint64_t)i,
                                    .difficulty = 1 + i / PUZZLES % (GENERATOR_MIDDLING - 1)};
        ck_assert(recipe_for(&random, early).layout != daily.layout);
    }
}
END_TEST

START_TEST(a_daily_is_fair_to_the_hand_and_beyond_the_naive_player)
{
    Level level;
    generator_make(&level, daily_request(FIRST_DAY + _i));
    ck_assert_int_gt(level_count(&level, ELEMENT_GEM), 0);
    ck_assert_int_eq(audit_solution(&level).stars, 3);
    ck_assert_int_ge(audit_shaken_clears(&level), AUDIT_CLEARS_MIN);
    ck_assert_int_lt(naive_player_try(&level).stars, 2);
}
END_TEST

START_TEST(a_short_level_is_quick_and_has_a_risk_on_its_short_way)
{
    Level level;
    const LevelRequest request = {
        .seed = 200, .difficulty = GENERATOR_MIDDLING + _i, .is_short = true};
    generator_make(&level, request);
    ck_assert_int_eq(level_count(&level, ELEMENT_START), 1);
    const int gems = level_count(&level, ELEMENT_GEM);
    ck_assert(gems >= 1 && gems <= 3);
    const Status status = audit_solution(&level);
    ck_assert_int_eq(status.stars, 3);
    ck_assert_int_le(status.length, 2400);
    ck_assert_int_lt(naive_player_try(&level).stars, 3);
    ck_assert_int_ge(audit_shaken_clears(&level), AUDIT_CLEARS_MIN);
}
END_TEST

/* Totals over a band of difficulties. */
typedef struct {
    double par;
    int hazards;
    int clears; /* by a shaky hand, in a hundred */
} Band;

static Band survey(int first, int step, int count)
{
    enum {
        LEVELS = 18
    };
    Band band = {0};
    for (int i = 0; i < LEVELS; i++) {
        Level level;
        generator_make(&level,
                       (LevelRequest){.seed = (uint64_t)i, .difficulty = first + i % count * step});
        band.par += level.par;
        for (int element = 0; element < level.element_count; element++) {
            band.hazards += element_type(level.elements[element].kind)->hazard > HAZARD_FIXED;
        }
        band.clears += audit_shaken_clears(&level);
    }
    band.clears /= LEVELS;
    return band;
}

START_TEST(levels_get_harder_and_stay_fair)
{
    const Band easy = survey(1, 1, 6);
    /* Without the puzzles between, which are no harder for being longer. */
    const Band hard = survey(GENERATOR_HARDEST + 1, 2, 9);
    ck_assert_double_gt(hard.par, 1.15 * easy.par);
    ck_assert_int_gt(hard.hazards, 2L * easy.hazards);
    ck_assert_int_ge(easy.clears, AUDIT_CLEARS_MIN);
    ck_assert_int_ge(hard.clears, 80);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, gaps_are_measured_truly);
    tcase_add_loop_test(tests, a_level_is_winnable_roomy_and_not_trivial, 0, GENERATOR_HARDEST + 3);
    tcase_add_test(tests, any_seed_and_difficulty_will_do);
    tcase_add_test(tests, no_layout_has_a_narrow_gap);
    tcase_add_test(tests, a_seed_has_one_level_and_shares_it_with_no_other);
    tcase_add_loop_test(tests, each_feature_arrives_at_its_own_difficulty, 0, COUNT_OF(DEBUTS));
    tcase_add_test(tests, no_layout_comes_twice_in_ten_levels_of_a_run);
    tcase_add_test(tests, no_layout_comes_twice_in_a_fortnight_of_dailies);
    tcase_add_test(tests, a_daily_shares_its_layout_with_no_early_level_of_a_run);
    tcase_add_loop_test(tests, a_daily_is_fair_to_the_hand_and_beyond_the_naive_player, 0, PUZZLES);
    tcase_add_loop_test(tests, a_short_level_is_quick_and_has_a_risk_on_its_short_way, 0, 5);
    tcase_add_test(tests, levels_get_harder_and_stay_fair);
}
