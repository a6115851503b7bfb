/* What was done on a level that the campaign has since replaced. No sample home got that far, so
 * each is given such a clear, in the form that its release kept. */
#include <stdlib.h>

#include "games/arrow/arrow.h"
#include "play/course.h"
#include "round/autoplay.h"
#include "support/home.h"
#include "support/suite.h"

enum {
    REPLACED = 8
};

static Scratch home;
static Scratch data;
static Store *store;
static const Pack *campaign;
static const Pack *classic;

static void set_up(void)
{
    home = home_enter();
    data = scratch_at(&home, "data/swerve");
    campaign = game_map(&ARROW_GAME);
    classic = game_find_pack(&ARROW_GAME, "classic");
}

static void tear_down(void)
{
    store_close(store);
    store = NULL;
    scratch_remove(&home);
}

static void start(void)
{
    store = store_open(&(StoreOptions){.name = "ada"});
    store_name(store);
}

/* Returns the length of the flight. */
static int add_clear_to_old_files(void)
{
    Error error;
    const Setup setup = {.rules = 1, .level = pack_level(classic, REPLACED)};
    Round *const round = round_create(&ARROW_GAME, &setup, &error);
    autoplay(round, SKILL_FAIR);
    const int length = round_record(round)->result.length;
    Buffer text = {0};
    replay_write(round_record(round), "ada", &text);
    round_destroy(round);
    char name[64];
    text_format(name, sizeof name, "replays/arrow.level.%d.replay", REPLACED);
    scratch_write(&data, name, buffer_text(&text));

    char *const progress = scratch_read(&data, "progress");
    buffer_clear(&text);
    buffer_print(&text, "%sarrow.level.%d 0 3 %d 1798535402\n", progress, REPLACED, length);
    scratch_write(&data, "progress", buffer_text(&text));
    free(progress);
    buffer_release(&text);
    return length;
}

/* The samples have cleared the first three levels. */
static void assert_kept_in_classic(int length)
{
    const Profile profile = store_profile(store);
    Score bests[PACK_LEVELS_MAX];
    ck_assert_int_eq(profile_pack(profile, classic, bests), 7 + 3);
    ck_assert_int_eq(bests[REPLACED - 1].length, length);
    ck_assert_int_eq(profile_pack(profile, campaign, bests), 7);
    const OpenLevels open = course_open_levels(profile, campaign);
    for (int number = 1; number <= campaign->count; number++) {
        const bool was_open = number <= 3 + 2 || (number >= REPLACED && number <= REPLACED + 2);
        ck_assert_msg(open.is_open[number - 1] == was_open, "level %d", number);
    }
}

START_TEST(a_clear_in_old_files_is_in_classic_with_its_replay_and_opens_what_it_did)
{
    home_copy_sample(_i == 1 ? "release-1/home" : "release-2/home", &data);
    const int length = add_clear_to_old_files();
    start();
    assert_kept_in_classic(length);
    const Contest contest = contest_of_level(classic, REPLACED);
    Buffer text = {0};
    Error error;
    ck_assert(profile_best_replay(store_profile(store), &contest, &text, &error));
    buffer_release(&text);
}
END_TEST

START_TEST(a_clear_in_a_database_is_in_classic_and_in_its_tables)
{
    home_copy_sample("release-3/home", &data);
    start();
    const Contest contest = contest_of_level(classic, REPLACED);
    home_save(store, contest, (Score){0, 3, 3307}, HOME_NOW);
    assert_kept_in_classic(3307);
    const Scoreboard board = store_scoreboard(store);
    ck_assert_int_eq(scoreboard_top(board, &contest, PERIOD_WHOLE).items[0].score.length, 3307);
    ck_assert_int_eq(scoreboard_standings(board, &contest, classic).items[0].score.points,
                     scoreboard_standings(board, &contest, campaign).items[0].score.points + 3);
}
END_TEST

/* As a challenge, a race from the news and a continued round all do. */
START_TEST(a_contest_leads_to_classic_only_if_the_campaign_lacks_its_level)
{
    for (int number = 1; number <= classic->count; number++) {
        const Contest contest = contest_of_level(classic, number);
        Course course = course_built_in(&contest);
        const bool is_shared = campaign->identities[number - 1] == contest.key;
        ck_assert_ptr_eq(course.pack, is_shared ? campaign : classic);
        ck_assert_int_eq(course.number, number);
        course_release(&course);
    }
}
END_TEST

START_TEST(all_of_classic_is_open_from_the_start)
{
    start();
    const OpenLevels in_classic = course_open_levels(store_profile(store), classic);
    const OpenLevels in_campaign = course_open_levels(store_profile(store), campaign);
    for (int i = 0; i < classic->count; i++) {
        ck_assert(in_classic.is_open[i]);
        ck_assert(in_campaign.is_open[i] == (i == 0));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(
        tests, a_clear_in_old_files_is_in_classic_with_its_replay_and_opens_what_it_did, 1, 3);
    tcase_add_test(tests, a_clear_in_a_database_is_in_classic_and_in_its_tables);
    tcase_add_test(tests, a_contest_leads_to_classic_only_if_the_campaign_lacks_its_level);
    tcase_add_test(tests, all_of_classic_is_open_from_the_start);
}
