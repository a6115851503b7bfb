/* A phone: a small screen, where a tap is a click with no drag and a swipe is the wheel. */
#include "base/memory.h"
#include "support/mouse.h"
#include "support/suite.h"

static const Spot SIZES[] = {{40, 14}, {50, 40}};

static Pty *start_phone(int size)
{
    return pty_start((Launch){.columns = SIZES[size].column, .rows = SIZES[size].row});
}

START_TEST(taps_alone_clear_a_level)
{
    static const Vector PINS[] = {{58, 58}, {58, 30}, {80, 10}};
    Pty *const pty = start_phone(_i);
    mouse_click_on(pty, "Arrow");
    mouse_click_on(pty, "Campaign");
    pty_wait_for(pty, "1 · First bend");
    for (size_t i = 0; i < COUNT_OF(PINS); i++) {
        mouse_click(pty, mouse_spot(pty, PINS[i]));
    }
    mouse_click_on(pty, "launch");
    pty_wait_for(pty, "Cleared");
    mouse_click_on(pty, "next level");
    pty_wait_for(pty, "2 · Slalom");
    pty_quit(pty);
}
END_TEST

static void swipe_to_the_end(Pty *pty)
{
    for (int i = 0; i < 40; i++) {
        mouse_press(pty, MOUSE_WHEEL_DOWN);
    }
    pty_wait_for_rest(pty);
}

START_TEST(swipes_scroll_a_list)
{
    Pty *const pty = start_phone(0);
    mouse_click_on(pty, "Settings");
    pty_wait_for(pty, "Glyphs");
    swipe_to_the_end(pty);
    mouse_click_on(pty, "Keys");
    pty_wait_for(pty, "confirm");
    ck_assert(!pty_shows(pty, "Reset all"));
    swipe_to_the_end(pty);
    pty_wait_for(pty, "Reset all");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, taps_alone_clear_a_level, 0, (int)COUNT_OF(SIZES));
    tcase_add_test(tests, swipes_scroll_a_list);
}
