#include "games/kit/ghost_name.h"

#include "base/text.h"

enum {
    NAME_SIZE = 11 /* bytes: more would hide the game */
};

const Role ROLE_GHOST = {147, 98, HUE_MAGENTA, WEIGHT_NORMAL, '.'};

void ghost_name_draw(Canvas *canvas, Vector at, double gap, const char *name)
{
    char start[NAME_SIZE];
    text_format(start, sizeof start, "%s", name);
    const double half = text_width(start) * CELL_DOTS_ACROSS / canvas_scale(canvas) / 2;
    const bool has_room = at.x - gap - 2 * half >= canvas_camera(canvas).corner.x;
    at.x += has_room ? -(gap + half) : gap + half;
    canvas_label(canvas, at, start, (Style){.ink = &ROLE_GHOST});
}
