#include "games/arrow/levels/built_in.h"

#include <string.h>

#include "games/arrow/players/players.h"
#include "support/audit.h"
#include "support/suite.h"

enum {
    NAIVE_ACES_MAX = 6,    /* among the levels with one arrow */
    TIGHT_PAR_FROM = 5,    /* a level's place in its chapter */
    PAR_PERCENT_MAX = 108, /* of the medal, from there on */
};

static void load(Level *level, int number)
{
    Error error;
    ck_assert_msg(level_parse(level, campaign_text(number), &error), "level %d, line %d: %s",
                  number, error.line, error.cause);
}

START_TEST(the_first_level_is_one_wall_and_no_more)
{
    Level level;
    load(&level, 1);
    level.solutions[0].count = 0;
    Buffer text = {0};
    level_write(&level, &text);
    ck_assert_str_eq(buffer_text(&text), "swerve-level 1\n"
                                         "name First bend\n"
                                         "start 80 80 -90\n"
                                         "goal 80 10 7\n"
                                         "wall 70 34 20 20\n");
    buffer_release(&text);
}
END_TEST

START_TEST(a_level_stores_a_three_star_solution)
{
    Level level;
    load(&level, _i);
    ck_assert(level_has_solution(&level));
    ck_assert(level.par > 0 || _i == 1);
    ck_assert_int_eq(audit_solution(&level).stars, 3);
}
END_TEST

START_TEST(a_level_is_fair_to_a_hand_and_to_keys)
{
    Level level;
    load(&level, _i);
    const Tries shaken = audit_shaken(&level);
    ck_assert_int_ge(shaken.clears, AUDIT_CLEARS_MIN);
    /* Where par has been tightened, the right idea must still be enough. */
    const bool is_reworked = CAMPAIGN_IDENTITIES[_i - 1] != CLASSIC_IDENTITIES[_i - 1];
    ck_assert_int_ge(shaken.perfect, is_reworked ? AUDIT_TRIES / 2 : 1);
    ck_assert_int_gt(audit_pins(&level), 0);
}
END_TEST

START_TEST(no_gap_is_narrow)
{
    Level level;
    Vector gap;
    load(&level, _i);
    ck_assert_msg(!audit_finds_narrow_gap(&level, &gap), "at %g %g", gap.x, gap.y);
}
END_TEST

START_TEST(a_narrow_gap_would_be_found)
{
    Level level;
    Vector gap;
    load(&level, 1);
    Element disc = element_create(ELEMENT_DISC, (Vector){105, 44});
    ck_assert_ptr_nonnull(level_add(&level, &disc));
    ck_assert(audit_finds_narrow_gap(&level, &gap));
    ck_assert_double_lt(vector_distance(gap, (Vector){93, 44}), 4);
}
END_TEST

START_TEST(a_straight_line_clears_no_level)
{
    Level level;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        load(&level, number);
        ck_assert_msg(audit_straight(&level).phase != PHASE_WON, "level %d", number);
    }
}
END_TEST

START_TEST(after_the_first_chapter_the_shortest_path_is_not_the_answer)
{
    Level level;
    int failures = 0;
    for (int number = CAMPAIGN_CHAPTER_SIZE + 1; number <= CAMPAIGN_LEVELS; number++) {
        load(&level, number);
        const Status status = audit_shortest(&level);
        ck_assert_msg(status.stars < 3, "level %d", number);
        failures += status.phase != PHASE_WON;
    }
    ck_assert_double_ge(failures, 0.75 * (CAMPAIGN_LEVELS - CAMPAIGN_CHAPTER_SIZE));
}
END_TEST

START_TEST(joining_the_gems_earns_three_stars_on_few_levels)
{
    Level level;
    int aces = 0;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        load(&level, number);
        aces += level_count(&level, ELEMENT_START) == 1 && naive_player_try(&level).stars == 3;
    }
    ck_assert_int_le(aces, NAIVE_ACES_MAX);
}
END_TEST

START_TEST(late_in_a_chapter_par_is_near_the_medal)
{
    Level level;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        load(&level, number);
        const int medal = medal_length(level_identity(&level));
        const int place = (number - 1) % CAMPAIGN_CHAPTER_SIZE + 1;
        ck_assert_msg(place < TIGHT_PAR_FROM || level.par * 10 * 100 <= medal * PAR_PERCENT_MAX,
                      "level %d", number);
    }
}
END_TEST

START_TEST(every_kind_of_element_appears)
{
    Level level;
    int counts[ELEMENT_KINDS] = {0};
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        load(&level, number);
        for (int i = 0; i < level.element_count; i++) {
            counts[level.elements[i].kind]++;
        }
    }
    for (int kind = 0; kind < ELEMENT_KINDS; kind++) {
        ck_assert_msg(counts[kind] > 0, "no %s", element_type((ElementKind)kind)->keyword);
    }
}
END_TEST

START_TEST(each_level_has_a_name_of_its_own)
{
    char names[CAMPAIGN_LEVELS][LEVEL_NAME_SIZE];
    Level level;
    for (int i = 0; i < CAMPAIGN_LEVELS; i++) {
        load(&level, i + 1);
        memcpy(names[i], level.name, sizeof names[i]);
        ck_assert_str_ne(names[i], "");
        for (int earlier = 0; earlier < i; earlier++) {
            ck_assert_str_ne(names[earlier], names[i]);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_level_is_one_wall_and_no_more);
    tcase_add_loop_test(tests, a_level_stores_a_three_star_solution, 1, CAMPAIGN_LEVELS + 1);
    tcase_add_loop_test(tests, a_level_is_fair_to_a_hand_and_to_keys, 1, CAMPAIGN_LEVELS + 1);
    tcase_add_loop_test(tests, no_gap_is_narrow, 1, CAMPAIGN_LEVELS + 1);
    tcase_add_test(tests, a_narrow_gap_would_be_found);
    tcase_add_test(tests, a_straight_line_clears_no_level);
    tcase_add_test(tests, after_the_first_chapter_the_shortest_path_is_not_the_answer);
    tcase_add_test(tests, joining_the_gems_earns_three_stars_on_few_levels);
    tcase_add_test(tests, late_in_a_chapter_par_is_near_the_medal);
    tcase_add_test(tests, every_kind_of_element_appears);
    tcase_add_test(tests, each_level_has_a_name_of_its_own);
}
