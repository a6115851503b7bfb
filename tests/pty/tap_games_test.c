/* Track and flap in the real program, by keyboard alone and by mouse alone. */
#include "base/memory.h"
#include "support/mouse.h"
#include "support/suite.h"

typedef void Gesture(Pty *pty);

static void press_space(Pty *pty)
{
    pty_type(pty, " ");
}

static void press_up(Pty *pty)
{
    pty_type(pty, PTY_UP);
}

/* Away from any card, where a click is nothing but a tap. */
static void click_the_plane(Pty *pty)
{
    mouse_click(pty, mouse_spot(pty, (Vector){150, 70}));
}

static void press_r(Pty *pty)
{
    pty_type(pty, "r");
}

static void click_retry(Pty *pty)
{
    mouse_click_on(pty, "retry");
}

static const struct {
    Gesture *tap;
    Gesture *retry;
} PLAYERS[] = {{press_space, press_space}, {press_up, press_r}, {click_the_plane, click_retry}};

static bool has_moved_on(Pty *pty, const void *received)
{
    return pty_shows(pty, "Game over") ||
           pty_emulator(pty)->received.length > *(const size_t *)received;
}

static void tap_until_over(Pty *pty, Gesture *tap)
{
    while (!pty_shows(pty, "Game over")) {
        const size_t received = pty_emulator(pty)->received.length;
        tap(pty);
        pty_wait_until(pty, has_moved_on, &received, "the next frame");
    }
}

/* Taps as fast as frames come, to the end of one round, and then plays another. */
static void play_two_rounds(const char *game, int player, const char *ending)
{
    Pty *const pty = pty_start((Launch){.arguments = {game, "--seed", "1"}});
    pty_wait_for(pty, "click to start");
    for (int round = 0; round < 2; round++) {
        tap_until_over(pty, PLAYERS[player].tap);
        pty_wait_for(pty, ending);
        pty_wait_for_rest(pty);
        PLAYERS[player].retry(pty);
        pty_wait_for_absence(pty, "Game over");
    }
    pty_quit(pty);
}

/* Left alone, the bird would hit the ground long before the first pipe. */
START_TEST(taps_hold_the_bird_up_until_it_meets_a_pipe)
{
    play_two_rounds("flap", _i, "You hit a pipe");
}
END_TEST

/* Left alone, the arrow would circle for ever. */
START_TEST(a_tap_lets_the_arrow_go)
{
    play_two_rounds("track", _i, "Game over");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, taps_hold_the_bird_up_until_it_meets_a_pipe, 0,
                        (int)COUNT_OF(PLAYERS));
    tcase_add_loop_test(tests, a_tap_lets_the_arrow_go, 0, (int)COUNT_OF(PLAYERS));
}
