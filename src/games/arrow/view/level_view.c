/* Drawing a level's elements, each by its own type. */
#include "games/arrow/view/view.h"

#include "games/arrow/elements/palette.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

const Role *view_arrow_role(const Level *level, int arrow)
{
    return dart_role(level_arrow_letter(level, arrow));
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

static void draw_walls(Canvas *canvas, const Level *level, const Scenery *scenery)
{
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->draw_rim != NULL) {
            type->draw_rim(&level->elements[i], &scenery->rim, canvas);
        }
    }
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->draw_inside != NULL) {
            type->draw_inside(&level->elements[i], &scenery->inside, canvas);
        }
    }
}

static Moment moment_of(LevelInstant instant, int element)
{
    const bool is_met = instant.met != NULL && instant.met[element].seconds > 0;
    return is_met ? instant.met[element] : instant.moment;
}

static void draw_depth(Canvas *canvas, const Level *level, LevelInstant instant, Depth depth)
{
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->depth == depth && type->draw != NULL &&
            !(instant.is_taken != NULL && instant.is_taken[i])) {
            type->draw(&level->elements[i], moment_of(instant, i), canvas);
        }
    }
}

void view_instant(Canvas *canvas, const Level *level, LevelInstant instant)
{
    draw_depth(canvas, level, instant, DEPTH_FLOOR);
    draw_walls(canvas, level, instant.scenery);
    draw_depth(canvas, level, instant, DEPTH_MOVING);
    draw_depth(canvas, level, instant, DEPTH_TOKEN);
    for (int i = 0; instant.met != NULL && i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->draw_state != NULL) {
            type->draw_state(&level->elements[i], moment_of(instant, i), canvas);
        }
    }
}

void view_arrows(Canvas *canvas, const Level *level, const Flight *flight)
{
    if (flight == NULL) {
        draw_depth(canvas, level, (LevelInstant){0}, DEPTH_ARROW);
        return;
    }
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        const Flyer *const flyer = &flight->arrows[arrow];
        if (flight->phase == PHASE_LOST && arrow == flight->culprit) {
            continue;
        }
        dart_draw(canvas, flyer->at, flyer->heading, flyer->octant, flyer->letter);
    }
    if (flight->phase == PHASE_LOST) {
        view_crash(canvas, flight->arrows[flight->culprit].at, &ROLE_DANGER);
    }
}

void view_path(Canvas *canvas, const Path *path, double from, const Role *role)
{
    path_view_draw(canvas, path, from, path_length(path), role);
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
