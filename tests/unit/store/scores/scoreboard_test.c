#include "store/scores/scoreboard.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "core/random.h"
#include "store/folder.h"
#include "support/home.h"
#include "support/suite.h"

enum {
    WRITERS = 50,
    ROUNDS = 4,
    KILLS = 100,
};

static Scratch folder;
static Notices notices;
static Scoreboard board;

static void set_up(void)
{
    folder = scratch_create();
    board = scoreboard_open(folder.path, FILE_SHARED, &notices);
}

static void tear_down(void)
{
    scoreboard_release(&board);
    notices_release(&notices);
    scratch_remove(&folder);
}

/* The replay of a round is its player's name. */
static Score score_for(const char *name, Contest contest, Merit merit)
{
    const PlayerName player = player_name(name, strlen(name));
    return score_of(&(Outcome){contest, merit, HOME_NOW + merit.score + contest.level, name, false},
                    &player);
}

static void enter(const char *name, Contest contest, Merit merit)
{
    const Score score = score_for(name, contest, merit);
    scoreboard_enter(&board, &score, name);
}

/* Reads the folder afresh, and returns how many entries it lists. Each must have its replay. */
static size_t count_whole_entries(void)
{
    Notices heard = {0};
    Scoreboard reader = scoreboard_open(folder.path, FILE_SHARED, &heard);
    scoreboard_read(&reader);
    ck_assert_msg(heard.count == 0, "%s", heard.texts[0]);
    Buffer text = {0};
    Error error;
    const size_t count = reader.scores.count;
    for (size_t i = 0; i < count; i++) {
        ck_assert(scoreboard_replay(&reader, &reader.scores.items[i], &text, &error));
        ck_assert_str_eq(buffer_text(&text), reader.scores.items[i].player.text);
    }
    buffer_release(&text);
    scoreboard_release(&reader);
    return count;
}

START_TEST(only_listed_rounds_keep_their_replays)
{
    for (int score = 2; score <= 2 * TOP_COUNT; score++) {
        enter("ada", home_chase(), (Merit){.score = score});
    }
    enter("ada", home_chase(), (Merit){.score = 1});
    ck_assert_uint_eq(count_whole_entries(), TOP_COUNT);
    ck_assert_int_eq(home_count_files(&folder, "."), TOP_COUNT + 1);
}
END_TEST

START_TEST(fifty_writers_at_once_lose_nothing)
{
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    pid_t writers[WRITERS];
    for (int i = 0; i < WRITERS; i++) {
        writers[i] = fork();
        if (writers[i] == 0) {
            char name[24];
            close(gate[1]);
            const bool is_open = read(gate[0], name, 1) == 0;
            snprintf(name, sizeof name, "writer %d", i);
            for (int level = 1; level <= ROUNDS; level++) {
                enter(name, home_level(level), (Merit){0, 1, 900 + i});
            }
            _exit(is_open ? notices.count : 1);
        }
    }
    close(gate[1]);
    for (int i = 0; i < WRITERS; i++) {
        home_join(writers[i]);
    }
    ck_assert_uint_eq(count_whole_entries(), (size_t)WRITERS * ROUNDS);
}
END_TEST

static _Noreturn void write_for_ever(int first_score, int started)
{
    close(started);
    for (int score = first_score; getppid() != 1; score++) {
        enter("ada", home_chase(), (Merit){.score = score});
    }
    _exit(1);
}

START_TEST(a_writer_that_is_killed_leaves_the_table_whole)
{
    for (int score = 1; score <= TOP_COUNT; score++) {
        enter("ada", home_chase(), (Merit){.score = score});
    }
    Random random = random_seeded(1);
    for (int i = 0; i < KILLS; i++) {
        int started[2];
        ck_assert_int_eq(pipe(started), 0);
        const int best = board.scores.items[0].merit.score;
        const pid_t writer = fork();
        if (writer == 0) {
            write_for_ever(best + 1, started[1]);
        }
        close(started[1]);
        ck_assert_int_eq(read(started[0], &(char){0}, 1), 0);
        close(started[0]);

        /* Reading meanwhile varies the moment, and shows that a reader needs no lock. */
        for (int reads = (int)random_between(&random, 1, 200); reads > 0; reads--) {
            scoreboard_read(&board);
        }
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        ck_assert_int_eq(notices.count, 0);
        ck_assert_uint_eq(count_whole_entries(), TOP_COUNT);
        scoreboard_read(&board);
        ck_assert_int_ge(board.scores.items[0].merit.score, best);
    }
}
END_TEST

