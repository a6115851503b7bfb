/* Drawing a round: the line ahead of each arrow, the trail behind it, and the ghosts. */
#include "games/arrow/view/view.h"

#include "base/memory.h"
#include "core/angle.h"
#include "games/arrow/view/palette.h"
#include "gfx/paint.h"

/* In stretches of trail. Each change of shade costs bytes in every frame, so there are only two. */
enum {
    GLOWING_AGE = 5,
    WARM_AGE = 14,
};

static const Role ROLE_WARM_TRAIL = {137, 180, HUE_YELLOW, WEIGHT_NORMAL, '+'};
static const Role ROLE_GHOST_FLIGHT = {147, 98, HUE_MAGENTA, WEIGHT_NORMAL, '.'};
static const Role ROLE_HARD_TRAIL = {167, 167, HUE_RED, WEIGHT_NORMAL, '+'};

static const Role *trail_role(const ArrowState *state, int arrow, int age)
{
    if (age < GLOWING_AGE || state->flight.phase == PHASE_WON) {
        return view_arrow_role(&state->level, arrow);
    }
    if (state->level.forbids_crossing) {
        return &ROLE_HARD_TRAIL;
    }
    return age < WARM_AGE && state->flight.arrow_count == 1 ? &ROLE_WARM_TRAIL : &ROLE_FAINT;
}

static void draw_trail(Canvas *canvas, const ArrowState *state, int arrow)
{
    const Trail *const trail = &state->flight.trails[arrow];
    for (int age = trail_count(trail) - 1; age >= 0; age--) {
        const Segment stretch = trail_stretch(trail, age);
        paint_line(canvas, stretch.from, stretch.to, brush_dots(trail_role(state, arrow, age)));
    }
    if (state->flight.ticks > 0) {
        paint_line(canvas, trail_end(trail), state->flight.arrows[arrow].at,
                   brush_dots(trail_role(state, arrow, 0)));
    }
}

/* Whether an arrow can ever be anywhere but on its line as drawn. */
static bool can_stray(const Level *level)
{
    return level->echoes || level_count(level, ELEMENT_NODRAW) > 0 ||
           level_count(level, ELEMENT_MIRROR) > 0 || level_count(level, ELEMENT_PORTAL) > 0;
}

static void draw_way_ahead(Canvas *canvas, const ArrowState *state, int arrow)
{
    const Level *const level = &state->level;
    const Flyer *const flyer = &state->flight.arrows[arrow];
    const Path *const path = &state->plan.paths[arrow];
    const Role *const role =
        state->flight.phase == PHASE_PLAYING ? view_line_role(level, arrow) : &ROLE_FAINT;
    if (flyer->mode == FLYER_HOME) {
        return;
    }
    if (can_stray(level)) {
        Forecast forecast;
        forecast_make(&forecast, level, arrow, path);
        view_way_ahead(canvas, path, &forecast, flyer->flown, role);
    } else {
        view_path(canvas, path, flyer->progress, role);
    }
}

static void draw_ghost(Canvas *canvas, Ghost ghost)
{
    const Flight *const flight = &((const ArrowState *)ghost.state)->flight;
    const Vector lead = flight->arrows[0].at;
    const double row = CELL_DOTS_DOWN / canvas_scale(canvas);
    canvas_label(canvas, (Vector){lead.x, lead.y < row ? lead.y + row : lead.y - row}, ghost.name,
                 (Style){.ink = &ROLE_GHOST_FLIGHT});
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        const Flyer *const flyer = &flight->arrows[arrow];
        const Trail *const trail = &flight->trails[arrow];
        for (int age = 0; age < trail_count(trail) && age < WARM_AGE; age++) {
            paint_point(canvas, trail_stretch(trail, age).to, brush_dots(&ROLE_GHOST_FLIGHT));
        }
        if (palette_is_roomy(canvas)) {
            paint_ring(canvas, flyer->at, 2.5, brush_dots(&ROLE_GHOST_FLIGHT));
        }
        palette_badge(canvas, flyer->at, glyph_arrow(flyer->octant), &ROLE_GHOST_FLIGHT);
    }
}

void view_scene(const Scene *scene, Canvas *canvas)
{
    const ArrowState *const state = scene->state;
    view_ground(canvas, &state->level);
    for (int arrow = 0; arrow < state->flight.arrow_count; arrow++) {
        draw_way_ahead(canvas, state, arrow);
        draw_trail(canvas, state, arrow);
    }
    view_things(canvas, &state->level, &state->flight);
    for (int i = 0; i < scene->ghost_count; i++) {
        draw_ghost(canvas, scene->ghosts[i]);
    }
    view_arrows(canvas, &state->level, &state->flight);
}

void view_picture(Canvas *canvas)
{
    enum {
        SAMPLES = 24
    };
    const Vector goal = {142, 44};
    Vector previous = {4, 44};
    for (int i = 1; i <= SAMPLES; i++) {
        const double share = (double)i / SAMPLES;
        const Vector point = {4 + 120 * share, 44 - 36 * angle_sine(share * ANGLE_FULL_TURN)};
        paint_line(canvas, previous, point, brush_dots(&ROLE_ACCENT));
        previous = point;
    }
    const Element walls[] = {
        {.kind = ELEMENT_WALL, .values = {24, 44, 22, 44}},
        {.kind = ELEMENT_WALL, .values = {82, 0, 22, 44}},
    };
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        element_type(ELEMENT_WALL)->draw(&walls[i], (Moment){0}, canvas);
    }
    canvas_symbol(canvas, goal, U'◎', (Style){&ROLE_GOOD, NULL, ATTRIBUTE_BOLD});
    canvas_symbol(canvas, previous, U'→',
                  (Style){&ROLE_PLAYER, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
}
