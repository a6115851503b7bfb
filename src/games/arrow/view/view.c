/* Drawing a round: the way ahead of each arrow, and the wake and the trail behind it. */
#include "games/arrow/view/view.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/elements/palette.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

/* In stretches of trail. Each change of shade costs bytes in every frame, so there are only two. */
enum {
    BOLD_AGE = 7,
    TINTED_AGE = 16,
};
enum {
    LAUNCH_TICKS = TICKS_PER_SECOND / 3
};
#define LAUNCH_RADIUS 14.0 /* that the ring from a launch grows to */

static const Role ROLE_TINTED_TRAIL = {137, 111, HUE_YELLOW, WEIGHT_NORMAL, '+'};
static const Role ROLE_DEADLY_TRAIL = {167, 167, HUE_RED, WEIGHT_NORMAL, '+'};

static const Role *old_trail_role(const Canvas *canvas, const ArrowState *state, int age)
{
    if (state->level.forbids_crossing) {
        return &ROLE_DEADLY_TRAIL;
    }
    const bool is_tinted =
        age < TINTED_AGE && state->flight.arrow_count == 1 && view_shows_wakes(canvas);
    return is_tinted ? &ROLE_TINTED_TRAIL : &ROLE_FAINT;
}

static void draw_trail(Canvas *canvas, const ArrowState *state, int arrow)
{
    const Flight *const flight = &state->flight;
    const Trail *const trail = &flight->trails[arrow];
    const Role *const role = view_arrow_role(&state->level, arrow);
    for (int age = trail_count(trail) - 1; age >= 0; age--) {
        const Segment stretch = trail_stretch(trail, age);
        if ((age < BOLD_AGE && view_shows_wakes(canvas)) || flight->phase == PHASE_WON) {
            path_view_draw_chord(canvas, stretch.from, stretch.to, role);
        } else {
            paint_line(canvas, stretch.from, stretch.to,
                       brush_dots(old_trail_role(canvas, state, age)));
        }
    }
    if (flight->ticks > 0 && (view_shows_wakes(canvas) || flight->phase == PHASE_WON)) {
        path_view_draw_chord(canvas, trail_end(trail), flight->arrows[arrow].at, role);
    }
}

/* A ring that spreads from each start, quickly at first, and takes the eye there. */
static void draw_launch(Canvas *canvas, const ArrowState *state)
{
    const Flight *const flight = &state->flight;
    if (flight->phase != PHASE_PLAYING || flight->ticks >= LAUNCH_TICKS ||
        !canvas_shows_motion(canvas)) {
        return;
    }
    const double radius = LAUNCH_RADIUS * sqrt((double)flight->ticks / LAUNCH_TICKS);
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        paint_ring(canvas, level_start(&state->level, arrow), radius,
                   brush_dots(view_arrow_role(&state->level, arrow)));
    }
}

/* The player sees no more of what is coming than they did before the launch. */
static void draw_ways_ahead(Canvas *canvas, const ArrowState *state, const Controls *controls)
{
    const Level *const level = &state->level;
    const bool is_flying = state->flight.phase == PHASE_PLAYING;
    /* A replay of one arrow's crash must not show the others' whole courses. */
    const int for_others = state->flight.arrow_count > 1 ? HORIZON_LEAST : HORIZON_NONE;
    const int earned = controls != NULL ? controls_horizon(controls) : for_others;
    const bool needs_forecast =
        is_flying && (level->echoes || level_has_coasts(level) ||
                      (controls != NULL && earned != HORIZON_NONE && forecast_needs_timing(level)));
    Forecast forecast;
    if (needs_forecast) {
        forecast_make(&forecast, level, &state->plan, int_max(earned, state->flight.ticks));
    }
    for (int arrow = 0; arrow < state->flight.arrow_count; arrow++) {
        const Flyer *const flyer = &state->flight.arrows[arrow];
        const Path *const path = &state->plan.paths[arrow];
        const Role *const role = view_line_role(level, arrow);
        if (flyer->mode == FLYER_HOME) {
            continue;
        }
        if (needs_forecast) {
            course_draw(canvas, &state->plan, &forecast, arrow, flyer->flown, role);
        } else if (is_flying) {
            path_view_draw_bold(canvas, path, flyer->progress, path_length(path), role);
        } else {
            course_draw_dotted(canvas, path, 0, path_length(path), &ROLE_MUTED);
        }
    }
}

