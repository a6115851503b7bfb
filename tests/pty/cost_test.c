/* What the game costs its host: wake-ups, output and memory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/first_level.h"
#include "support/home.h"
#include "support/mouse.h"
#include "support/suite.h"

static bool has_written_watched_cells(Pty *pty, const void *context)
{
    (void)context;
    return pty_emulator(pty)->watched_writes > 0;
}

/* Under the compact presenter. ncurses may choose to scroll rows, and then mend them. */
START_TEST(a_flight_leaves_the_rest_of_the_screen_alone)
{
    /* It ends short of anything, so that no particles fly. */
    const Vector way[] = {{80, 80}, {30, 60}, {30, 20}};
    Pty *const pty = first_level_start((Launch){.remote = true});
    Emulator *const emulator = pty_emulator(pty);
    mouse_hold(pty, way, COUNT_OF(way));
    pty_wait_for_rest(pty);

    /* Half of the wall, and all to its right. Other rows may be erased to their blank ends. */
    emulator->watched = (VTermRect){.start_row = 9, .end_row = 15, .start_col = 40, .end_col = 80};
    mouse_release(pty, MOUSE_LEFT);
    pty_wait_for(pty, "fast-forward");
    pty_wait_for_absence(pty, "fast-forward");
    ck_assert_int_eq(emulator->watched_writes, 0);

    pty_type(pty, PTY_CTRL_L);
    pty_wait_until(pty, has_written_watched_cells, NULL, "a redraw, which shows that writes count");
    pty_quit(pty);
}
END_TEST

#ifdef __linux__

enum {
    RESIDENT_KILOBYTES_MAX = 6 * 1024, /* of which SQLite takes two */
    IDLE_RESTS = 3,
    IDLE_TRIES = 10,
};

/* What follows `field` in the kernel's account of the game's process, as a number. */
static long process_figure(const Pty *pty, const char *field)
{
    Scratch folder;
    (void)snprintf(folder.path, sizeof folder.path, "/proc/%ld", (long)pty_process(pty));
    char *const status = scratch_read(&folder, "status");
    const char *const line = strstr(status, field);
    ck_assert_ptr_nonnull(line);
    const long figure = strtol(line + strlen(field), NULL, 10);
    free(status);
    return figure;
}

/* A process that spins is switched out too, but against its will. */
static long switches(const Pty *pty)
{
    return process_figure(pty, "\nvoluntary_ctxt_switches:") +
           process_figure(pty, "\nnonvoluntary_ctxt_switches:");
}

/* Allows for timers left from what came before, but not for one that repeats. */
static void assert_falls_asleep(Pty *pty)
{
    int quiet_rests = 0;
    for (int i = 0; i < IDLE_TRIES + IDLE_RESTS && quiet_rests < IDLE_RESTS; i++) {
        const long before = switches(pty);
        pty_wait_for_rest(pty);
        quiet_rests = switches(pty) == before ? quiet_rests + 1 : 0;
    }
    if (quiet_rests < IDLE_RESTS) {
        pty_fail(pty, "the game keeps waking");
    }
}

START_TEST(the_menu_sleeps)
{
    Pty *const pty = pty_start((Launch){.silent = _i == 1});
    pty_wait_for(pty, "quit");
    assert_falls_asleep(pty);
    pty_quit(pty);
}
END_TEST

START_TEST(a_game_on_a_shared_folder_sleeps_once_the_others_have_gone)
{
    const Scratch shared = scratch_create();
    Pty *const watcher = pty_start((Launch){.arguments = {"watch", "--scores-dir", shared.path}});
    pty_wait_for(watcher, "Nobody is playing");
    Pty *const player = pty_start((Launch){.arguments = {"flap", "--scores-dir", shared.path}});
    pty_wait_for(watcher, "is about to start");
    pty_close(player);
    pty_wait_for(watcher, "Nobody is playing");
    assert_falls_asleep(watcher);
    pty_quit(watcher);
    scratch_remove(&shared);
}
END_TEST

