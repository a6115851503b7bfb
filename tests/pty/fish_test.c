/* Fish in the real program, by keyboard alone and by mouse alone. The player keeps to the west of
 * the pond, and each test is over long before a shark could cross from the east. */
#include <string.h>

#include "core/collide.h"
#include "support/mouse.h"
#include "support/suite.h"
#include "term/escapes.h"

enum {
    GOLD = 220 /* the player's colour */
};

static const Vector START = {80, 70};
static const Vector HIGH = {36, 22};
static const Vector LOW = {20, 66};

static bool is_gold(Pty *pty, int column, int row)
{
    VTermScreenCell cell;
    const VTermScreen *const screen = vterm_obtain_screen(pty_emulator(pty)->vterm);
    return vterm_screen_get_cell(screen, (VTermPos){.row = row, .col = column}, &cell) != 0 &&
           VTERM_COLOR_IS_INDEXED(&cell.bg) && cell.bg.indexed.idx == GOLD;
}

static bool has_player_in(Pty *pty, const void *context)
{
    const Box *const box = context;
    const Spot first = mouse_spot(pty, (Vector){box->x, box->y});
    const Spot last = mouse_spot(pty, (Vector){box->x + box->width, box->y + box->height});
    for (int row = first.row; row <= last.row; row++) {
        for (int column = first.column; column <= last.column; column++) {
            if (is_gold(pty, column, row)) {
                return true;
            }
        }
    }
    return false;
}

static void wait_for_player_in(Pty *pty, Box box)
{
    pty_wait_until(pty, has_player_in, &box, "the fish to arrive");
}

static void wait_for_player_at(Pty *pty, Vector point)
{
    wait_for_player_in(pty, box_grown((Box){point.x, point.y, 0, 0}, 4));
}

static Pty *start_ready(void)
{
    Pty *const pty = pty_start((Launch){.arguments = {"fish", "--seed", "1"}});
    pty_wait_for(pty, "click to start");
    return pty;
}

static bool reports_moves(Pty *pty, const void *context)
{
    (void)context;
    return pty_emulator(pty)->modes[MODE_MOVES];
}

/* A click on the fish starts the round and leaves it where it is. */
static Pty *start_by_mouse(void)
{
    Pty *const pty = start_ready();
    mouse_click(pty, mouse_spot(pty, START));
    pty_wait_for_absence(pty, "click to start");
    pty_wait_until(pty, reports_moves, NULL, "a request for bare moves");
    return pty;
}

static Pty *start_without_bare_moves(void)
{
    Pty *const pty = start_by_mouse();
    static const char ONLY_DRAGS[] = ESCAPE_MOVES_OFF ESCAPE_DRAGS_ON;
    emulator_feed(pty_emulator(pty), ONLY_DRAGS, strlen(ONLY_DRAGS));
    ck_assert(!reports_moves(pty, NULL));
    return pty;
}

START_TEST(keys_alone_steer_it_and_start_again)
{
    Pty *const pty = start_ready();
    pty_type(pty, PTY_LEFT);
    wait_for_player_in(pty, (Box){0, 0, 12, 87});
    pty_type(pty, "w");
    wait_for_player_in(pty, (Box){0, 0, 30, 12});
    pty_type(pty, "r");
    wait_for_player_at(pty, START);
    pty_quit(pty);
}
END_TEST

START_TEST(it_follows_the_bare_pointer_and_a_click_starts_again)
{
    Pty *const pty = start_by_mouse();
    mouse_move(pty, mouse_spot(pty, HIGH));
    wait_for_player_at(pty, HIGH);
    mouse_move(pty, mouse_spot(pty, LOW));
    wait_for_player_at(pty, LOW);
    mouse_click_on(pty, "restart");
    wait_for_player_at(pty, START);
    pty_quit(pty);
}
END_TEST

START_TEST(it_follows_clicks_where_no_bare_moves_are_reported)
{
    Pty *const pty = start_without_bare_moves();
    mouse_click(pty, mouse_spot(pty, HIGH));
    wait_for_player_at(pty, HIGH);
    mouse_click(pty, mouse_spot(pty, LOW));
    wait_for_player_at(pty, LOW);
    pty_quit(pty);
}
END_TEST

START_TEST(it_follows_a_drag_where_no_bare_moves_are_reported)
{
    Pty *const pty = start_without_bare_moves();
    mouse_hold(pty, (Vector[]){START, HIGH}, 2);
    wait_for_player_at(pty, HIGH);
    mouse_sweep(pty, mouse_spot(pty, HIGH), mouse_spot(pty, LOW));
    wait_for_player_at(pty, LOW);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_alone_steer_it_and_start_again);
    tcase_add_test(tests, it_follows_the_bare_pointer_and_a_click_starts_again);
    tcase_add_test(tests, it_follows_clicks_where_no_bare_moves_are_reported);
    tcase_add_test(tests, it_follows_a_drag_where_no_bare_moves_are_reported);
}
