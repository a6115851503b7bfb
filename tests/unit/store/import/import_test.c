/* The samples in tests/data/release-N were written by those releases' programs. The third is the
 * second's, as a database of version 1; and the fourth's home is that again, in version 2. */
#include "store/import/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "base/memory.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/club/mutes.h"
#include "store/club/published.h"
#include "store/folder.h"
#include "store/levels/level_folder.h"
#include "support/home.h"
#include "support/suite.h"

#define KEY_START "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI"

static Scratch home;
static Scratch data;
static Scratch shared;
static Store *store;

static void set_up(void)
{
    home = home_enter();
    data = scratch_at(&home, "data/swerve");
    shared = scratch_at(&home, "shared");
}

static void tear_down(void)
{
    store_close(store);
    store = NULL;
    scratch_remove(&home);
}

static void restart(StoreOptions options)
{
    store_close(store);
    store = store_open(&options);
    store_name(store);
}

static void start_at_home(void)
{
    restart((StoreOptions){.name = "ada"});
}

static void start_as_guest(const char *name)
{
    restart((StoreOptions){.name = name, .scores_folder = shared.path, .is_guest = true});
}

static Contest named(const char *game, const char *mode, ContestKind kind, uint64_t key)
{
    Contest contest = contest_of(registry_find(game), kind, key);
    contest.mode = game_find_mode(contest.game, mode);
    return contest;
}

static Contest fish_stages_under(int rules)
{
    Contest contest = named("fish", "stages", CONTEST_RANDOM, 0);
    contest.rules = rules;
    return contest;
}

/* `figure` is the length of a flight, or else the points. The replay must run to the same. */
static void assert_best(Contest contest, int figure)
{
    const Score best = profile_best(store_profile(store), &contest);
    ck_assert_msg((contest_has_stars(&contest) ? best.length : best.points) == figure,
                  "%s has %s, not %d", contest_title(&contest, "").text, score_title(best).text,
                  figure);
    Buffer text = {0};
    Replay replay;
    Error error;
    ck_assert_msg(profile_best_replay(store_profile(store), &contest, &text, &error) &&
                      replay_read(&replay, buffer_text(&text), &error) &&
                      record_verify(&replay.record, &error),
                  "%s: %s", contest_title(&contest, "").text, error.cause);
    ck_assert_int_eq(score_compare(score_of(contest.game, replay.record.result), best), 0);
    replay_release(&replay);
    buffer_release(&text);
}

static Contest own_level(void)
{
    const Game *const arrow = home_level(1).game;
    char *const text = scratch_read(&data, "levels/mine.level");
    const Contest contest =
        contest_of(arrow, CONTEST_LEVEL, game_level_facts(arrow, text).identity);
    free(text);
    return contest;
}

static void assert_campaign(void)
{
    assert_best(home_level(1), 727);
    assert_best(home_level(2), 2173);
    assert_best(home_level(3), 1700);
}

static int count_entries(const Scratch *folder)
{
    return (int)home_sql(folder, "SELECT count(*) FROM results WHERE player");
}

START_TEST(a_home_of_the_first_release_comes_across_whole)
{
    home_copy_sample("release-1/home", &data);
    start_at_home();
    assert_campaign();
    assert_best(own_level(), 1220);
    assert_best(named("arrow", "campaign", CONTEST_DAILY, 20807), 4518);
    assert_best(named("arrow", "campaign", CONTEST_DAILY, 20808), 3713);
    assert_best(named("snake", "classic", CONTEST_RANDOM, 0), 7);
    assert_best(fish_stages_under(1), 29);
    const Contest run = named("arrow", "campaign", CONTEST_RUN, 0);
    ck_assert_int_eq(profile_best(store_profile(store), &run).points, 2);
    ck_assert_int_eq(profile_streak(store_profile(store), 20808).current, 2);

    /* Its generator is gone, so the day's level comes from the replay. */
    Buffer level = {0};
    ck_assert(store_daily_level(store, run.game, 20807, &level));
    buffer_release(&level);
    ck_assert_int_eq(home_count_notices(store, ""), 0);
}
END_TEST

