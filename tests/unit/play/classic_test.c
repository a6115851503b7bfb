/* What was done on a level that the campaign has since replaced. No sample home got that far, so
 * each is given such a clear, in the form that its release kept. */
#include <stdlib.h>

#include "base/memory.h"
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
static void assert_kept_in_classic(int retired, int length)
{
    const Profile profile = store_profile(store);
    Score bests[PACK_LEVELS_MAX];
    ck_assert_int_eq(profile_pack(profile, classic, bests), 7 + 3);
    ck_assert_int_eq(bests[retired - 1].length, length);
    ck_assert_int_eq(profile_pack(profile, campaign, bests), 7);
    const OpenLevels open = course_open_levels(profile, campaign);
    const int place = pack_place_of(classic, retired);
    for (int number = 1; number <= campaign->count; number++) {
        const bool was_open = number <= 3 + 2 || (number >= place && number <= place + 2);
        ck_assert_msg(open.is_open[number - 1] == was_open, "level %d", number);
    }
}

START_TEST(a_clear_in_old_files_is_in_classic_with_its_replay_and_opens_what_it_did)
{
    home_copy_sample(_i == 1 ? "release-1/home" : "release-2/home", &data);
    const int length = add_clear_to_old_files();
    start();
    assert_kept_in_classic(REPLACED, length);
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
    /* Of the first edition; the first of the later levels; and the last, which opens no more. */
    const int retired = (int[]){REPLACED, campaign->count + 1, classic->count}[_i];
    const Contest contest = contest_of_level(classic, retired);
    home_save(store, contest, (Score){0, 3, 3307}, HOME_NOW);
    assert_kept_in_classic(retired, 3307);
    const Scoreboard board = store_scoreboard(store);
    ck_assert_int_eq(scoreboard_top(board, &contest, PERIOD_WHOLE).items[0].score.length, 3307);
    ck_assert_int_eq(scoreboard_standings(board, &contest, classic).items[0].score.points,
                     scoreboard_standings(board, &contest, campaign).items[0].score.points + 3);
}
END_TEST

static const Hash SECOND_CAMPAIGN[] = {
    0x2277b66a2dceb50c, 0x06424bebfaa29028, 0x019b812e9c48cb64, 0x138c4b8ee0a0b3aa,
    0xfdf26d90b5751c28, 0x2cd86e863889ef12, 0xa9778ff375b4d2fe, 0x43756e72e9a2c957,
    0x59cc0878406a3a37, 0x9e7031634ce5776f, 0x36bc909bf0d0ff32, 0x56da0ecf7e38c520,
    0x748dd8c2e5c92cf8, 0x35bff04e79881308, 0x234e2de5d195d5d6, 0xf9539a30fde7ec6e,
    0x94c7f320ca6d9acc, 0xe45537d1e2775562, 0x4572276d3801a489, 0x8721d23404442836,
    0x3f18953081aa5428, 0x695e91e1dcab9231, 0xb3fed02d95a841df, 0x8ca030ba587e786c,
    0x6dea78c43f4cb44b, 0xade8c43fb47289e5, 0x101543e58158e66c, 0xd892487fdffd3c7a,
    0xbfae21ac2c4e333d, 0xfb31b861de57cb32, 0x5883cda88778e745, 0x8c8151d6a84bb671,
    0xe46727172ad1e656, 0x47b234b7e11098db, 0x4e123f54a711643b, 0x40c3d329ff5b3a1d,
    0x622d6fa7377014ab, 0x0b70e38162cf3eff, 0x440f51e661f6c64a, 0xc2bd9866b9348722,
    0x7281045a2b2325d0, 0x82ee0866ce353b2c, 0x8e0741a6b774707e, 0x33508721cc7e5354,
    0x6ab926989d9073b9, 0xa594dd87b1f225c5, 0x1f8465a40f735615, 0xab76f5c0972a7185,
};

START_TEST(every_level_of_the_second_campaign_is_kept_with_its_place)
{
    for (int place = 1; place <= (int)COUNT_OF(SECOND_CAMPAIGN); place++) {
        const Contest contest = contest_of(&ARROW_GAME, CONTEST_LEVEL, SECOND_CAMPAIGN[place - 1]);
        Course course = course_built_in(&contest);
        ck_assert_msg(course.pack != NULL, "level %d", place);
        ck_assert_int_eq(pack_place_of(course.pack, course.number), place);
        ck_assert_int_eq(course_chapter(&course), pack_scenery_of(campaign, place));
        const LevelFacts facts = game_level_facts(&ARROW_GAME, course.level.bytes);
        ck_assert_uint_eq(facts.identity, contest.key);
        ck_assert_int_gt(facts.medal, 0);
        ck_assert_ptr_nonnull(facts.idea);
        course_release(&course);
    }
}
END_TEST

/* The sample's leader has four stars, on levels that both packs have. */
static void assert_standings(bool are_stored)
{
    const Scoreboard board = store_scoreboard(store);
    const Contest level = home_level(1);
    const Pack *const packs[] = {campaign, classic};
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        ck_assert(places_has_standings(board.database, &level, packs[i]) == are_stored);
        ck_assert_int_eq(scoreboard_standings(board, &level, packs[i]).items[0].score.points, 4);
    }
}

START_TEST(the_standings_of_a_changed_pack_are_stored_at_the_start)
{
    home_copy_sample("release-3/home", &data);
    start();
    assert_standings(true);
}
END_TEST

START_TEST(standings_that_cannot_be_stored_are_still_shown)
{
    home_copy_sample("release-3/home", &data);
    sqlite3 *const lock = home_lock(&data);
    start();
    assert_standings(false);
    sqlite3_close(lock);
}
END_TEST

START_TEST(no_two_levels_of_classic_share_a_name)
{
    LevelFacts facts[PACK_LEVELS_MAX];
    for (int i = 0; i < classic->count; i++) {
        facts[i] = game_level_facts(&ARROW_GAME, classic->levels[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            ck_assert_str_ne(facts[earlier].name, facts[i].name);
        }
    }
}
END_TEST

/* As a challenge, a race from the news and a continued round all do. */
START_TEST(a_contest_leads_to_classic_only_if_the_campaign_lacks_its_level)
{
    for (int number = 1; number <= classic->count; number++) {
        const Contest contest = contest_of_level(classic, number);
        Course course = course_built_in(&contest);
        const bool is_shared = pack_find(campaign, contest.key) != 0;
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
    tcase_add_loop_test(tests, a_clear_in_a_database_is_in_classic_and_in_its_tables, 0, 3);
    tcase_add_test(tests, every_level_of_the_second_campaign_is_kept_with_its_place);
    tcase_add_test(tests, the_standings_of_a_changed_pack_are_stored_at_the_start);
    tcase_add_test(tests, standings_that_cannot_be_stored_are_still_shown);
    tcase_add_test(tests, no_two_levels_of_classic_share_a_name);
    tcase_add_test(tests, a_contest_leads_to_classic_only_if_the_campaign_lacks_its_level);
    tcase_add_test(tests, all_of_classic_is_open_from_the_start);
}
