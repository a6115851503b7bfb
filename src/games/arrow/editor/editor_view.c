#include "games/arrow/editor/editor.h"

#include "core/scalar.h"
#include "games/arrow/view/view.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

enum {
    GUIDE_SPACING = 8
};

static const Role ROLE_GUIDE = {237, 252, HUE_PLAIN, WEIGHT_FAINT, '.'};

static void draw_guides(Canvas *canvas)
{
    for (int y = GUIDE_SPACING; y < PLANE_HEIGHT; y += GUIDE_SPACING) {
        for (int x = GUIDE_SPACING; x < PLANE_WIDTH; x += GUIDE_SPACING) {
            paint_point(canvas, (Vector){x, y}, brush_dots(&ROLE_GUIDE));
        }
    }
}

static void draw_solution(const Editor *editor, Canvas *canvas)
{
    if (!editor_has_flight(editor)) {
        return;
    }
    const Role *const role = editor->health == HEALTH_SOLVED ? &ROLE_MUTED : &ROLE_FAINT;
    for (int arrow = 0; arrow < editor->flight.arrow_count; arrow++) {
        /* A line longer than any ink or par is a scribble, and slow to draw. */
        const Path *const path = &editor->plan.paths[arrow];
        path_view_draw(canvas, path, 0, real_min(path_length(path), LEVEL_LENGTH_MAX), role);
    }
}

/* A point on the plane's far edge is drawn in the last cell rather than lost. */
static void draw_mark(Canvas *canvas, Vector at, Glyph glyph, const Role *role)
{
    canvas_symbol(canvas, box_nearest(box_grown(PLANE_BOX, -0.5), at), glyph,
                  (Style){role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
}

/* Things go on moving after the flight has ended, or with none. */
static void draw_instant(const Editor *editor, Canvas *canvas)
{
    const Level *const level = &editor->level;
    const bool is_flown = editor->shown_ticks > 0 && editor_has_flight(editor);
    const LevelInstant instant = {
        .scenery = scenery_choose(level, 0),
        .moment = {editor->shown_ticks * TICK_SECONDS, editor->shown.keys},
        .is_taken = editor->shown.is_taken,
        .flight = is_flown ? &editor->shown : NULL,
    };
    view_instant(canvas, level, instant);
}

void editor_draw(const Editor *editor, Canvas *canvas)
{
    const Level *const level = &editor->level;
    if (editor->snaps && canvas_look(canvas)->has_palette) {
        draw_guides(canvas);
    }
    view_ground(canvas, level);
    draw_solution(editor, canvas);
    draw_instant(editor, canvas);
    if (segment_length(editor->gap) > 0) {
        draw_mark(canvas, vector_mix(editor->gap.from, editor->gap.to, 0.5), '!', &ROLE_PRIZE);
    }
    if (editor->health == HEALTH_BROKEN) {
        view_crash(canvas, editor->flight.arrows[editor->flight.culprit].at, &ROLE_DANGER);
    }

    const Element *const element = editor_selected(editor);
    if (element != NULL && grip_count(element) == 0) {
        const Vector gap = {2 * CELL_DOTS_ACROSS / canvas_scale(canvas), 0};
        draw_mark(canvas, vector_subtract(element_position(element), gap), '[', &ROLE_ACCENT);
        draw_mark(canvas, vector_add(element_position(element), gap), ']', &ROLE_ACCENT);
    }
    for (int grip = 0; element != NULL && grip < grip_count(element); grip++) {
        draw_mark(canvas, grip_position(element, grip), U'○', &ROLE_ACCENT);
    }
    draw_mark(canvas, editor->cursor, editor->is_holding ? U'●' : '+', &ROLE_TEXT);
}
