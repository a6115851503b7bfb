/* Drawing a level's elements, each by its own type. */
#include "games/arrow/view/view.h"

#include "core/scalar.h"
#include "games/arrow/elements/palette.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

/* On the routes of what moves: more would crowd the level. */
enum {
    BEADS_IN_ALL = 16,
    BEADS_MAX = 8, /* for one thing */
};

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

static bool is_met(LevelInstant instant, int element)
{
    return instant.met != NULL && instant.met[element].seconds > 0;
}

static Moment moment_of(LevelInstant instant, int element)
{
    return is_met(instant, element) ? instant.met[element] : instant.moment;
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
    const int movers = level_count(level, ELEMENT_PATROL) + level_count(level, ELEMENT_ROTOR);
    const int beads = int_clamp(BEADS_IN_ALL / int_max(movers, 1), 1, BEADS_MAX);
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (instant.shows_beats && type->draw_beat != NULL && !is_met(instant, i)) {
            type->draw_beat(&level->elements[i], instant.moment, beads, canvas);
        } else if (instant.met != NULL && type->draw_state != NULL) {
            type->draw_state(&level->elements[i], moment_of(instant, i), canvas);
        }
    }
}

void view_starts(Canvas *canvas, const Level *level)
{
    draw_depth(canvas, level, (LevelInstant){0}, DEPTH_ARROW);
}

/* The middle of the goal that an arrow has reached at `at`. */
static Vector home_near(const Level *level, Vector at)
{
    Vector home = at;
    double least = HUGE_VAL;
    for (int i = 0; i < level_count(level, ELEMENT_GOAL); i++) {
        const Element *const goal = level_find(level, ELEMENT_GOAL, i);
        if (element_distance(goal, at, (Moment){0}) < least) {
            least = element_distance(goal, at, (Moment){0});
            home = element_position(goal);
        }
    }
    return home;
}

/* The rules stop an arrow at the rim of its goal, and the picture lets it glide on to the middle.
 */
static void draw_arrow(Canvas *canvas, const Level *level, const Flight *flight, int settling,
                       int arrow)
{
    const Flyer *const flyer = &flight->arrows[arrow];
    Vector at = flyer->at;
    if (flyer->mode == FLYER_HOME) {
        const int since_end = phase_is_over(flight->phase) ? SCENE_SETTLING_TICKS - settling : 0;
        const int ticks = flight->ticks - flight->arrivals[arrow] + since_end;
        const double left = 1 - real_min((double)ticks / SCENE_SETTLING_TICKS, 1);
        at = vector_mix(home_near(level, at), at, left * left);
    }
    if (flight->phase != PHASE_LOST || arrow != flight->culprit) {
        const Dart dart = {at, flyer->heading, flyer->octant, flyer->letter};
        dart_draw_body(canvas, dart);
        dart_draw_glyph(canvas, dart);
    }
}

void view_arrows(Canvas *canvas, const Level *level, const Flight *flight, int settling)
{
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        draw_arrow(canvas, level, flight, settling, arrow);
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