START_TEST(a_home_of_a_later_release_comes_across_whole)
{
    char sample[32];
    text_format(sample, sizeof sample, "release-%d/home", _i);
    home_copy_sample(sample, &data);
    start_at_home();
    const Game *const arrow = home_level(1).game;
    assert_campaign();
    assert_best(contest_of_level(game_find_pack(arrow, "master"), 5), 4594);
    assert_best(own_level(), 1193);
    assert_best(named("arrow", "campaign", CONTEST_DAILY, 20816), 2973);
    assert_best(named("arrow", "campaign", CONTEST_DAILY, 20818), 2147);
    assert_best(named("snake", "classic", CONTEST_DAILY, 20817), 5);
    assert_best(named("snake", "maze", CONTEST_RANDOM, 0), 3);
    assert_best(fish_stages_under(2), 123);
    Contest other = named("snake", "classic", CONTEST_RANDOM, 0);
    other.speed = 75;
    assert_best(other, 4);
    other = contest_of_seed(registry_find("fish"), CONTEST_SEED, "tuesday");
    other.rules = 1;
    assert_best(other, 105);

    other = named("arrow", "campaign", CONTEST_DAILY, 20817);
    const Tries tries = profile_tries(store_profile(store), &other);
    ck_assert(tries.count == 1 && tries.is_hinted);
    ck_assert_int_eq(profile_streak(store_profile(store), 20818).current, 3);
    other.key = 20820;
    ck_assert_str_eq(profile_tries(store_profile(store), &other).story, _i == 2 ? "" : "05");
    const UnfinishedList run = store_unfinished(store, arrow);
    ck_assert(run.count == 1 && run.items[0].level == 3 && run.items[0].lives == 3);
    const UnfinishedList fish = store_unfinished(store, registry_find("fish"));
    ck_assert(fish.count == 1 && fish.items[0].points == 7 && fish.items[0].ticks == 69);
    ck_assert_int_eq(count_entries(&data), 16 + 1); /* and the sprint's flight */
    ck_assert_int_eq(home_count_notices(store, ""), 0);
}
END_TEST

START_TEST(guests_whose_names_now_fold_alike_keep_the_better_of_each)
{
    home_copy_sample("release-1/kiosk", &data);
    home_copy_sample("release-1/shared", &shared);
    start_as_guest("Ann Lee");
    const Contest second = home_level(2);
    const Contest snake = named("snake", "classic", CONTEST_RANDOM, 0);
    ck_assert_int_gt(profile_best(store_profile(store), &second).stars, 0);
    ck_assert_int_gt(profile_best(store_profile(store), &snake).points, 0);
    ck_assert_int_eq(count_entries(&shared), 13);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM players"), 5);
}
END_TEST

START_TEST(an_arcade_of_a_later_release_comes_across_whole)
{
    if (_i == 2) {
        home_copy_sample("release-2/kiosk", &data);
    }
    home_copy_sample(_i == 2 ? "release-2/shared" : "release-3/shared", &shared);
    start_as_guest("Ann");
    assert_best(home_level(1), 773);
    assert_best(named("arrow", "campaign", CONTEST_DAILY, 20818), 2147);
    assert_best(named("snake", "classic", CONTEST_RANDOM, 0), 4);
    ck_assert_int_eq(store_unfinished(store, NULL).items[0].points, 9);
    const Settings settings = store_load_settings(store);
    const Settings defaults = settings_default();
    ck_assert(!settings_agree(&settings, &defaults));

    Database *const tables = store_identity(store)->tables;
    const Account ann =
        accounts_by_key(tables, KEY_START "E4i+ekKNHI4+a1R+YaFZ6iQTJ94nrtaz9dwGQH9rH9P");
    ck_assert(strcmp(ann.name.text, "Ann") == 0 && ann.key_count == 2 && !ann.is_banned);
    ck_assert_int_eq(accounts_by_name(tables, "émile").key_count, 1);
    ck_assert(accounts_by_name(tables, "mallory").is_banned);
    /* Her snake round was left at 2, and withdrawn when she continued it. */
    ck_assert_int_eq(
        home_sql(&shared, "SELECT count(*) FROM results WHERE points = 2 AND name = 'Ann'"), 0);
    start_as_guest("bob # 2");
    assert_best(home_level(1), 860);
    ck_assert(scratch_has(&shared, "arcade.conf") && !scratch_has(&data, "guests"));
}
END_TEST

START_TEST(a_clubs_matches_mutes_and_levels_come_across_whole)
{
    home_copy_sample("release-4/shared", &shared);
    start_as_guest(NAME_OF_ANYONE);
    Database *const tables = store_identity(store)->tables;
    const PlayerId ann = accounts_by_name(tables, "ann").id;
    const Tallies wins = matches_wins(tables, registry_find("flap"));
    ck_assert(wins.count == 2 && wins.items[0].player == ann && wins.items[0].first == 1);
    ck_assert(mutes_hold(tables, accounts_by_name(tables, "bob").id, "cat"));
    ck_assert_str_eq(published_find(tables, 1).author_name.text, "ann");
    Paths levels = level_folder_list((Shelf){tables, ann});
    ck_assert_uint_eq(levels.count, 1);
    paths_release(&levels);
    const Contest team = named("traffic", "airfield", CONTEST_ROOM, 0);
    ck_assert_int_eq(scoreboard_best(store_scoreboard(store), &team, ann).score.points, 4);
    const HostRules rules = host_rules_load(shared.path, NULL);
    ck_assert(rules.speech == SPEECH_PHRASES && strcmp(rules.events[0].pack, "cup") == 0);
}
END_TEST

