#include "support/mouse.h"

#include <stdlib.h>

#include "core/scalar.h"
#include "ui/widgets/plane_layout.h"

Spot mouse_spot(Pty *pty, Vector point)
{
    int rows = 0;
    int columns = 0;
    vterm_get_size(pty_emulator(pty)->vterm, &rows, &columns);
    const Viewport viewport =
        layout_for(&(Grid){.columns = columns, .rows = rows}, FITTING_TURN).viewport;
    const Vector dots = viewport_to_dots(&viewport, point);
    return (Spot){viewport.area.column + (int)floor(dots.x / CELL_DOTS_ACROSS),
                  viewport.area.row + (int)floor(dots.y / CELL_DOTS_DOWN)};
}

void mouse_move(Pty *pty, Spot spot)
{
    vterm_mouse_move(pty_emulator(pty)->vterm, spot.row, spot.column, VTERM_MOD_NONE);
    pty_type(pty, "");
}

void mouse_press(Pty *pty, MouseButton button)
{
    vterm_mouse_button(pty_emulator(pty)->vterm, (int)button, true, VTERM_MOD_NONE);
    pty_type(pty, "");
}

void mouse_release(Pty *pty, MouseButton button)
{
    vterm_mouse_button(pty_emulator(pty)->vterm, (int)button, false, VTERM_MOD_NONE);
    pty_type(pty, "");
}

void mouse_click(Pty *pty, Spot spot)
{
    mouse_move(pty, spot);
    /* Sent as one, or the release could reach the shell after a press that quits. */
    vterm_mouse_button(pty_emulator(pty)->vterm, MOUSE_LEFT, true, VTERM_MOD_NONE);
    mouse_release(pty, MOUSE_LEFT);
}

void mouse_click_on(Pty *pty, const char *text)
{
    mouse_click(pty, pty_wait_for(pty, text));
}

void mouse_sweep(Pty *pty, Spot from, Spot to)
{
    const int across = to.column - from.column;
    const int down = to.row - from.row;
    const int steps = int_max(1, int_max(abs(across), abs(down)));
    for (int step = 0; step <= steps; step++) {
        const double share = (double)step / steps;
        mouse_move(pty, (Spot){from.column + (int)lround(across * share),
                               from.row + (int)lround(down * share)});
    }
}

void mouse_hold(Pty *pty, const Vector *points, size_t count)
{
    mouse_move(pty, mouse_spot(pty, points[0]));
    mouse_press(pty, MOUSE_LEFT);
    for (size_t i = 1; i < count; i++) {
        mouse_sweep(pty, mouse_spot(pty, points[i - 1]), mouse_spot(pty, points[i]));
    }
}

void mouse_drag(Pty *pty, const Vector *points, size_t count)
{
    mouse_hold(pty, points, count);
    mouse_release(pty, MOUSE_LEFT);
}