START_TEST(the_lobby_and_a_room_sleep_once_the_others_have_gone)
{
    const Scratch shared = scratch_create();
    const Launch lobby = {.arguments = {"lobby", "--scores-dir", shared.path}};
    const Launch room = {.arguments = {"flap", "--together", "--scores-dir", shared.path}};
    Pty *const pty = pty_start(_i == 0 ? lobby : room);
    pty_wait_for(pty, _i == 0 ? "Nobody else" : "wait for others");
    Pty *const other = pty_start(room);
    pty_wait_for(pty, _i == 0 ? "in a flap race" : "when you are ready");
    pty_quit(other);
    pty_wait_for(pty, _i == 0 ? "Nobody else" : "wait for others");
    assert_falls_asleep(pty);
    pty_quit(pty);
    scratch_remove(&shared);
}
END_TEST

START_TEST(a_level_sleeps_when_ready_paused_and_cleared)
{
    Pty *const pty = first_level_start((Launch){0});
    assert_falls_asleep(pty);
    first_level_fly_round(pty);
    pty_type(pty, "p");
    pty_wait_for(pty, "Paused");
    assert_falls_asleep(pty);
    pty_type(pty, "pf");
    pty_wait_for(pty, "Cleared");
    assert_falls_asleep(pty);
    pty_quit(pty);
}
END_TEST

START_TEST(a_score_game_sleeps_when_ready_and_over)
{
    Pty *const pty = pty_start((Launch){.arguments = {"flap"}, .remote = true});
    pty_wait_for(pty, "quit");
    assert_falls_asleep(pty);
    pty_type(pty, " ");
    pty_wait_for(pty, "Game over");
    assert_falls_asleep(pty);
    pty_quit(pty);
}
END_TEST

/* The tables have entries to check, and then a save has to wait for a lock. */
START_TEST(a_game_sleeps_once_its_results_are_checked_and_saved)
{
    const Scratch home = scratch_create();
    const Scratch data = scratch_at(&home, "data/swerve");
    home_copy_sample("release-2/home", &data);
    Pty *const pty = pty_start((Launch){.home = &home});
    mouse_click_on(pty, "Scores");
    pty_wait_for(pty, " 1  ada");
    assert_falls_asleep(pty);
    pty_type(pty, "q");
    pty_wait_for(pty, "Settings");
    mouse_click_on(pty, "Flap");
    mouse_click_on(pty, "Classic");
    pty_wait_for(pty, "to start");
    sqlite3 *const lock = home_lock(&data);
    pty_type(pty, " ");
    pty_wait_for(pty, "has locked");
    sqlite3_close(lock);
    assert_falls_asleep(pty);
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

/* A sanitizer's own memory dwarfs the game's. */
#ifndef IS_SANITIZED
START_TEST(a_level_is_played_in_little_memory)
{
    Pty *const pty = first_level_start((Launch){.remote = _i});
    first_level_fly_round(pty);
    pty_wait_for(pty, "Cleared");
    const long peak = process_figure(pty, "\nVmHWM:");
    printf("peak resident size: %ld kB\n", peak);
    ck_assert_int_lt(peak, RESIDENT_KILOBYTES_MAX);
    pty_quit(pty);
}
END_TEST
#endif

#endif

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_flight_leaves_the_rest_of_the_screen_alone);
#ifdef __linux__
    tcase_add_loop_test(tests, the_menu_sleeps, 0, 2);
    tcase_add_test(tests, a_game_on_a_shared_folder_sleeps_once_the_others_have_gone);
    tcase_add_loop_test(tests, the_lobby_and_a_room_sleep_once_the_others_have_gone, 0, 2);
    tcase_add_test(tests, a_level_sleeps_when_ready_paused_and_cleared);
    tcase_add_test(tests, a_score_game_sleeps_when_ready_and_over);
    tcase_add_test(tests, a_game_sleeps_once_its_results_are_checked_and_saved);
#ifndef IS_SANITIZED
    tcase_add_loop_test(tests, a_level_is_played_in_little_memory, 0, 2);
#endif
#endif
}
