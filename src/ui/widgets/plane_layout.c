#include "ui/widgets/plane_layout.h"

#include <limits.h>

#include "base/text.h"
#include "core/collide.h"
#include "ui/widgets/widgets.h"

enum {
    STANDARD_ROWS = 24
};

PlaneLayout layout_for(int columns, int rows)
{
    const Viewport tall = viewport_fit((Area){0, 1, columns, rows - 1});
    if (rows < STANDARD_ROWS && tall.area.height == rows - 1) {
        return (PlaneLayout){tall, false};
    }
    return (PlaneLayout){viewport_fit((Area){0, 1, columns, rows - 2}), true};
}

PlaneLayout layout_with_key_row(const Frame *frame)
{
    return (PlaneLayout){viewport_fit(frame_body(frame)), true};
}

Vector layout_point(PlaneLayout layout, int column, int row)
{
    return box_nearest(box_grown(PLANE_BOX, -1), viewport_point(layout.viewport, column, row));
}

void layout_begin(PlaneLayout layout, Frame *frame)
{
    const Area plane = layout.viewport.area;
    widget_border(frame, (Area){plane.column - 1, plane.row - 1, plane.width + 2, plane.height + 2},
                  STYLE_FAINT);
    canvas_begin(frame->canvas, &frame->grid, layout.viewport);
}

Caption layout_draw(PlaneLayout layout, Frame *frame, const Game *game, const Scene *scene,
                    const Particles *particles)
{
    layout_begin(layout, frame);
    game->draw(scene, frame->canvas);
    particles_draw(particles, frame->canvas);
    canvas_finish(frame->canvas);

    Caption caption = {0};
    game->caption(scene, &caption);
    return caption;
}

/* How much writing over `area` would hide. A symbol, such as the player's, counts for most. */
static int cost_of_covering(const Grid *grid, Area area)
{
    const Cell blank = grid_styled(grid, STYLE_PLAIN);
    int cost = 0;
    for (int column = area.column; column < area.column + area.width; column++) {
        const Cell *const cell = grid_cell(grid, column, area.row);
        const bool is_highlighted =
            cell->glyph != ' ' && (cell->attributes & ATTRIBUTE_REVERSE) != 0;
        cost += is_highlighted ? area.width : cell->glyph != ' ' || cell->paper != blank.paper;
    }
    return cost;
}

void layout_advise(PlaneLayout layout, Frame *frame, const char *advice, Style style)
{
    Grid *const grid = &frame->grid;
    const Area plane = layout.viewport.area;
    const int bottom = plane.row + plane.height - 1;
    const int width = text_width(advice) + 2;
    if (*advice == '\0' || width > plane.width) {
        return;
    }
    Area best = {plane.column + (plane.width - width) / 2, bottom + 1, width, 1};
    if (best.row >= grid->rows - 1) {
        const int columns[] = {best.column, plane.column, plane.column + plane.width - width};
        int least = INT_MAX;
        for (int i = 0; i < 6; i++) {
            const Area place = {columns[i % 3], i < 3 ? bottom : plane.row, width, 1};
            const int cost = cost_of_covering(grid, place);
            best = cost < least ? place : best;
            least = cost < least ? cost : least;
        }
    }
    grid_fill(grid, best, ' ', style);
    grid_write(grid, best.column + 1, best.row, advice, style);
}

void layout_announce(PlaneLayout layout, Frame *frame, const Caption *caption, bool is_won)
{
    const char *const verdict = caption->verdict != NULL ? caption->verdict : "Game over";
    char words[192];
    text_format(words, sizeof words, "%s · %s", verdict, caption->advice);
    const bool fits =
        *caption->advice != '\0' && text_width(words) + 2 <= layout.viewport.area.width;
    const Role *const role = is_won ? &ROLE_GOOD : &ROLE_DANGER;
    layout_advise(layout, frame, fits ? words : verdict, (Style){role, NULL, ATTRIBUTE_REVERSE});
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
