/* Traffic in the real program: the first jet is landed by a drag, by taps and by keys. */
#include "support/mouse.h"
#include "support/suite.h"

static const Vector JET = {10, 64}; /* near enough to where the first one waits */

static Pty *start_ready(void)
{
    Pty *const pty = pty_start((Launch){.arguments = {"traffic", "--seed", "1"}});
    pty_wait_for(pty, "click to start");
    pty_wait_for(pty, "Drag the jet");
    return pty;
}

static void see_it_land(Pty *pty)
{
    pty_wait_for_absence(pty, "the jet");
    mouse_click_on(pty, "fast-forward");
    pty_wait_for(pty, "Landed 1");
    pty_quit(pty);
}

START_TEST(a_drag_starts_the_round_and_lands_it)
{
    Pty *const pty = start_ready();
    const Spot jet = mouse_spot(pty, JET);
    mouse_move(pty, jet);
    mouse_press(pty, MOUSE_LEFT);
    mouse_sweep(pty, jet, pty_wait_for(pty, "JETS"));
    mouse_release(pty, MOUSE_LEFT);
    see_it_land(pty);
}
END_TEST

START_TEST(taps_land_it)
{
    Pty *const pty = start_ready();
    mouse_move(pty, mouse_spot(pty, JET));
    mouse_press(pty, MOUSE_LEFT);
    mouse_release(pty, MOUSE_LEFT);
    pty_wait_for_absence(pty, "click to start");
    mouse_click_on(pty, "JETS");
    see_it_land(pty);
}
END_TEST

START_TEST(keys_land_it)
{
    Pty *const pty = start_ready();
    pty_type(pty, " ");
    pty_wait_for(pty, "Press Tab to pick the jet");
    pty_type(pty, "\t");
    pty_wait_for(pty, "Press Enter to land the jet");
    pty_type(pty, PTY_ENTER "f");
    pty_wait_for(pty, "Landed 1");
    pty_quit(pty);
}
END_TEST

START_TEST(m_goes_through_the_maps)
{
    static const char *const ideas[] = {"round them", "They drift", "opposite ends",
                                        "Drag each aircraft"};
    Pty *const pty = pty_start((Launch){.arguments = {"traffic"}});
    pty_wait_for(pty, "click to start");
    for (size_t i = 0; i < sizeof ideas / sizeof *ideas; i++) {
        pty_type(pty, "m");
        pty_wait_for(pty, ideas[i]);
    }
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_drag_starts_the_round_and_lands_it);
    tcase_add_test(tests, taps_land_it);
    tcase_add_test(tests, keys_land_it);
    tcase_add_test(tests, m_goes_through_the_maps);
}
