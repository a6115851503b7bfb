/* The ways to draw other than one plain drag, in the real program. */
#include "base/memory.h"
#include "support/mouse.h"
#include "support/suite.h"

#define FAST_FORWARD "f"
#define SHIFT_UP "\033[1;2A"
#define SHIFT_RIGHT "\033[1;2C"
#define SHIFT_LEFT "\033[1;2D"

static const Vector ROUND[] = {{80, 80}, {56, 44}, {80, 10}};

static Pty *start_first_level(void)
{
    Pty *const pty = pty_start((Launch){.arguments = {"arrow", "--level", "1"}});
    pty_wait_for(pty, "Press here");
    return pty;
}

static void quit_once_cleared(Pty *pty)
{
    pty_type(pty, FAST_FORWARD);
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
}

START_TEST(the_first_level_says_what_to_do)
{
    Pty *const pty = start_first_level();
    mouse_hold(pty, ROUND, COUNT_OF(ROUND));
    pty_wait_for_absence(pty, "Press here");
    pty_wait_for(pty, "Let go here");
    mouse_release(pty, MOUSE_LEFT);
    quit_once_cleared(pty);
}
END_TEST

START_TEST(keys_alone_clear_a_level)
{
    static const char *const KEYS[] = {
        SHIFT_LEFT PTY_LEFT SHIFT_UP SHIFT_UP " " SHIFT_UP SHIFT_UP PTY_UP SHIFT_RIGHT PTY_RIGHT,
        "HhKK KKkLl",
        "AaWW DD " PTY_BACKSPACE "WWwDd",
    };
    Pty *const pty = start_first_level();
    pty_type(pty, KEYS[_i]);
    pty_type(pty, PTY_ENTER);
    quit_once_cleared(pty);
}
END_TEST

START_TEST(a_pin_is_nudged_after_a_crash)
{
    Pty *const pty = start_first_level();
    pty_type(pty, "KKh KKkl" PTY_ENTER);
    pty_wait_for(pty, "Crashed");
    pty_type(pty, "\tHH" PTY_ENTER);
    quit_once_cleared(pty);
}
END_TEST

START_TEST(clicks_alone_clear_a_level)
{
    Pty *const pty = start_first_level();
    mouse_click(pty, mouse_spot(pty, ROUND[1]));
    mouse_click(pty, mouse_spot(pty, (Vector){80, 44}));
    mouse_click_on(pty, "unpin");
    mouse_click(pty, mouse_spot(pty, ROUND[2]));
    mouse_click_on(pty, "launch");
    quit_once_cleared(pty);
}
END_TEST

START_TEST(a_resize_in_mid_stroke_holds_the_line_and_costs_no_try)
{
    static const Spot SIZES[] = {{200, 60}, {60, 18}};
    Pty *const pty = start_first_level();
    mouse_hold(pty, ROUND, 2);
    pty_wait_for_absence(pty, "Press here");
    pty_resize(pty, SIZES[_i].column, SIZES[_i].row);
    pty_wait_for_rest(pty);
    mouse_sweep(pty, mouse_spot(pty, ROUND[1]), mouse_spot(pty, (Vector){80, 44})); /* the wall */
    mouse_release(pty, MOUSE_LEFT);
    mouse_click(pty, mouse_spot(pty, ROUND[2]));
    pty_type(pty, PTY_ENTER);
    quit_once_cleared(pty);
}
END_TEST

START_TEST(a_key_aborts_a_flight)
{
    const Vector wander[] = {{80, 80}, {8, 80}, {8, 8}, {40, 8}, {40, 70}, {150, 70}, {80, 10}};
    Pty *const pty = start_first_level();
    mouse_drag(pty, wander, COUNT_OF(wander));
    pty_type(pty, " ");
    pty_wait_for(pty, "try 2");
    mouse_drag(pty, ROUND, COUNT_OF(ROUND));
    quit_once_cleared(pty);
}
END_TEST

START_TEST(one_hop_is_echoed_to_the_goal)
{
    const Vector hop[] = {{11, 70}, {19, 46}, {33, 38}, {47, 46}, {57, 70}};
    Pty *const pty = pty_start((Launch){.arguments = {"arrow", "--level", "33"}});
    pty_wait_for(pty, "The line repeats");
    mouse_drag(pty, hop, COUNT_OF(hop));
    quit_once_cleared(pty);
}
END_TEST

START_TEST(a_flock_must_miss_each_other)
{
    const Vector falling[] = {{13, 14}, {147, 78}};
    const Vector rising[] = {{13, 78}, {147, 14}};
    const Vector late[] = {{13, 78}, {25, 46}, {81, 46}, {147, 14}};
    Pty *const pty = pty_start((Launch){.arguments = {"arrow", "--level", "41"}});
    pty_wait_for(pty, "Draw for each arrow");
    mouse_drag(pty, falling, COUNT_OF(falling));
    pty_wait_for(pty, "Draw the next line");
    mouse_drag(pty, rising, COUNT_OF(rising));
    pty_type(pty, FAST_FORWARD);
    pty_wait_for(pty, "hit another arrow");
    mouse_drag(pty, late, COUNT_OF(late));
    mouse_click_on(pty, "Enter launch");
    quit_once_cleared(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_level_says_what_to_do);
    tcase_add_loop_test(tests, keys_alone_clear_a_level, 0, 3);
    tcase_add_test(tests, a_pin_is_nudged_after_a_crash);
    tcase_add_test(tests, clicks_alone_clear_a_level);
    tcase_add_loop_test(tests, a_resize_in_mid_stroke_holds_the_line_and_costs_no_try, 0, 2);
    tcase_add_test(tests, a_key_aborts_a_flight);
    tcase_add_test(tests, one_hop_is_echoed_to_the_goal);
    tcase_add_test(tests, a_flock_must_miss_each_other);
}
