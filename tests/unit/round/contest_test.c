#include "round/contest.h"

#include <string.h>

#include "base/memory.h"
#include "games/pack_file.h"
#include "games/registry.h"
#include "support/suite.h"

enum {
    NEW_YEAR = 21915 /* 2030-01-01 */
};

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static Contest fish(ContestKind kind, uint64_t key)
{
    return contest_of(registry_find("fish"), kind, key);
}

static bool read_from(const char *text, Contest *contest, Error *error)
{
    Line line = line_of(text);
    return contest_read(contest, &line, error);
}

static void expect_title(Contest contest, const char *detail, const char *expected)
{
    const Title title = contest_title(&contest, detail);
    ck_assert_str_eq(title.text, expected);
}

START_TEST(every_part_but_its_name_tells_a_contest_apart)
{
    const Contest base = fish(CONTEST_DAILY, NEW_YEAR);
    Contest others[] = {base, base, base, base, base, base, base};
    others[1].game = registry_find("snake");
    others[2].mode = 1;
    others[3].rules = 1;
    others[4].speed = SPEED_MIN;
    others[5].kind = CONTEST_PRACTICE;
    others[6].key++;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        for (size_t j = 0; j < i; j++) {
            ck_assert(contest_id(&others[i]) != contest_id(&others[j]));
        }
    }
    text_format(others[0].name, sizeof others[0].name, "named");
    ck_assert(contest_id(&others[0]) == contest_id(&base));
}
END_TEST

/* Databases hold these ids. */
START_TEST(an_id_never_changes)
{
    Contest contest;
    Error error;
    ck_assert(read_from("fish stages 1 75 daily 000000000000559b", &contest, &error));
    ck_assert_uint_eq(contest_id(&contest), UINT64_C(16744665194284389215));
}
END_TEST

START_TEST(its_stored_form_gives_it_back_with_its_whole_name)
{
    Contest contest = contest_of_seed(registry_find("fish"), (ContestKind)_i, "# bob # 2");
    contest.mode = contest.rules = 1;
    contest.speed = SPEED_MAX;
    Buffer text = {0};
    Contest again;
    Error error;
    contest_write(&contest, &text);
    ck_assert_msg(read_from(buffer_text(&text), &again, &error), "%s", error.cause);
    ck_assert(contest_id(&again) == contest_id(&contest));
    ck_assert_str_eq(again.name, "# bob # 2");
    buffer_release(&text);
}
END_TEST

static const char *const NONSENSE[][2] = {
    {"chess classic 1 100 random 0", "no game"}, {"flap odd 1 100 random 0", "no mode"},
    {"flap classic 99 100 random 0", "rules"},   {"flap classic 1 49 random 0", "speed"},
    {"flap classic 1 100 weekly 0", "kind"},     {"flap classic 1 100 random", "key"},
};

START_TEST(a_form_that_this_release_lacks_is_refused_with_its_cause)
{
    Contest contest;
    Error error;
    ck_assert(!read_from(NONSENSE[_i][0], &contest, &error));
    ck_assert_msg(strstr(error.cause, NONSENSE[_i][1]) != NULL, "%s", error.cause);
}
END_TEST

START_TEST(a_title_says_all_that_sets_a_table_apart)
{
    Contest unusual = fish(CONTEST_DAILY, NEW_YEAR);
    unusual.mode = unusual.rules = 1;
    unusual.speed = SPEED_MIN;
    expect_title(unusual, "", "Fish, stages, at 50% speed, under rules 1: daily 2030-01-01");
    expect_title(fish(CONTEST_RANDOM, 0), "all time", "Fish, endless: all time");
    expect_title(fish(CONTEST_SEED, 7), "", "Fish, endless: on a chosen seed");
    expect_title(contest_of_seed(registry_find("fish"), CONTEST_SEED, "tuesday"), "",
                 "Fish, endless: on the chosen seed tuesday");
    expect_title(contest_of(arrow(), CONTEST_RUN, 0), "this week",
                 "Arrow: endless runs, this week");
    expect_title(contest_of_level(game_map(arrow()), 3), "", "Arrow: campaign, level 3");
}
END_TEST

