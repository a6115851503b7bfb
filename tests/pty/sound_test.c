/* What a round of the real program sounds like. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sound/synthesizer.h"
#include "support/listen.h"
#include "support/pty.h"
#include "support/suite.h"

enum {
    HEARD_MAX = 10 * SAMPLE_RATE
};

static bool has_heard(Pty *pty, const void *cue)
{
    FILE *const file = fopen(scratch_at(pty_home(pty), "heard").path, "rb");
    if (file == NULL) {
        return false;
    }
    int16_t *const samples = memory_zeroed(HEARD_MAX, sizeof *samples);
    const size_t count = fread(samples, sizeof *samples, HEARD_MAX, file);
    const bool is_found = listen_finds(*(const Cue *)cue, samples, count);
    free(samples);
    fclose(file);
    return is_found;
}

static bool has_rung(Pty *pty, const void *context)
{
    (void)context;
    return pty_emulator(pty)->bells > 0;
}

static Pty *play_a_round(const Scratch *home, const char *variable)
{
    listen_install(home, "paplay", "echo noise; echo noise >&2; exec cat >heard");
    Buffer path = {0};
    buffer_print(&path, "PATH=%s", home->path);
    Pty *const pty = pty_start((Launch){.home = home,
                                        .arguments = {"snake", "--sound", "audio"},
                                        .environment = {buffer_text(&path), variable}});
    buffer_release(&path);
    pty_wait_for(pty, "Snake");
    pty_type(pty, " ");
    pty_wait_for(pty, "Game over");
    return pty;
}

START_TEST(a_round_is_heard_through_the_player_and_not_the_terminal)
{
    const Scratch home = scratch_create();
    Pty *const pty = play_a_round(&home, NULL);
    pty_wait_for_rest(pty);
    pty_wait_until(pty, has_heard, &(Cue){CUE_START}, "the start");
    pty_wait_until(pty, has_heard, &(Cue){CUE_CRASH}, "the crash");
    ck_assert_int_eq(pty_emulator(pty)->bells, 0);
    ck_assert_ptr_null(strstr(buffer_text(&pty_emulator(pty)->received), "noise"));
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(over_ssh_the_bell_rings_instead)
{
    const Scratch home = scratch_create();
    Pty *const pty = play_a_round(&home, "SSH_TTY=/dev/pts/0");
    pty_wait_until(pty, has_rung, NULL, "the bell");
    pty_quit(pty);
    ck_assert(!scratch_has(&home, "heard"));
    scratch_remove(&home);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_round_is_heard_through_the_player_and_not_the_terminal);
    tcase_add_test(tests, over_ssh_the_bell_rings_instead);
}
