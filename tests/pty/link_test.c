/* The real program on a link that stalls or lags: the terminal stops answering for a while. Track
 * is played, as its arrow circles for as long as it is left alone. */
#include <stdlib.h>
#include <string.h>

#include "round/replay.h"
#include "support/pty.h"
#include "support/suite.h"

#define TICK_LABEL "B/s  tick "

enum {
    UNSEEN_TICKS = 3, /* fewer than the frames that may go unanswered */
    TRIES = 20,
};

static int tick_shown(Pty *pty)
{
    const char *const label = strstr(pty_screen(pty), TICK_LABEL);
    return label != NULL ? (int)strtol(label + strlen(TICK_LABEL), NULL, 10) : -1;
}

static bool shows_tick(Pty *pty, const void *tick)
{
    return tick_shown(pty) >= *(const int *)tick;
}

static void wait_for_ticks(Pty *pty, int count)
{
    pty_wait_until(pty, shows_tick, &(int){tick_shown(pty) + count}, "the round to go on");
}

static Pty *start_circling(Launch launch)
{
    launch.arguments[0] = "track";
    launch.arguments[1] = "--record=replay";
    Pty *const pty = pty_start(launch);
    pty_wait_for(pty, "click to start");
    pty_type(pty, "i");
    pty_wait_for(pty, TICK_LABEL "0");
    pty_type(pty, " ");
    wait_for_ticks(pty, 10);
    return pty;
}

START_TEST(a_stall_pauses_the_game_and_play_goes_on_after_it)
{
    Pty *const pty = start_circling((Launch){.remote = _i});
    ck_assert(!pty_shows(pty, "? ms round trip"));
    pty_emulator(pty)->silent = true;
    pty_wait_for(pty, "Paused");
    pty_emulator(pty)->silent = false;
    pty_type(pty, "p");
    pty_wait_for_absence(pty, "Paused");
    wait_for_ticks(pty, 3 * TICKS_PER_SECOND / 2);
    pty_quit(pty);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_no_stall)
{
    Pty *const pty = start_circling((Launch){.silent = true});
    ck_assert(pty_shows(pty, "? ms round trip"));
    wait_for_ticks(pty, 3 * TICKS_PER_SECOND);
    pty_quit(pty);
}
END_TEST

START_TEST(the_game_can_be_quit_during_a_stall)
{
    Pty *const pty = start_circling((Launch){0});
    pty_emulator(pty)->silent = true;
    pty_wait_for(pty, "Paused");
    pty_quit(pty);
}
END_TEST

/* Taps at every look. Only a round that has ended is recorded. */
static bool has_tapped_to_the_end(Pty *pty, const void *context)
{
    (void)context;
    pty_type(pty, " ");
    return scratch_has(pty_home(pty), "replay");
}

/* Taps once frames have gone unanswered, and returns how many ticks after the last one that was
 * answered the replay has the tap. */
static int lateness_of_a_tap(const char *variable)
{
    Pty *const pty = start_circling((Launch){.environment = {variable}, .remote = true});
    const int answered = tick_shown(pty);
    pty_emulator(pty)->silent = true;
    wait_for_ticks(pty, UNSEEN_TICKS);
    pty_emulator(pty)->silent = false;
    pty_wait_until(pty, has_tapped_to_the_end, NULL, "the end of the round");

    char *const text = scratch_read(pty_home(pty), "replay");
    Replay replay;
    Error error;
    ck_assert_msg(replay_open(&replay, text, &error), "%s", error.cause);
    const int lateness = replay.record.command_ticks[1] - answered;
    replay_release(&replay);
    free(text);
    pty_quit(pty);
    return lateness;
}

/* A busy machine may hold the key up for longer than a round can be rewound, hence the tries. */
START_TEST(a_key_applies_at_the_last_frame_that_was_answered)
{
    int lateness = lateness_of_a_tap(NULL);
    for (int i = 1; i < TRIES && lateness != 0; i++) {
        lateness = lateness_of_a_tap(NULL);
    }
    ck_assert_int_eq(lateness, 0);
}
END_TEST

START_TEST(without_rewinding_a_key_applies_when_it_arrives)
{
    ck_assert_int_ge(lateness_of_a_tap("SWERVE_REWIND=0"), UNSEEN_TICKS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_stall_pauses_the_game_and_play_goes_on_after_it, 0, 2);
    tcase_add_test(tests, a_terminal_that_never_answers_is_no_stall);
    tcase_add_test(tests, the_game_can_be_quit_during_a_stall);
    tcase_add_test(tests, a_key_applies_at_the_last_frame_that_was_answered);
    tcase_add_test(tests, without_rewinding_a_key_applies_when_it_arrives);
}