/* A round that is not being planned: in flight, at its end or in a replay. */
static void draw_flight(const Scene *scene, Canvas *canvas)
{
    const ArrowState *const state = scene->state;
    const Flight *const flight = &state->flight;
    const Scenery *const scenery = scenery_choose(&state->level, scene->chapter);
    scenery_draw(scenery, &state->level, canvas);
    view_ground(canvas, &state->level);
    ghost_draw_flying(scene, canvas);
    draw_launch(canvas, state);
    draw_ways_ahead(canvas, state, scene->controls);
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        draw_trail(canvas, state, arrow);
    }
    const LossLabels losses = loss_draw_stretches(scene, canvas);
    view_instant(canvas, &state->level,
                 (LevelInstant){.scenery = scenery,
                                .moment = flight_moment(flight),
                                .is_taken = flight->is_taken,
                                .flight = flight,
                                .settling = scene->settling});
    loss_draw_labels(&losses, canvas);
    ghost_draw_names(scene, canvas);
}

/* A level's idea speaks of top and bottom as they are on an upright plane. */
static void orient_idea(const Controls *controls, const Canvas *canvas, Caption *caption)
{
    const char *const idea = controls->briefing.idea;
    if (idea != NULL && strcmp(caption->advice, idea) == 0 && canvas_is_turned(canvas)) {
        text_format(caption->advice, sizeof caption->advice,
                    "%s (The level is turned: its top is on the left.)", idea);
    }
}

void arrow_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const ArrowState *const state = scene->state;
    if (scene->controls != NULL && state->flight.phase == PHASE_READY) {
        planning_show(scene, canvas, caption);
        orient_idea(scene->controls, canvas, caption);
        return;
    }
    draw_flight(scene, canvas);
    arrow_caption(scene, NULL, caption);
}

void view_preview(Canvas *canvas, const Level *level, int chapter)
{
    const Scenery *const scenery = scenery_choose(level, chapter);
    scenery_draw(scenery, level, canvas);
    view_ground(canvas, level);
    view_instant(canvas, level, (LevelInstant){.scenery = scenery});
}

void view_picture(Canvas *canvas)
{
    static const Vector LINE[] = {{4, 80},  {10, 44}, {20, 22}, {36, 14},
                                  {52, 22}, {62, 42}, {80, 50}};
    static const Box WALLS[] = {{29, 44, 22, 44}, {87, 0, 73, 14}};
    for (size_t i = 1; i < COUNT_OF(LINE); i++) {
        paint_capsule(canvas, (Segment){LINE[i - 1], LINE[i]}, 4, brush_dots(&ROLE_ACCENT));
    }
    for (size_t i = 0; i < COUNT_OF(WALLS); i++) {
        paint_box(canvas, WALLS[i], brush_solid(&scenery_of_chapter(1)->rim));
    }
    /* Blocks make a sharp point only along the middle of half a row. */
    const Vector dart = canvas_cells_from(canvas, canvas_snap(canvas, (Vector){92, 46}), 0, 0.25);
    dart_paint(canvas, dart, (Vector){6.8, 0}, dart_role(0));
    if (!canvas_shows_solids(canvas)) {
        canvas_symbol(canvas, (Vector){dart.x + 16, dart.y}, '>',
                      (Style){dart_role(0), NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    }
    const Vector goal = canvas_snap(canvas, (Vector){143, dart.y});
    paint_disc(canvas, goal, 17, brush_solid(&ROLE_GOOD));
    canvas_symbol(canvas, goal, U'◎', (Style){.ink = &ROLE_GOOD});
}
