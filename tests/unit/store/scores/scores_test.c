#include "store/scores/scores.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/scores/report.h"
#include "store/scores/scores_file.h"
#include "support/home.h"
#include "support/suite.h"
#include "term/terminal.h"

#define VIEW(all) (&(Viewpoint){.scores = &(all), .now = HOME_NOW})

static const Game CHASE = {.name = "chase", .title = "Chase", .modes = {"classic"}};
static const Game PUZZLE = {
    .name = "puzzle",
    .title = "Puzzle",
    .modes = {"main"},
    .levels =
        &(const Levels){.packs = &(const Pack){.name = "campaign", .count = 3}, .pack_count = 1}};

static void add(Scores *scores, const char *name, Contest contest, Merit merit, Timestamp time)
{
    const PlayerName player = player_name(name, strlen(name));
    const Score score = score_of(&(Outcome){contest, merit, time, "", false}, &player);
    scores_add(scores, &score, 1);
    Scores dropped = scores_prune(scores, time);
    scores_release(&dropped);
}

START_TEST(the_first_version_is_read_written_and_reported)
{
    char *const sample = home_read_sample("high-scores-1");
    Scores scores = {0};
    Error error;
    ck_assert_int_eq(scores_parse(&scores, sample, &error), ENTRY_FILE_SOUND);
    Buffer text = {0};
    scores_write(&scores, &text);
    ck_assert_str_eq(buffer_text(&text), sample);

    char *const report = home_read_sample("high-scores-1.report");
    buffer_clear(&text);
    PackLibrary library = pack_library_open(&PUZZLE, true);
    report_scores(VIEW(scores), &PUZZLE, &library, &text);
    pack_library_release(&library);
    report_scores(VIEW(scores), &CHASE, &(PackLibrary){0}, &text);
    ck_assert_str_eq(buffer_text(&text), report);
    buffer_release(&text);
    scores_release(&scores);
    free(report);
    free(sample);
}
END_TEST

START_TEST(a_week_runs_from_monday_to_sunday)
{
    const Day wednesday = calendar_day(HOME_NOW);
    ck_assert(strcmp(calendar_date(wednesday).text, "2026-01-07") == 0);
    for (int days = -3; days <= 5; days++) {
        ck_assert_int_eq(calendar_week(wednesday + days) == calendar_week(wednesday),
                         days >= -2 && days <= 4);
    }
}
END_TEST

START_TEST(each_period_keeps_its_own_top_ten)
{
    Scores scores = {0};
    Contest chase = home_chase();
    for (int i = 1; i <= 15; i++) {
        add(&scores, "ada", chase, (Merit){.score = 200 + i}, HOME_NOW - 7L * DAY_SECONDS);
    }
    for (int i = 1; i <= 15; i++) {
        chase.daily = 0;
        add(&scores, "ada", chase, (Merit){.score = 100 + i}, HOME_NOW);
        chase.daily = calendar_day(HOME_NOW);
        add(&scores, "ada", chase, (Merit){.score = i}, HOME_NOW);
    }
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        const Ranking top = ranking_of(VIEW(scores), &chase, period);
        ck_assert_int_eq(top.count, TOP_COUNT);
        ck_assert_int_eq(top.items[0].score->merit.score, 215 - 100 * (int)period);
        ck_assert_int_eq(ranking_place(VIEW(scores), top.items[9].score, period), 10);
    }
    ck_assert_uint_eq(scores.count, (size_t)PERIOD_COUNT * TOP_COUNT);

    chase.daily = 0;
    add(&scores, "ada", chase, (Merit){.score = 1}, HOME_NOW + 7L * DAY_SECONDS);
    ck_assert_uint_eq(scores.count, TOP_COUNT + 1);
    scores_release(&scores);
}
END_TEST

START_TEST(of_equal_scores_the_earlier_leads_and_speeds_are_apart)
{
    Scores scores = {0};
    Contest chase = home_chase();
    add(&scores, "zoe", chase, (Merit){.score = 5}, HOME_NOW);
    add(&scores, "ada", chase, (Merit){.score = 5}, HOME_NOW + 1);
    chase.speed = 50;
    add(&scores, "slow", chase, (Merit){.score = 99}, HOME_NOW + 2);
    chase.speed = SPEED_NORMAL;
    const Ranking top = ranking_of(VIEW(scores), &chase, PERIOD_ALL_TIME);
    ck_assert_int_eq(top.count, 2);
    ck_assert_str_eq(top.items[0].score->player.text, "zoe");
    scores_release(&scores);
}
END_TEST

