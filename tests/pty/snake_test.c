/* Snake in the real program, by keyboard alone and by mouse alone. The snake starts eastward and
 * cannot reverse, so it reaches the west wall only if two turns both apply. */
#include "base/memory.h"
#include "support/mouse.h"
#include "support/suite.h"

static void steer_by_arrows(Pty *pty)
{
    pty_type(pty, PTY_UP PTY_LEFT);
}

static void steer_by_letters(Pty *pty)
{
    pty_type(pty, " ka");
}

static void steer_by_one_drag(Pty *pty)
{
    const Vector way[] = {{141, 70}, {141, 58}, {129, 58}};
    mouse_drag(pty, way, COUNT_OF(way));
}

/* The row of the head, if that faces north; or else -1. */
static int northward_row(Pty *pty)
{
    const char *const head = pty_shows(pty, "/oo\\") ? "/oo\\" : "/OO\\";
    return pty_shows(pty, head) ? pty_wait_for(pty, head).row : -1;
}

static bool faces_north(Pty *pty, const void *context)
{
    (void)context;
    return northward_row(pty) >= 0;
}

static bool is_north_of(Pty *pty, const void *row)
{
    return faces_north(pty, NULL) && northward_row(pty) < *(const int *)row;
}

/* The spot is to the north of the first lane, and to the west of any second. */
static void steer_by_clicks(Pty *pty)
{
    const Spot spot = mouse_spot(pty, (Vector){9, 50});
    mouse_click(pty, spot);
    pty_wait_for_absence(pty, "click to start");
    mouse_click(pty, spot);
    pty_wait_until(pty, faces_north, NULL, "the first turn");
    /* A click counts as of the frame that the game believes was seen, which can be a little old. */
    const int row = northward_row(pty);
    pty_wait_until(pty, is_north_of, &row, "a step to the north");
    mouse_click(pty, spot);
}

static const struct {
    void (*steer)(Pty *pty);
    bool has_mouse;
} PLAYERS[] = {{steer_by_arrows, false},
               {steer_by_letters, false},
               {steer_by_one_drag, true},
               {steer_by_clicks, true}};

START_TEST(it_is_steered_into_the_west_wall_and_then_plays_again)
{
    Pty *const pty =
        pty_start((Launch){.arguments = {"snake", "--seed", "1", "--glyphs", "ascii"}});
    pty_wait_for(pty, "click to start");
    PLAYERS[_i].steer(pty);
    pty_wait_for(pty, "You ran into the wall.");
    pty_wait_for_rest(pty);
    ck_assert_int_le(pty_wait_for(pty, "XX").column, 4);
    if (PLAYERS[_i].has_mouse) {
        mouse_click_on(pty, "retry");
    } else {
        pty_type(pty, " ");
    }
    pty_wait_for_absence(pty, "Game over");
    pty_quit(pty);
}
END_TEST

START_TEST(the_maze_is_steered_alike_and_has_lives)
{
    Pty *const pty =
        pty_start((Launch){.arguments = {"snake", "--mode", "maze", "--glyphs", "ascii"}});
    pty_wait_for(pty, "Lives ###");
    if (_i == 0) {
        pty_type(pty, PTY_DOWN);
    } else {
        mouse_drag(pty, (const Vector[]){{141, 62}, {141, 78}}, 2);
    }
    pty_wait_for(pty, "Lives ##-");
    ck_assert_int_le(pty_wait_for(pty, "(XX)").column, 40);
    pty_quit(pty);
}
END_TEST

/* The pointer steers with no button down. Only a burst opens the mouth. */
START_TEST(the_arena_is_steered_and_has_bursts)
{
    Pty *const pty =
        pty_start((Launch){.arguments = {"snake", "--mode=arena", "--seed=1", "--glyphs=ascii"}});
    pty_wait_for(pty, "click to start");
    const Spot west = mouse_spot(pty, (Vector){3, 50});
    if (_i == 0) {
        pty_type(pty, PTY_LEFT);
    } else {
        mouse_click(pty, mouse_spot(pty, (Vector){150, 56}));
        pty_wait_for(pty, "Space burst");
        mouse_move(pty, west);
    }
    pty_wait_for(pty, "<oo)");
    if (_i == 0) {
        pty_type(pty, " ");
    } else {
        mouse_click(pty, west);
    }
    pty_wait_for(pty, ">oo)");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_is_steered_into_the_west_wall_and_then_plays_again, 0,
                        (int)COUNT_OF(PLAYERS));
    tcase_add_loop_test(tests, the_maze_is_steered_alike_and_has_lives, 0, 2);
    tcase_add_loop_test(tests, the_arena_is_steered_and_has_bursts, 0, 2);
}