START_TEST(importing_again_changes_nothing_and_what_an_old_program_adds_is_taken_in)
{
    static const char COUNT_ALL[] =
        "SELECT (SELECT count(*) FROM results) * 1000000 + (SELECT count(*) FROM replays) * 1000"
        " + (SELECT count(*) FROM unfinished WHERE is_open)";
    home_copy_sample("release-2/home", &data);
    start_at_home();
    const int64_t once = home_sql(&data, COUNT_ALL);
    home_copy_sample("release-2/home", &data);
    start_at_home();
    ck_assert_int_eq(home_sql(&data, COUNT_ALL), once);
    ck_assert(scratch_has(&data, "old-files/progress") &&
              scratch_has(&data, "old-files/progress-2"));

    scratch_write(&data, "progress",
                  "swerve-progress 1\narrow.level.1 0 1 999 1798800000\n"
                  "arrow.level.4 0 2 1500 1798800000\nend\n");
    start_at_home();
    assert_campaign();
    const Contest fourth = contest_of_level(game_find_pack(home_level(1).game, "classic"), 4);
    ck_assert_int_eq(profile_best(store_profile(store), &fourth).stars, 2);
}
END_TEST

START_TEST(an_old_program_that_writes_its_files_again_without_their_replays_doubles_nothing)
{
    const Scratch sample = {TEST_DATA "/release-1/home"};
    static const char *const NAMES[] = {"progress", "scores/high-scores"};
    home_copy_sample("release-1/home", &data);
    start_at_home();
    const int64_t once = home_sql(&data, "SELECT count(*) FROM results");
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *const text = scratch_read(&sample, NAMES[i]);
        scratch_write(&data, NAMES[i], text);
        free(text);
    }
    start_at_home();
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results"), once);
}
END_TEST

/* A file of a later date would be a new visit, by an old program. */
static void date_visits(Timestamp time)
{
    Paths guests = folder_list_inside(data.path, "guests");
    for (size_t i = 0; i < guests.count; i++) {
        char *const visited = folder_join(guests.items[i], "visited");
        ck_assert_int_eq(utime(visited, &(struct utimbuf){time, time}), 0);
        free(visited);
    }
    paths_release(&guests);
}

START_TEST(importing_again_undoes_nothing_that_the_host_has_done)
{
    const Timestamp now = calendar_now();
    for (int round = 0; round < 2; round++) {
        home_copy_sample("release-2/kiosk", &data);
        date_visits(now);
        home_copy_sample("release-2/shared", &shared);
        start_as_guest(NULL);
        ck_assert_int_eq(
            home_sql(&shared,
                     "SELECT sum(is_banned + is_guest) + (SELECT count(*) FROM keys)"
                     " + (SELECT count(*) FROM results WHERE player OR owner) FROM players"),
            round == 0 ? 1 + 4 + 4 + 11 : 0);
        home_sql(&shared, "UPDATE players SET is_banned = 0, is_guest = 0; DELETE FROM keys;"
                          "UPDATE results SET player = 0, owner = 0; DELETE FROM bests");
    }
}
END_TEST

START_TEST(a_result_whose_replay_cannot_be_read_waits_until_it_can)
{
    const Scratch replay = scratch_at(&data, "scores/7783e9695bde1af1.replay");
    home_copy_sample("release-2/home", &data);
    chmod(home.path, 0755);
    chmod(data.path, 0777);
    chmod(replay.path, 0);
    home_drop_rights(HOME_USER);
    start_at_home();
    ck_assert_int_eq(home_count_notices(store, "cannot import: permission denied"), 1);
    ck_assert(scratch_has(&data, "progress"));
    home_regain_rights();
    chmod(replay.path, 0644);
    start_at_home();
    const Contest level = home_level(1);
    ck_assert_int_eq(count_entries(&data), 17);
    ck_assert_int_eq(scoreboard_best(store_scoreboard(store), &level, 0).proof, PROOF_PENDING);
}
END_TEST