/* Only root can be two users. For anyone else, the modes show that a second could join in. */
START_TEST(two_users_with_strict_umasks_share_a_table)
{
    if (geteuid() == 0) {
        ck_assert_int_eq(chown(folder.path, 0, getegid()), 0);
    }
    ck_assert_int_eq(chmod(folder.path, 0770), 0);
    umask(077);
    for (int score = 1; score <= 2 * TOP_COUNT + 1; score++) {
        home_drop_rights(HOME_USER + (uid_t)(score % 2));
        enter("ada", home_chase(), (Merit){.score = score});
        ck_assert_uint_eq(count_whole_entries(), score < TOP_COUNT ? score : TOP_COUNT);
        home_regain_rights();
    }
    ck_assert_int_eq(notices.count, 0);
    ck_assert_int_eq(home_count_files(&folder, "."), TOP_COUNT + 1);
    struct stat status;
    ck_assert(stat(board.path, &status) == 0 && (status.st_mode & 0777) == 0644);
}
END_TEST

START_TEST(a_planted_link_does_not_redirect_a_write)
{
    const Scratch elsewhere = scratch_create();
    scratch_write(&elsewhere, "precious", "swerve-scores 1\nend\n");
    const Score score = score_for("ada", home_chase(), (Merit){.score = 5});
    char replay[32];
    snprintf(replay, sizeof replay, "%016llx.replay", (unsigned long long)score.replay);

    int (*const plant)(const char *, const char *) = _i == 0 ? link : symlink;
    const Scratch target = scratch_at(&elsewhere, _i == 2 ? "absent" : "precious");
    const char *const names[] = {"high-scores", ".swerve.tmp", replay};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ck_assert_int_eq(plant(target.path, scratch_at(&folder, names[i]).path), 0);
    }
    scoreboard_enter(&board, &score, "ada");

    ck_assert_uint_eq(count_whole_entries(), 1);
    char *const text = scratch_read(&elsewhere, "precious");
    ck_assert_str_eq(text, "swerve-scores 1\nend\n");
    ck_assert_int_eq(home_count_files(&elsewhere, "."), 1);
    free(text);
    scratch_remove(&elsewhere);
}
END_TEST

START_TEST(a_lock_that_is_never_given_up_neither_delays_nor_loses_a_score)
{
    FolderLock lock;
    Error error;
    ck_assert(folder_lock(folder.path, &lock, &error));
    enter("ada", home_chase(), (Merit){.score = 5});
    ck_assert_int_eq(notices.count, 0);
    ck_assert_uint_eq(count_whole_entries(), 1);
    ck_assert(!scratch_has(&folder, "high-scores"));

    folder_unlock(lock);
    enter("grace", home_chase(), (Merit){.score = 6});
    ck_assert_uint_eq(count_whole_entries(), 2);
    ck_assert_int_eq(home_count_files(&folder, "."), 3);
}
END_TEST

/* The lock is held for neither, for the withdrawal, or for the entry too. */
START_TEST(a_withdrawn_entry_goes_at_once_and_leaves_nothing_behind)
{
    FolderLock lock = {.descriptor = -1};
    Error error;
    enter("grace", home_chase(), (Merit){.score = 4});
    ck_assert(_i != 2 || folder_lock(folder.path, &lock, &error));
    enter("ada", home_chase(), (Merit){.score = 5});
    ck_assert(_i != 1 || folder_lock(folder.path, &lock, &error));
    scoreboard_withdraw(&board, score_for("ada", home_chase(), (Merit){.score = 5}).replay);
    ck_assert_uint_eq(count_whole_entries(), 1);
    if (_i > 0) {
        folder_unlock(lock);
    }
    enter("ada", home_chase(), (Merit){.score = 9});
    ck_assert_uint_eq(count_whole_entries(), 2);
    ck_assert_int_eq(board.scores.items[1].merit.score, 4);
    ck_assert_int_eq(home_count_files(&folder, "."), 3);
}
END_TEST