START_TEST(a_player_counts_once_on_a_level)
{
    Scores scores = {0};
    add(&scores, "Ada", home_level(1), (Merit){0, 3, 900}, HOME_NOW - 7L * DAY_SECONDS);
    add(&scores, "ada", home_level(1), (Merit){0, 2, 700}, HOME_NOW);
    add(&scores, "ADA", home_level(2), (Merit){0, 1, 500}, HOME_NOW);
    const Contest level = home_level(1);
    const Standings standings = ranking_standings(VIEW(scores), &level);
    ck_assert_int_eq(ranking_of(VIEW(scores), &level, PERIOD_ALL_TIME).count, 1);
    ck_assert_int_eq(standings.count, 1);
    ck_assert_int_eq(standings.items[0].stars, 4);
    ck_assert_int_eq(standings.items[0].length, 1400);
    scores_release(&scores);
}
END_TEST

START_TEST(full_tables_give_up_what_is_nobodys_best_and_then_refuse)
{
    Score *const items = memory_zeroed(SCORES_MAX, sizeof *items);
    for (int i = 0; i < SCORES_MAX; i++) {
        const Outcome outcome = {.contest = i < 2 ? home_chase() : home_level(i),
                                 .merit = {.score = 1 + i},
                                 .time = HOME_NOW - 1 - i,
                                 .replay = ""};
        items[i] = score_of(&outcome, &(PlayerName){"ada"});
    }
    Scores scores = {0};
    scores_add(&scores, items, SCORES_MAX);
    add(&scores, "bob", home_level(2), (Merit){0, 3, 1}, HOME_NOW);
    ck_assert(scores.count == SCORES_MAX && !scores_hold(&scores, &items[0]));
    add(&scores, "cy", home_level(2), (Merit){0, 3, 1}, HOME_NOW + 1);
    ck_assert_uint_eq(scores.count, SCORES_MAX);
    for (int i = 1; i < SCORES_MAX; i++) {
        ck_assert(scores_hold(&scores, &items[i]));
    }
    scores_release(&scores);
    free(items);
}
END_TEST

START_TEST(a_shared_table_has_each_players_best_and_your_own_rank)
{
    Scores scores = {0};
    const Contest chase = home_chase();
    for (int i = 0; i < 30; i++) {
        char name[16];
        text_format(name, sizeof name, "p%d", i % 15);
        add(&scores, name, chase, (Merit){.score = 100 - i}, HOME_NOW);
    }
    add(&scores, "Éa", chase, (Merit){.score = 2}, HOME_NOW);
    add(&scores, "é a", chase, (Merit){.score = 1}, HOME_NOW);
    for (int i = 0; i < 40; i++) {
        add(&scores, "hog", chase, (Merit){.score = 1000 + i}, HOME_NOW);
    }
    ck_assert_uint_eq(scores.count, 30 + 2 + TOP_COUNT);
    const Viewpoint view = {&scores, HOME_NOW, .is_shared = true, .player = {"ÉA"}};
    const Ranking ranking = ranking_of(&view, &chase, PERIOD_ALL_TIME);
    ck_assert_int_eq(ranking.count, TOP_COUNT + 1);
    ck_assert_int_eq(ranking.items[0].score->merit.score, 1039);
    ck_assert_str_eq(ranking.items[1].score->player.text, "p0");
    ck_assert_int_eq(ranking.items[TOP_COUNT].rank, 17);
    ck_assert_int_eq(ranking.items[TOP_COUNT].score->merit.score, 2);
    scores_release(&scores);
}
END_TEST

START_TEST(chosen_seeds_rank_apart_and_each_player_keeps_their_latest)
{
    char *const sample = home_read_sample("high-scores-2");
    Scores scores = {0};
    Error error;
    ck_assert_int_eq(scores_parse(&scores, sample, &error), ENTRY_FILE_SOUND);
    Buffer text = {0};
    scores_write(&scores, &text);
    ck_assert_str_eq(buffer_text(&text), sample);

    Contest chase = home_chase();
    ck_assert_int_eq(ranking_of(VIEW(scores), &chase, PERIOD_ALL_TIME).count, 1);
    chase.kind = CONTEST_SEEDED;
    for (int i = 0; i < 2 * (SEEDS_MAX + 1); i++) {
        chase.seed = (uint64_t)i / 2;
        add(&scores, "Ada", chase, (Merit){.score = 1 + i}, HOME_NOW + i);
    }
    ck_assert_uint_eq(scores.count, 2 + SEEDS_MAX);
    chase.seed = 0;
    ck_assert_uint_eq(scores_in_contest(&scores, &chase).count, 0);
    chase.seed = 0xc0ffee00;
    ck_assert_uint_eq(scores_in_contest(&scores, &chase).count, 1);
    buffer_release(&text);
    scores_release(&scores);
    free(sample);
}
END_TEST

static Verdict doubt_threes(void *context, const Score *score)
{
    (void)context;
    return score->merit.stars == 3 ? VERDICT_FALSE : VERDICT_TRUE;
}

