/* The real program in a terminal that has kitty's keyboard protocol. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "support/pty.h"
#include "support/suite.h"

static bool has_pushes(Pty *pty, const void *count)
{
    const Emulator *const emulator = pty_emulator(pty);
    return emulator->key_pushes == *(const int *)count &&
           strstr(buffer_text(&emulator->received), "\033[>31u\033[?u") != NULL;
}

static Pty *start(Launch launch)
{
    launch.key_flags = 31;
    Pty *const pty = pty_start(launch);
    pty_wait_until(pty, has_pushes, &(int){1}, "the protocol");
    return pty;
}

START_TEST(the_flags_are_popped_however_the_game_ends)
{
    static const char *const KEYS[] = {"\033[113;;113u\033[113;1:3u", "\033[99;5u", "\033[92;5u"};
    static const int STATUSES[] = {0, 0, LAUNCH_SIGNALLED + SIGQUIT, LAUNCH_SIGNALLED + SIGSEGV};
    Pty *const pty = start((Launch){.arguments = {"fish"}});
    if (_i < 3) {
        pty_type(pty, KEYS[_i]);
    } else {
        pty_signal(pty, SIGSEGV);
    }
    ck_assert_int_eq(pty_wait_for_exit(pty), STATUSES[_i]);
    pty_assert_restored(pty);
    pty_assert_no_stray_input(pty);
    pty_close(pty);
}
END_TEST

START_TEST(the_flags_are_popped_while_the_game_is_suspended)
{
    Pty *const pty = start((Launch){0});
    pty_type(pty, "\033[122;5u");
    pty_wait_for_stop(pty);
    pty_assert_restored(pty);
    pty_assert_no_stray_input(pty);
    pty_resume(pty);
    pty_wait_until(pty, has_pushes, &(int){1}, "the protocol again");
    pty_quit(pty);
}
END_TEST

START_TEST(a_terminal_with_only_a_part_of_the_protocol_goes_without)
{
    Pty *const pty = pty_start((Launch){.key_flags = 1});
    pty_wait_until(pty, has_pushes, &(int){0}, "the flags to be popped");
    pty_quit(pty);
}
END_TEST

/* Were either a second `?`, help would close again. */
START_TEST(neither_a_repeat_nor_a_release_is_a_command)
{
    Pty *const pty = start((Launch){.arguments = {"fish"}});
    pty_type(pty, "\033[47:63;2;63u\033[47:63;2:2;63u\033[47;1:3u\033[116;;116u");
    pty_wait_for(pty, "Theme:");
    ck_assert(pty_shows(pty, "Eat smaller fish"));
    pty_quit(pty);
}
END_TEST

/* Each frame is followed by a query. Only the first few can have begun before `start`. */
static bool has_ticked_since(Pty *pty, const void *start)
{
    int frames = 0;
    const char *rest = buffer_text(&pty_emulator(pty)->received) + *(const size_t *)start;
    for (; (rest = strstr(rest, "\033[5n")) != NULL; rest++) {
        frames++;
    }
    return frames > 8;
}

START_TEST(a_release_reaches_the_fish)
{
    const Scratch home = scratch_create();
    Pty *const pty = start((Launch){.home = &home, .arguments = {"fish", "--record", "replay"}});
    pty_wait_for(pty, "click to start");
    pty_type(pty, PTY_LEFT);
    pty_wait_for_absence(pty, "click to start");
    pty_type(pty, PTY_UP "\033[1;1:3D");
    const size_t sent = pty_emulator(pty)->received.length;
    pty_wait_until(pty, has_ticked_since, &sent, "the round to go on");
    pty_quit(pty);
    char *const replay = scratch_read(&home, "replay");
    ck_assert_msg(strstr(replay, " 2 -1 -1") != NULL && strstr(replay, " 2 0 -1\n") != NULL, "%s",
                  replay);
    free(replay);
    scratch_remove(&home);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_flags_are_popped_however_the_game_ends, 0, 4);
    tcase_add_test(tests, the_flags_are_popped_while_the_game_is_suspended);
    tcase_add_test(tests, a_terminal_with_only_a_part_of_the_protocol_goes_without);
    tcase_add_test(tests, neither_a_repeat_nor_a_release_is_a_command);
    tcase_add_test(tests, a_release_reaches_the_fish);
}