START_TEST(a_withdrawn_entry_can_be_made_again)
{
    enter("ada", home_chase(), (Merit){.score = 5});
    scoreboard_withdraw(&board, board.scores.items[0].replay);
    enter("ada", home_chase(), (Merit){.score = 5});
    ck_assert_uint_eq(count_whole_entries(), 1);
}
END_TEST

START_TEST(a_missing_folder_is_made_for_all_whom_the_umask_allows)
{
    umask(002);
    scoreboard_release(&board);
    board = scoreboard_open(scratch_at(&folder, "club/scores").path, FILE_SHARED, &notices);
    enter("ada", home_chase(), (Merit){.score = 5});
    struct stat status;
    ck_assert(stat(board.replays.folder, &status) == 0 && (status.st_mode & 0777) == 0775);
    ck_assert(stat(scratch_at(&folder, "club").path, &status) == 0);
    ck_assert_int_eq(status.st_mode & 0777, 0775);
}
END_TEST

START_TEST(a_damaged_table_is_set_aside_by_a_writer_and_not_by_a_reader)
{
    enter("ada", home_chase(), (Merit){.score = 5});
    FILE *const file = fopen(board.path, "a");
    ck_assert_ptr_nonnull(file);
    fputs("scribble\n", file);
    fclose(file);

    scoreboard_read(&board);
    ck_assert_ptr_nonnull(strstr(notices_take(&notices), "high-scores:5: unknown entry"));
    ck_assert(!scratch_has(&folder, "high-scores.damaged"));
    enter("grace", home_chase(), (Merit){.score = 6});
    ck_assert(scratch_has(&folder, "high-scores.damaged"));
    ck_assert_uint_eq(count_whole_entries(), 2);
}
END_TEST

START_TEST(a_chosen_seed_leaves_the_table_as_the_first_release_can_read_and_write_it)
{
    char *const released = home_read_sample("high-scores-1");
    scratch_write(&folder, "high-scores", released);
    scoreboard_read(&board);
    const size_t count = board.scores.count;
    Contest seeded = home_chase();
    seeded.kind = CONTEST_SEEDED;
    seeded.seed = 7;
    enter("ada", seeded, (Merit){.score = 5});
    char *const saved = scratch_read(&folder, "high-scores");
    ck_assert_str_eq(saved, released);

    scratch_write(&folder, "high-scores", released);
    scoreboard_read(&board);
    ck_assert_uint_eq(board.scores.count, count + 1);
    ck_assert_int_gt(scoreboard_remove_player(&board, "ADA"), 0);
    scoreboard_read(&board);
    ck_assert_uint_eq(scores_in_contest(&board.scores, &seeded).count, 0);
    ck_assert_uint_eq(notices.count, 0);
    free(saved);
    free(released);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, only_listed_rounds_keep_their_replays);
    tcase_add_test(tests, fifty_writers_at_once_lose_nothing);
    tcase_add_test(tests, a_writer_that_is_killed_leaves_the_table_whole);
    tcase_add_test(tests, two_users_with_strict_umasks_share_a_table);
    tcase_add_loop_test(tests, a_planted_link_does_not_redirect_a_write, 0, 3);
    tcase_add_test(tests, a_lock_that_is_never_given_up_neither_delays_nor_loses_a_score);
    tcase_add_loop_test(tests, a_withdrawn_entry_goes_at_once_and_leaves_nothing_behind, 0, 3);
    tcase_add_test(tests, a_withdrawn_entry_can_be_made_again);
    tcase_add_test(tests,
                   a_chosen_seed_leaves_the_table_as_the_first_release_can_read_and_write_it);
    tcase_add_test(tests, a_missing_folder_is_made_for_all_whom_the_umask_allows);
    tcase_add_test(tests, a_damaged_table_is_set_aside_by_a_writer_and_not_by_a_reader);
}