START_TEST(a_false_entry_takes_no_rank_and_beats_nobody)
{
    Scores scores = {0};
    const Contest level = home_level(1);
    add(&scores, "ada", level, (Merit){0, 1, 900}, HOME_NOW - 9);
    add(&scores, "bob", level, (Merit){0, 2, 900}, HOME_NOW - 5);
    add(&scores, "cheat", level, (Merit){0, 3, 900}, HOME_NOW);
    const Viewpoint view = {&scores, HOME_NOW, .player = {"ada"}, .judge = doubt_threes};
    const Ranking ranking = ranking_of(&view, &level, PERIOD_ALL_TIME);
    ck_assert(ranking.items[0].rank == 0 && ranking.items[1].rank == 1);
    ck_assert_str_eq(ranking_best(&view, &level, NULL).score->player.text, "bob");
    const Standings standings = ranking_standings(&view, &level);
    ck_assert_str_eq(standings.items[0].player.text, "bob");
    ck_assert(standings.items[2].verdict == VERDICT_FALSE && standings.items[2].stars == 0);

    Overtaking found[2];
    ck_assert_int_eq(ranking_overtakings(&view, SPEED_NORMAL, HOME_NOW - 6, found, 2), 1);
    ck_assert_str_eq(found[0].theirs->player.text, "bob");
    ck_assert_int_eq(ranking_overtakings(&view, SPEED_NORMAL, HOME_NOW - 5, found, 2), 0);
    scores_release(&scores);
}
END_TEST

static const char *const ODD_NAMES[TOP_COUNT] = {
    "山田太郎",
    "x山田太郎山田太郎山田太郎山田太郎山田太郎山田太郎",
    "Zoe\xCC\x88 Ro\xCC\x81\xCC\xA3s",
    "\033[2J\033]0;title\a",
    "\302\23331m \23331m",
    "two\nlines\r\ttab\b",
    "\342\200\256desrever\342\200\254",
    "\xE3\x80\x80 # %s%n #",
    "\xE2\x9D\xA4\xEF\xB8\x8F \xF0\x9F\x91\xA9\xE2\x80\x8D\xF0\x9F\x9A\x80",
    "\xFF\xE5\xB1",
};

static void assert_inert_and_as_wide_as(Span line, int width)
{
    const char *const end = line.start + line.length;
    for (const char *at = line.start; at < end;) {
        const uint32_t character = text_decode(&at, end);
        ck_assert(character != TEXT_MALFORMED && text_character_width(character) >= 0);
        width -= text_character_width(character);
    }
    ck_assert_msg(width == 0, "%.*s", (int)line.length, line.start);
}

START_TEST(odd_names_survive_the_file_and_keep_the_table_aligned)
{
    if (_i == 1) {
        setenv("LC_ALL", "C.UTF-8", 1);
        terminal_choose_locale();
        ck_assert_int_eq(text_width("山田"), 4);
    }
    Scores scores = {0};
    for (int i = 0; i < TOP_COUNT; i++) {
        add(&scores, ODD_NAMES[i], home_chase(), (Merit){.score = 100 - i}, 0);
    }
    Buffer text = {0};
    Scores again = {0};
    Error error;
    scores_write(&scores, &text);
    ck_assert_int_eq(scores_parse(&again, buffer_text(&text), &error), ENTRY_FILE_SOUND);
    for (int i = 0; i < TOP_COUNT; i++) {
        ck_assert_str_eq(again.items[i].player.text, scores.items[i].player.text);
    }

    buffer_clear(&text);
    report_scores(VIEW(again), &CHASE, &(PackLibrary){0}, &text);
    Lines lines = lines_open(buffer_text(&text));
    for (Line line; lines_next_any(&lines, &line);) {
        if (line.number > 2) {
            assert_inert_and_as_wide_as(line.whole, 47);
        }
    }
    ck_assert_int_eq(lines.number, 2 + TOP_COUNT);
    buffer_release(&text);
    scores_release(&again);
    scores_release(&scores);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_version_is_read_written_and_reported);
    tcase_add_test(tests, a_week_runs_from_monday_to_sunday);
    tcase_add_test(tests, each_period_keeps_its_own_top_ten);
    tcase_add_test(tests, of_equal_scores_the_earlier_leads_and_speeds_are_apart);
    tcase_add_test(tests, a_player_counts_once_on_a_level);
    tcase_add_test(tests, full_tables_give_up_what_is_nobodys_best_and_then_refuse);
    tcase_add_test(tests, a_shared_table_has_each_players_best_and_your_own_rank);
    tcase_add_test(tests, chosen_seeds_rank_apart_and_each_player_keeps_their_latest);
    tcase_add_test(tests, a_false_entry_takes_no_rank_and_beats_nobody);
    tcase_add_loop_test(tests, odd_names_survive_the_file_and_keep_the_table_aligned, 0, 2);
}