START_TEST(files_that_are_not_ours_stay_where_they_are)
{
    static const char *const NAMES[] = {"shared/keys/id_rsa", "shared/names/list",
                                        "shared/high-scores.tetris"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        scratch_write(&home, NAMES[i], "another program's");
    }
    restart((StoreOptions){.scores_folder = shared.path});
    ck_assert_int_eq(home_count_files(&shared, "."), COUNT_OF(NAMES));
}
END_TEST

static void append_zeros(const char *name)
{
    FILE *const file = fopen(scratch_at(&data, name).path, "a");
    ck_assert_uint_eq(fwrite("\0\0\0", 1, 4, file), 4);
    fclose(file);
}

/* Damages a file in one of four ways, of which only the last two cost a result. */
static void damage(const char *name, int way)
{
    char *const text = scratch_read(&data, name);
    char *const end = strstr(text, "\nend\n");
    if (way == 1) {
        text[2] = 'X';
    } else if (way == 2) {
        end[-30] = '\0';
    } else if (way == 3) {
        memset(end - 30, '\033', 20);
    }
    scratch_write(&data, name, text);
    free(text);
    if (way == 0) {
        append_zeros(name);
    }
}

START_TEST(a_damaged_file_gives_up_every_good_line)
{
    home_copy_sample("release-2/home", &data);
    damage("progress", _i);
    damage("scores/high-scores", _i);
    start_at_home();
    assert_campaign();
    assert_best(fish_stages_under(2), 123);
    ck_assert_int_eq(count_entries(&data), _i < 2 ? 17 : 16);
    ck_assert_int_eq(home_count_notices(store, "all but 1 line of it came across"), _i > 0 ? 2 : 0);
}
END_TEST

START_TEST(bests_come_back_from_their_replays_when_the_progress_file_is_lost)
{
    home_copy_sample("release-2/home", &data);
    scratch_write(&data, "progress", "");
    start_at_home();
    assert_campaign();
}
END_TEST

START_TEST(a_folder_that_cannot_be_written_still_shows_its_results)
{
    home_copy_sample("release-2/home", &data);
    chmod(home.path, 0755);
    chmod(data.path, 0555);
    home_drop_rights(HOME_USER);
    start_at_home();
    assert_campaign();
    const Contest level = home_level(1);
    ck_assert_int_eq(scoreboard_best(store_scoreboard(store), &level, 0).score.length, 727);
    ck_assert_int_eq(home_count_notices(store, "cannot save: permission denied"), 1);
    home_save(store, home_level(4), (Score){0, 2, 1500}, HOME_NOW);

    home_regain_rights();
    chmod(data.path, 0755);
    start_at_home();
    ck_assert_int_eq(count_entries(&data), 17 + 1);
    ck_assert(!scratch_has(&data, "progress"));
}
END_TEST

START_TEST(an_older_database_that_cannot_be_written_is_read_as_it_is)
{
    home_copy_sample("release-3/home", &data);
    chmod(home.path, 0755);
    chmod(scratch_at(&data, DATABASE_NAME).path, 0444);
    chmod(data.path, 0555);
    home_drop_rights(HOME_USER);
    start_at_home();
    assert_campaign();
    ck_assert_int_eq(matches_wins(store_scoreboard(store).database, home_flap().game).count, 0);
    home_regain_rights();
    chmod(data.path, 0755);
}
END_TEST

START_TEST(the_samples_of_each_format_are_read)
{
    static const char SNAKE[] = {'s', 'n', 'a', 'k', 'e'};
    static const char ARROW[] = {' ', 'a', 'r', 'r', 'o', 'w'};
    static const char *const SAMPLES[][2] = {{"high-scores-1", "data/swerve/scores/high-scores"},
                                             {"high-scores-2", "shared/seeded-scores"},
                                             {"progress-1", "data/swerve/progress"},
                                             {"unfinished-1", "data/swerve/unfinished/a/round"}};
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        /* They name two games that stand for any, with levels and without. */
        char *const sample = home_read_sample(SAMPLES[i][0]);
        for (char *at; (at = strstr(sample, "chase")) != NULL;) {
            memmove(at, SNAKE, sizeof SNAKE);
        }
        for (char *at; (at = strstr(sample, "puzzle")) != NULL;) {
            memmove(at, ARROW, sizeof ARROW);
        }
        scratch_write(&home, SAMPLES[i][1], sample);
        free(sample);
    }
    restart((StoreOptions){.scores_folder = shared.path});
    ck_assert_int_eq(home_count_notices(store, ""), 0);
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results WHERE owner"), 5);
    ck_assert_int_eq(home_sql(&data, "SELECT points FROM results WHERE name = 'Player #1'"), 57);
    ck_assert(count_entries(&data) == 8 && count_entries(&shared) == 2);
    ck_assert_int_eq(store_unfinished(store, NULL).items[0].points, 24);
}
END_TEST

