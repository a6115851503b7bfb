/* Drawing a level's elements, each by its own type, and the lines that run among them. */
#include "games/arrow/view/view.h"

#include "core/scalar.h"
#include "games/arrow/view/palette.h"
#include "games/kit/path_view.h"
#include "gfx/paint.h"

#define DASH_SHARE 0.3

const Role *view_arrow_role(const Level *level, int arrow)
{
    return palette_letter_role(level_arrow_letter(level, arrow), &ROLE_PLAYER);
}

const Role *view_line_role(const Level *level, int arrow)
{
    return palette_letter_role(level_arrow_letter(level, arrow), &ROLE_ACCENT);
}

/* Zones have nothing but a guide, and go first, as their tint would hide the others. */
static void draw_guides(Canvas *canvas, const Level *level, bool of_zones)
{
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->draw_guide != NULL && (type->draw == NULL) == of_zones) {
            type->draw_guide(&level->elements[i], canvas);
        }
    }
}

void view_ground(Canvas *canvas, const Level *level)
{
    draw_guides(canvas, level, true);
    if (palette_shows_detail(canvas)) {
        draw_guides(canvas, level, false);
    }
}

static void draw_depth(Canvas *canvas, const Level *level, const Flight *flight, Depth depth)
{
    const Moment moment = flight != NULL ? flight_moment(flight) : (Moment){0};
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->depth == depth && type->draw != NULL &&
            !(flight != NULL && flight->is_taken[i])) {
            type->draw(&level->elements[i], moment, canvas);
        }
    }
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->depth == depth && type->draw_inside != NULL) {
            type->draw_inside(&level->elements[i], canvas);
        }
    }
}

void view_things(Canvas *canvas, const Level *level, const Flight *flight)
{
    for (Depth depth = DEPTH_FLOOR; depth < DEPTH_ARROW; depth++) {
        draw_depth(canvas, level, flight, depth);
    }
}

void view_arrows(Canvas *canvas, const Level *level, const Flight *flight)
{
    if (flight == NULL) {
        draw_depth(canvas, level, NULL, DEPTH_ARROW);
        return;
    }
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        const Flyer *const flyer = &flight->arrows[arrow];
        if (flight->phase == PHASE_LOST && arrow == flight->culprit) {
            continue;
        }
        palette_arrow(canvas, flyer->at, flyer->heading, flyer->octant, flyer->letter);
    }
    if (flight->phase == PHASE_LOST) {
        view_crash(canvas, flight->arrows[flight->culprit].at, &ROLE_DANGER);
    }
}

void view_forecasts(Canvas *canvas, const Level *level, Moment moment)
{
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->draw_forecast != NULL) {
            type->draw_forecast(&level->elements[i], moment, canvas);
        }
    }
}

void view_path(Canvas *canvas, const Path *path, double from, const Role *role)
{
    path_view_draw(canvas, path, from, path_length(path), role);
}

/* The last mark of the run that follows the line without a break from mark `first`. */
static int end_of_run(const Forecast *forecast, int first)
{
    int last = first;
    while (last + 1 < forecast->count && forecast->marks[last].kind == MARK_LINE &&
           forecast->marks[last + 1].kind == MARK_LINE && !forecast->marks[last + 1].follows_jump) {
        last++;
    }
    return last;
}

/* Dots, or dashes where there is room, tell a coast or an echo from the line itself. */
static void draw_stray(Canvas *canvas, Vector from, Vector to, const Role *role)
{
    if (palette_is_roomy(canvas)) {
        paint_line(canvas, from, vector_mix(from, to, DASH_SHARE), brush_dots(role));
    } else {
        paint_point(canvas, to, brush_dots(role));
    }
}

void view_way_ahead(Canvas *canvas, const Path *path, const Forecast *forecast, double flown,
                    const Role *role)
{
    const Mark *const marks = forecast->marks;
    int first = 0;
    while (first < forecast->count && marks[first].flown < flown) {
        first++;
    }
    while (first + 1 < forecast->count) {
        const int last = end_of_run(forecast, first);
        if (last > first) {
            path_view_draw(canvas, path, marks[first].progress, marks[last].progress, role);
        } else if (!marks[first + 1].follows_jump) {
            draw_stray(canvas, marks[first].at, marks[first + 1].at, role);
        }
        first = int_max(last, first + 1);
    }
}

void view_forecast(Canvas *canvas, const Path *path, const Forecast *forecast, const Role *role)
{
    view_path(canvas, path, 0, forecast->strays ? &ROLE_FAINT : role);
    if (forecast->strays) {
        view_way_ahead(canvas, path, forecast, 0, role);
    }
}

void view_crash(Canvas *canvas, Vector at, const Role *role)
{
    if (palette_is_roomy(canvas)) {
        for (int side = -1; side <= 1; side += 2) {
            const Segment stroke = {{at.x - 2, at.y - 2 * side}, {at.x + 2, at.y + 2 * side}};
            paint_capsule(canvas, stroke, 0.5, brush_solid(role));
        }
    }
    palette_badge(canvas, box_nearest(box_grown(PLANE_BOX, -0.1), at), U'✕', role);
}