START_TEST(a_level_is_one_contest_in_any_pack_and_is_named_by_that_packs_title)
{
    Buffer text = {0};
    Error error;
    buffer_print(&text, "swerve-pack 1\nname Short hops\n%s", pack_level(game_map(arrow()), 3));
    PackFile *const file = pack_file_parse(arrow(), buffer_text(&text), &error);
    const Contest copy = contest_of_level(pack_file_pack(file), 1);
    const Contest original = contest_of_level(game_map(arrow()), 3);
    ck_assert(contest_id(&copy) == contest_id(&original));
    expect_title(copy, "", "Arrow: Short hops, level 1");
    expect_title(contest_of_pack(pack_file_pack(file)), "", "Arrow: Short hops");
    pack_file_destroy(file);
    buffer_release(&text);
}
END_TEST

START_TEST(a_days_seed_is_its_date_in_practice_too)
{
    const Contest typed = contest_of_seed(registry_find("fish"), CONTEST_SEED, "2030-01-01");
    const Contest daily = fish(CONTEST_DAILY, NEW_YEAR);
    const Contest practice = fish(CONTEST_PRACTICE, NEW_YEAR);
    const Contest random = fish(CONTEST_RANDOM, 0);
    const Contest beyond = fish(CONTEST_DAILY, UINT64_MAX);
    ck_assert(contest_seed(&daily) == contest_seed(&typed));
    ck_assert(contest_seed(&practice) == contest_seed(&typed));
    ck_assert(contest_seed(&random) == 0 && contest_day(&typed) == 0 && contest_day(&beyond) == 0);
}
END_TEST

START_TEST(scores_rank_by_points_then_stars_then_the_shorter_length)
{
    static const Score BEST_FIRST[] = {{2, 1, 900}, {1, 3, 900}, {1, 2, 100}, {0, 3, 100},
                                       {0, 3, 101}, {0, 1, 5},   {0, 0, 0}};
    for (size_t i = 1; i < COUNT_OF(BEST_FIRST); i++) {
        ck_assert_int_gt(score_compare(BEST_FIRST[i - 1], BEST_FIRST[i]), 0);
        ck_assert_int_lt(score_compare(BEST_FIRST[i], BEST_FIRST[i - 1]), 0);
        ck_assert_int_eq(score_compare(BEST_FIRST[i], BEST_FIRST[i]), 0);
    }
}
END_TEST

START_TEST(points_count_however_a_round_ends_and_stars_only_for_a_clear)
{
    const Status flown = {.phase = PHASE_WON, .stars = 2, .length = 2123};
    const Status crashed = {.phase = PHASE_LOST, .stars = 2, .length = 2123};
    const Status left = {.phase = PHASE_PLAYING, .score = 31};
    const Title titles[] = {score_title(score_of(arrow(), flown)),
                            score_title(score_of(registry_find("flap"), left))};
    ck_assert_str_eq(titles[0].text, "★★☆ 212.3");
    ck_assert_str_eq(titles[1].text, "31");
    ck_assert(!score_counts(score_of(arrow(), crashed)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_part_but_its_name_tells_a_contest_apart);
    tcase_add_test(tests, an_id_never_changes);
    tcase_add_loop_test(tests, its_stored_form_gives_it_back_with_its_whole_name, 0, CONTEST_KINDS);
    tcase_add_loop_test(tests, a_form_that_this_release_lacks_is_refused_with_its_cause, 0,
                        COUNT_OF(NONSENSE));
    tcase_add_test(tests, a_title_says_all_that_sets_a_table_apart);
    tcase_add_test(tests, a_level_is_one_contest_in_any_pack_and_is_named_by_that_packs_title);
    tcase_add_test(tests, a_days_seed_is_its_date_in_practice_too);
    tcase_add_test(tests, scores_rank_by_points_then_stars_then_the_shorter_length);
    tcase_add_test(tests, points_count_however_a_round_ends_and_stars_only_for_a_clear);
}