START_TEST(the_sample_of_a_waiting_save_is_delivered)
{
    char *const sample = home_read_sample("save-1");
    scratch_write(&home, "data/swerve/waiting/1/a.save", sample);
    free(sample);
    start_at_home();
    const Contest daily = named("fish", "endless", CONTEST_DAILY, 20820);
    assert_best(daily, 24);
    ck_assert_int_eq(profile_tries(store_profile(store), &daily).count, 1);
    ck_assert_int_eq(store_unfinished(store, NULL).items[0].ticks, 484);
    ck_assert_int_eq(home_sql(&data, "SELECT player > 0 FROM results WHERE name = 'ada'"), 1);
}
END_TEST

START_TEST(the_sample_of_a_waiting_match_is_delivered)
{
    char *const sample = home_read_sample("save-2");
    scratch_write(&home, "data/swerve/waiting/1/a.save", sample);
    free(sample);
    start_at_home();
    const Tallies wins = matches_wins(store_scoreboard(store).database, home_flap().game);
    ck_assert_int_eq(tallies_find(&wins, "ada").first, 1);
}
END_TEST

/* Old files name these levels by their numbers, which the import looks up in each pack's first
 * edition. If this fails, a released level has changed without being kept in one. */
START_TEST(the_built_in_packs_are_those_that_old_files_number)
{
    const Game *const arrow = home_level(1).game;
    ck_assert_uint_eq(contest_of_pack(game_find_pack(arrow, "campaign")->first_edition).key,
                      UINT64_C(15992600360742361229));
    ck_assert_uint_eq(contest_of_pack(game_find_pack(arrow, "master")).key,
                      UINT64_C(16765912364620685932));
}
END_TEST

static void note_progress(int count)
{
    char text[16];
    text_format(text, sizeof text, "progress-%d", count);
    scratch_write(&home, text, "");
}

START_TEST(a_long_import_shows_its_progress_and_keeps_scores_whose_replays_are_gone)
{
    Buffer text = {0};
    for (int i = 1; i <= 1200; i++) {
        buffer_print(&text, "score flap classic 100 0 0 %d 0 0 1767787200 %016x p%d\n", i, i, i);
    }
    scratch_write(&home, "shared/high-scores", text.bytes);
    buffer_release(&text);
    restart((StoreOptions){.scores_folder = shared.path, .import_progress = note_progress});
    ck_assert(scratch_has(&home, "progress-1000") && scratch_has(&home, "progress-0"));
    ck_assert_int_eq(count_entries(&shared), 1200);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_home_of_the_first_release_comes_across_whole);
    tcase_add_loop_test(tests, a_home_of_a_later_release_comes_across_whole, 2, 5);
    tcase_add_test(tests, guests_whose_names_now_fold_alike_keep_the_better_of_each);
    tcase_add_loop_test(tests, an_arcade_of_a_later_release_comes_across_whole, 2, 4);
    tcase_add_test(tests, a_clubs_matches_mutes_and_levels_come_across_whole);
    tcase_add_test(tests, importing_again_changes_nothing_and_what_an_old_program_adds_is_taken_in);
    tcase_add_test(
        tests, an_old_program_that_writes_its_files_again_without_their_replays_doubles_nothing);
    tcase_add_test(tests, importing_again_undoes_nothing_that_the_host_has_done);
    tcase_add_test(tests, a_result_whose_replay_cannot_be_read_waits_until_it_can);
    tcase_add_test(tests, files_that_are_not_ours_stay_where_they_are);
    tcase_add_loop_test(tests, a_damaged_file_gives_up_every_good_line, 0, 4);
    tcase_add_test(tests, bests_come_back_from_their_replays_when_the_progress_file_is_lost);
    tcase_add_test(tests, a_folder_that_cannot_be_written_still_shows_its_results);
    tcase_add_test(tests, an_older_database_that_cannot_be_written_is_read_as_it_is);
    tcase_add_test(tests, the_built_in_packs_are_those_that_old_files_number);
    tcase_add_test(tests, the_sample_of_a_waiting_save_is_delivered);
    tcase_add_test(tests, the_sample_of_a_waiting_match_is_delivered);
    tcase_add_test(tests, the_samples_of_each_format_are_read);
    tcase_add_test(tests, a_long_import_shows_its_progress_and_keeps_scores_whose_replays_are_gone);
}
