
#include <string.h>

#include "games/arrow/arrow.h"
#include "games/arrow/levels/built_in.h"
#include "games/arrow/players/players.h"
#include "support/audit.h"
#include "support/suite.h"

enum {
    PAR_PERCENT_MAX = 106, /* of the best flight known */
    TILE_SIZE = 8,         /* units */
    TILE_COLUMNS = (int)PLANE_WIDTH / TILE_SIZE,
    TILES = TILE_COLUMNS * ((int)PLANE_HEIGHT / TILE_SIZE),
    UNLIKE_TILES_MIN = TILES / 4,
};

/* What a glance takes in: for each tile of the plane, a bit for each kind of element there. */
typedef struct {
    unsigned kinds[TILES];
} Glance;

static void load(Level *level, int index)
{
    Error error;
    ck_assert_msg(level_parse(level, MASTER_TEXTS[index], &error), "level %d, line %d: %s",
                  index + 1, error.line, error.cause);
}

static Glance glance_at(const Level *level)
{
    Glance glance = {{0}};
    for (int tile = 0; tile < TILES; tile++) {
        const int row = tile / TILE_COLUMNS;
        const Vector centre = {(tile % TILE_COLUMNS + 0.5) * TILE_SIZE, (row + 0.5) * TILE_SIZE};
        for (int i = 0; i < level->element_count; i++) {
            const Element *const element = &level->elements[i];
            const bool is_wall = element_type(element->kind)->hazard == HAZARD_FIXED;
            if (element_distance(element, centre, (Moment){0}) <= ARROW_RADIUS) {
                glance.kinds[tile] |= 1U << (is_wall ? ELEMENT_WALL : element->kind);
            }
        }
    }
    return glance;
}

START_TEST(the_pack_is_built_in_and_its_chapters_hold_every_level)
{
    const Pack *const pack = game_find_pack(&ARROW_GAME, "master");
    ck_assert_ptr_nonnull(pack);
    int next = 1;
    for (int i = 0; i < pack->chapter_count; i++) {
        ck_assert_int_eq(pack->chapters[i].first, next);
        next = pack->chapters[i].last + 1;
    }
    ck_assert_int_eq(next, pack->count + 1);
}
END_TEST

START_TEST(a_level_stores_a_three_star_solution_and_par_is_near_the_best)
{
    Level level;
    load(&level, _i);
    ck_assert_int_eq(audit_solution(&level).stars, 3);
    ck_assert_double_gt(level.par, 0);
    const int best = game_level_facts(&ARROW_GAME, MASTER_TEXTS[_i]).medal;
    ck_assert_double_le(level.par * 10 * 100, best * PAR_PERCENT_MAX);
}
END_TEST

START_TEST(a_level_is_fair_to_a_hand_and_to_keys)
{
    Level level;
    Vector gap;
    load(&level, _i);
    ck_assert_int_ge(audit_shaken_clears(&level), AUDIT_CLEARS_MIN);
    ck_assert_int_gt(audit_pins(&level), 0);
    ck_assert_msg(!audit_finds_narrow_gap(&level, &gap), "at %g %g", gap.x, gap.y);
}
END_TEST

/* With two stars it would have found the way and the timing, and lost only to a tight par. */
START_TEST(joining_the_gems_does_not_earn_even_two_stars)
{
    Level level;
    load(&level, _i);
    ck_assert_int_lt(naive_player_try(&level).stars, 2);
    ck_assert(audit_straight(&level).phase != PHASE_WON);
}
END_TEST

START_TEST(no_two_levels_look_alike)
{
    Glance glances[MASTER_LEVELS];
    for (int i = 0; i < MASTER_LEVELS; i++) {
        Level level;
        load(&level, i);
        glances[i] = glance_at(&level);
        for (int earlier = 0; earlier < i; earlier++) {
            int unlike = 0;
            for (int tile = 0; tile < TILES; tile++) {
                unlike += glances[i].kinds[tile] != glances[earlier].kinds[tile];
            }
            ck_assert_msg(unlike >= UNLIKE_TILES_MIN, "%d and %d: %d", earlier + 1, i + 1, unlike);
        }
    }
}
END_TEST

START_TEST(a_level_has_a_name_of_its_own_and_states_its_idea)
{
    const LevelFacts facts = game_level_facts(&ARROW_GAME, MASTER_TEXTS[_i]);
    ck_assert_str_ne(facts.name, "");
    ck_assert_ptr_nonnull(strstr(MASTER_TEXTS[_i], "\n# "));
    for (int i = 0; i < CAMPAIGN_LEVELS + _i; i++) {
        const LevelFacts other =
            game_level_facts(&ARROW_GAME, i < CAMPAIGN_LEVELS ? CAMPAIGN_TEXTS[i]
                                                              : MASTER_TEXTS[i - CAMPAIGN_LEVELS]);
        ck_assert_str_ne(other.name, facts.name);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_pack_is_built_in_and_its_chapters_hold_every_level);
    tcase_add_loop_test(tests, a_level_stores_a_three_star_solution_and_par_is_near_the_best, 0,
                        MASTER_LEVELS);
    tcase_add_loop_test(tests, a_level_is_fair_to_a_hand_and_to_keys, 0, MASTER_LEVELS);
    tcase_add_loop_test(tests, joining_the_gems_does_not_earn_even_two_stars, 0, MASTER_LEVELS);
    tcase_add_test(tests, no_two_levels_look_alike);
    tcase_add_loop_test(tests, a_level_has_a_name_of_its_own_and_states_its_idea, 0, MASTER_LEVELS);
}
