#include "ui/widgets/plane_layout.h"

#include <limits.h>

#include "base/text.h"
#include "core/collide.h"
#include "core/scalar.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/widgets.h"

Fitting layout_fitting(const Mode *mode)
{
    return mode->scrolls ? FITTING_RESHAPE : FITTING_TURN;
}

PlaneLayout layout_for(const Grid *grid, Fitting fitting)
{
    const Look *const look = &grid->look;
    const int columns = grid->columns;
    const int rows = grid->rows;
    const Viewport tall = viewport_fit(look, (Area){0, 1, columns, rows - 1});
    if (rows < STANDARD_ROWS && tall.area.height == rows - 1) {
        return (PlaneLayout){tall, false};
    }
    const Viewport upright = viewport_fit(look, (Area){0, 1, columns, rows - 2});
    const Viewport filled =
        viewport_fill(look, (Area){0, 1, columns, rows - 1 - KEY_ROWS_MAX}, fitting);
    return (PlaneLayout){filled.scale.x > upright.scale.x ? filled : upright, true};
}

int layout_key_rows(PlaneLayout layout, const Frame *frame)
{
    const Area plane = layout.viewport.area;
    return int_min(frame->grid.rows - plane.row - plane.height, KEY_ROWS_MAX);
}

PlaneLayout layout_with_key_row(const Frame *frame, Fitting fitting)
{
    const int key_rows = frame_is_narrow(frame) ? 2 : 1;
    const Area room = {0, 1, frame->grid.columns, frame->grid.rows - 1 - key_rows};
    return (PlaneLayout){viewport_fill(&frame->grid.look, room, fitting), true};
}

/* The point of the view under a cell, or the nearest one to it. */
static Vector point_under(Viewport viewport, int column, int row)
{
    return box_nearest(box_grown(viewport.view, -1), viewport_point(viewport, column, row));
}

static Action action_on_plane(Viewport viewport, Action action)
{
    static const Action turned[ACTION_COUNT] = {[ACTION_UP] = ACTION_RIGHT,
                                                [ACTION_RIGHT] = ACTION_DOWN,
                                                [ACTION_DOWN] = ACTION_LEFT,
                                                [ACTION_LEFT] = ACTION_UP};
    return viewport.is_turned && turned[action] != ACTION_NONE ? turned[action] : action;
}

Input layout_input(PlaneLayout layout, const Event *event)
{
    return (Input){
        .kind = event->kind == EVENT_RESIZE ? EVENT_AWAY : event->kind,
        .action = action_on_plane(layout.viewport, event->action),
        .reports_release = event->reports_release,
        .is_shifted = event->is_shifted,
        .button = event->button,
        .at = point_under(layout.viewport, event->column, event->row),
        .cell = viewport_cell_size(layout.viewport),
        .cropping = 1 - layout.viewport.view.width / PLANE_WIDTH,
    };
}

void layout_begin(PlaneLayout layout, Frame *frame)
{
    widget_border_around(frame, layout.viewport.area);
    canvas_begin(frame->canvas, &frame->grid, layout.viewport);
}

Caption layout_draw(PlaneLayout layout, Frame *frame, const Mode *mode, const Scene *scene,
                    const Particles *particles)
{
    layout_begin(layout, frame);
    Caption caption = {0};
    mode->show(scene, frame->canvas, &caption);
    particles_draw(particles, frame->canvas);
    canvas_finish(frame->canvas);
    return caption;
}

/* How much writing over `area` would hide. A highlighted symbol, such as the player's, counts for
 * most, and a backdrop for nothing. Writing that is not the canvas's counts as text. */
static int cost_of_covering(const Frame *frame, Area area)
{
    int cost = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        const int column = area.column + i % area.width;
        const int row = area.row + i / area.width;
        const Cell *const cell = grid_cell(&frame->grid, column, row);
        const Role *const role = canvas_role_at(frame->canvas, column, row);
        const bool is_written = cell->glyph != ' ';
        const bool is_block = cell->glyph >= U'▀' && cell->glyph <= U'▟';
        const int prominence = role_prominence(role == NULL && is_written ? &ROLE_TEXT : role);
        const bool is_highlighted = is_written && !is_block && cell->attributes & ATTRIBUTE_REVERSE;
        cost += is_highlighted ? area.width * prominence : prominence;
    }
    return cost;
}

void layout_advise(PlaneLayout layout, Frame *frame, const char *advice, Style style)
{
    if (frame->is_covered) {
        return;
    }
    Grid *const grid = &frame->grid;
    const Area plane = layout.viewport.area;
    const Area body = frame_body(frame);
    const int below = int_min(plane.row + plane.height, body.row + body.height);
    const int width = prose_width(advice, plane.width - 2) + 2;
    const int height = int_min(prose_height(advice, width - 2), plane.height);
    Area best = {plane.column + (plane.width - width) / 2, below, width, height};
    if (below + height > body.row + body.height || frame->has_notice) {
        const int columns[] = {best.column, plane.column, plane.column + plane.width - width};
        int least = INT_MAX;
        for (int i = frame->has_notice ? 3 : 0; i < 6; i++) {
            const Area place = {columns[i % 3], i < 3 ? below - height : plane.row, width, height};
            const int cost = cost_of_covering(frame, place);
            best = cost < least ? place : best;
            least = cost < least ? cost : least;
        }
    }
    grid_cover(grid, best, style);
    prose_draw_centred(frame, (Area){best.column + 1, best.row, width - 2, height}, advice, style);
}

void layout_announce(PlaneLayout layout, Frame *frame, const Caption *caption, bool is_won)
{
    const char *const verdict = caption->verdict != NULL ? caption->verdict : "Game over";
    char words[192];
    text_format(words, sizeof words, "%s · %s", verdict, caption->advice);
    const Role *const role = is_won ? &ROLE_GOOD : &ROLE_DANGER;
    layout_advise(layout, frame, *caption->advice != '\0' ? words : verdict,
                  (Style){role, NULL, ATTRIBUTE_REVERSE});
}

void layout_show_effects(const Effects *effects, Particles *particles, Services *services)
{
    for (size_t i = 0; i < effects->count; i++) {
        const Effect effect = effects->items[i];
        services->cues |= 1U << effect.cue;
        if (!services->settings.reduces_motion) {
            particles_throw(particles, effect.cue, effect.at, effect.points);
        }
    }
}
