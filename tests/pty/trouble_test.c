/* When results cannot be saved, the real program says so, plays on, and saves them when it can. */
#include <sched.h>
#include <signal.h>
#include <stdlib.h>

#include "support/capture.h"
#include "support/first_level.h"
#include "support/home.h"
#include "support/mouse.h"
#include "support/suite.h"

static Scratch home;
static Scratch data;
static Scratch program; /* a copy that any user can reach */

static void run_shell(const char *commands)
{
    capture_expect(
        (Launch){.program = "/bin/sh", .arguments = {"-c", commands, TEST_PROGRAM}, .home = &home},
        "");
}

/* The home has a database, with stars on level 3. */
static void set_up(void)
{
    home = home_enter();
    data = scratch_at(&home, "data/swerve");
    program = scratch_at(&home, "swerve");
    Store *const store = store_open(&(StoreOptions){0});
    home_save(store, home_level(3), (Score){0, 2, 1234}, HOME_NOW);
    store_close(store);
    run_shell("cp \"$0\" swerve && chmod -R a+rwX .");
}

static void tear_down(void)
{
    run_shell("chmod -R u+w .");
    scratch_remove(&home);
}

static Launch as_player(void)
{
    return (Launch){.program = program.path, .user = HOME_USER, .home = &home};
}

static void expect_level(const char *line)
{
    Launch launch = as_player();
    launch.arguments[0] = "levels";
    capture_expect(launch, line);
}

static void clear(Pty *pty)
{
    first_level_fly_round(pty);
    pty_type(pty, "f");
    pty_wait_for(pty, "Cleared");
}

/* Clears level 1 from the map, and goes on to level 2, which that alone can have opened. */
static Pty *clear_and_go_on(const char *complaint)
{
    Launch launch = as_player();
    launch.arguments[0] = "arrow";
    Pty *const pty = pty_start(launch);
    mouse_click_on(pty, "First bend");
    pty_wait_for(pty, "try 1");
    clear(pty);
    pty_wait_for(pty, complaint);
    pty_type(pty, "n");
    pty_wait_for(pty, "2 · Slalom");
    pty_type(pty, "q");
    pty_wait_for(pty, "★★★");
    mouse_click_on(pty, "Slalom");
    pty_wait_for(pty, "2 · Slalom");
    return pty;
}

static bool is_saved(Pty *pty, const void *context)
{
    (void)pty;
    (void)context;
    return home_sql(&data, "SELECT count(*) FROM results WHERE stars = 3") == 1;
}

/* The second time, the lock outlasts the game. */
START_TEST(with_the_database_locked)
{
    sqlite3 *const lock = home_lock(&data);
    Pty *const pty = clear_and_go_on("another program has locked the database");
    if (_i == 0) {
        sqlite3_close(lock);
        pty_wait_until(pty, is_saved, NULL, "the result to be saved");
        pty_quit(pty);
    } else {
        pty_type(pty, PTY_CTRL_C);
        ck_assert_int_eq(pty_wait_for_exit(pty), 0);
        ck_assert(pty_shows(pty, "1 result will be saved the next time"));
        pty_close(pty);
        sqlite3_close(lock);
    }
    expect_level("First bend               ***");
    expect_level("**.   123.4");
    ck_assert(is_saved(NULL, NULL));
}
END_TEST

/* The second time, it stays so. */
START_TEST(with_the_home_read_only)
{
    run_shell("chmod -R a-w data");
    Pty *const pty = clear_and_go_on("cannot save: ");
    if (_i == 0) {
        run_shell("chmod -R a+w data");
        pty_wait_until(pty, is_saved, NULL, "the result to be saved");
        pty_quit(pty);
        expect_level("First bend               ***");
    } else {
        pty_type(pty, PTY_CTRL_C);
        ck_assert_int_eq(pty_wait_for_exit(pty), 0);
        ck_assert(pty_shows(pty, "read-only") && pty_shows(pty, "1 result could not be saved"));
        pty_close(pty);
    }
    expect_level("**.   123.4");
}
END_TEST

/* The second time, it is damaged under a game that is running. */
START_TEST(with_the_database_damaged)
{
    static const char *const DAMAGE =
        "yes | dd of=data/swerve/swerve.db bs=1 count=65536 conv=notrunc";
    if (_i == 0) {
        run_shell(DAMAGE);
    }
    Pty *const pty = first_level_start(as_player());
    if (_i == 0) {
        pty_wait_for(pty, "the database was damaged");
        pty_type(pty, "x");
        pty_wait_for(pty, "restored from the spare copy");
    } else {
        run_shell(DAMAGE);
    }
    clear(pty);
    if (_i == 1) {
        pty_wait_for(pty, "damaged");
    }
    pty_type(pty, "n");
    pty_wait_for(pty, "2 · Slalom");
    pty_wait_until(pty, is_saved, NULL, "the result to be saved");
    pty_quit(pty);
    expect_level("First bend               ***");
    expect_level("**.   123.4");
    run_shell("grep -qx y data/swerve/*damaged*");
}
END_TEST

START_TEST(a_score_stays_when_its_round_is_continued_where_no_file_can_grow)
{
    const Launch usual = {.arguments = {"track"}, .home = &home};
    const Launch limited = {.program = "/bin/sh",
                            .arguments = {"-c", "ulimit -f 0 && exec \"$0\" track", TEST_PROGRAM},
                            .home = &home};
    char *const sample = home_read_sample("unfinished-1");
    scratch_write(&data, "unfinished/track-1/round", sample);
    free(sample);
    for (int visit = 0; visit < 3; visit++) {
        Pty *const pty = pty_start(visit == 1 ? limited : usual);
        pty_wait_for(pty, "score 24");
        mouse_click_on(pty, "continue");
        pty_wait_for(pty, "Paused");
        if (visit == 1) {
            pty_wait_for(pty, "cannot save: file too large");
            pty_type(pty, "pi");
            pty_wait_for(pty, "tick 9");
        }
        pty_quit(pty);
        capture_expect((Launch){.arguments = {"scores", "track", "--all"}, .home = &home},
                       "1  tester                    24");
    }
}
END_TEST

/* A connection that drops may send more than one. The spare copy is the last thing to be saved. */
START_TEST(no_number_of_hang_ups_cuts_the_last_save_short)
{
    Pty *const pty = first_level_start(as_player());
    clear(pty);
    while (kill(pty_process(pty), SIGHUP) == 0) {
        sched_yield();
    }
    pty_close(pty);
    run_shell("mv data/swerve/swerve.db.copy data/swerve/swerve.db");
    ck_assert(is_saved(NULL, NULL));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, with_the_database_locked, 0, 2);
    tcase_add_loop_test(tests, with_the_home_read_only, 0, 2);
    tcase_add_loop_test(tests, with_the_database_damaged, 0, 2);
    tcase_add_test(tests, a_score_stays_when_its_round_is_continued_where_no_file_can_grow);
    tcase_add_test(tests, no_number_of_hang_ups_cuts_the_last_save_short);
}
