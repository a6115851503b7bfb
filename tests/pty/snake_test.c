/* Snake in the real program, by keyboard alone and by mouse alone. Left to itself the snake hits
 * the east wall, so where it dies shows which turns it took. */
#include "base/memory.h"
#include "support/mouse.h"
#include "support/suite.h"

/* Starts a round and turns north; then, if asked, west. */
typedef void Steering(Pty *pty, bool turns_west);

static void steer_by_arrows(Pty *pty, bool turns_west)
{
    pty_type(pty, turns_west ? PTY_UP PTY_LEFT : PTY_UP);
}

static void steer_by_letters(Pty *pty, bool turns_west)
{
    pty_type(pty, turns_west ? " wa" : " k");
}

static void steer_by_one_drag(Pty *pty, bool turns_west)
{
    const Vector way[] = {{141, 70}, {141, 58}, {129, 58}};
    mouse_drag(pty, way, turns_west ? 3 : 2);
}

static bool faces_north(Pty *pty, const void *context)
{
    (void)context;
    return pty_shows(pty, "/oo\\") || pty_shows(pty, "/OO\\");
}

/* The spot is to the north of the first lane, and to the west of any second. */
static void steer_by_clicks(Pty *pty, bool turns_west)
{
    const Spot spot = mouse_spot(pty, (Vector){9, 50});
    mouse_click(pty, spot);
    pty_wait_for_absence(pty, "click to start");
    mouse_click(pty, spot);
    if (turns_west) {
        pty_wait_until(pty, faces_north, NULL, "the first turn");
        mouse_click(pty, spot);
    }
}

static const struct {
    Steering *steer;
    bool has_mouse;
} PLAYERS[] = {{steer_by_arrows, false},
               {steer_by_letters, false},
               {steer_by_one_drag, true},
               {steer_by_clicks, true}};

/* Plays a round to its end, and returns where the head lies. */
static Spot play(Pty *pty, int player, bool turns_west)
{
    PLAYERS[player].steer(pty, turns_west);
    pty_wait_for(pty, "You ran into the wall.");
    pty_wait_for_rest(pty);
    return pty_wait_for(pty, "XX");
}

START_TEST(it_is_steered_into_the_north_wall_and_then_the_west)
{
    Pty *const pty =
        pty_start((Launch){.arguments = {"snake", "--seed", "1", "--glyphs", "ascii"}});
    pty_wait_for(pty, "click to start");
    ck_assert_int_le(play(pty, _i, false).row, 3);
    if (PLAYERS[_i].has_mouse) {
        mouse_click_on(pty, "restart");
    } else {
        pty_type(pty, "r");
    }
    pty_wait_for(pty, "click to start");
    ck_assert_int_le(play(pty, _i, true).column, 4);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_is_steered_into_the_north_wall_and_then_the_west, 0,
                        (int)COUNT_OF(PLAYERS));
}
