/* Drawing a level's elements, each by its own type. */
#include "games/arrow/view/view.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/elements/palette.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

#define STEPS_A_SECOND 10.0

/* On the routes of what moves: more would crowd the level. */
enum {
    BEADS_IN_ALL = 16,
    BEADS_MAX = 10, /* for one thing */
};
#define PASSING_RANGE 4.0 /* units from where a thing can be, within which a line passes it */

const Role *view_arrow_role(const Level *level, int arrow)
{
    return dart_role(level_arrow_letter(level, arrow));
}

const Role *view_line_role(const Level *level, int arrow)
{
    return palette_letter_role(level_arrow_letter(level, arrow), &ROLE_ACCENT);
}

bool view_shows_wakes(const Canvas *canvas)
{
    return canvas_look(canvas)->cutback < CUTBACK_PARTICLES;
}

/* Zones have nothing but a guide, and go first, as their pattern would hide the others. */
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

/* A cell that is mostly wall can hold an arrow that misses the wall. The next cell shows it. */
static Vector off_walls(const Canvas *canvas, const Level *level, Vector at)
{
    const Vector middle = canvas_snap(canvas, at);
    const Vector off = canvas_way(canvas, vector_subtract(at, middle));
    const Vector places[] = {middle, canvas_cells_from(canvas, middle, 0, copysign(1, off.y)),
                             canvas_cells_from(canvas, middle, copysign(1, off.x), 0)};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        if (level_wall_clearance(level, (Segment){places[i], places[i]}) > -ARROW_RADIUS / 2) {
            return i == 0 ? at : places[i];
        }
    }
    return at;
}

/* The rules stop an arrow at its goal's rim, and the picture lets it glide on to the middle. */
static Dart dart_of(const Canvas *canvas, const Level *level, LevelInstant instant, int arrow)
{
    const Flight *const flight = instant.flight;
    const Flyer flyer = flight != NULL ? flight->arrows[arrow] : flyer_create(level, arrow);
    Vector at = flight != NULL ? off_walls(canvas, level, flyer.at) : canvas_snap(canvas, flyer.at);
    if (flight != NULL && flyer.mode == FLYER_HOME) {
        const int since_end =
            phase_is_over(flight->phase) ? SCENE_SETTLING_TICKS - instant.settling : 0;
        const int ticks = flight->ticks - flight->arrivals[arrow] + since_end;
        const double left = 1 - real_min((double)ticks / SCENE_SETTLING_TICKS, 1);
        at = vector_mix(home_near(level, at), at, left * left);
    }
    return (Dart){at, flyer.heading, flyer.octant, flyer.letter};
}

static bool has_crashed(const Flight *flight)
{
    return flight != NULL && flight->phase == PHASE_LOST;
}

static void draw_darts(Canvas *canvas, const Level *level, LevelInstant instant,
                       void (*draw)(Canvas *canvas, Dart dart))
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        if (!has_crashed(instant.flight) || arrow != instant.flight->culprit) {
            draw(canvas, dart_of(canvas, level, instant, arrow));
        }
    }
}

/* Whether an element is the first on its route, if it has one. The beads of several would mix. */
static bool leads(const Level *level, int index)
{
    const Element *const own = &level->elements[index];
    for (const Element *other = level->elements; other < own && own->route_count > 0; other++) {
        if (other->route_count == own->route_count &&
            vector_distance(element_position(other), element_position(own)) == 0 &&
            vector_distance(other->route[0], own->route[0]) == 0) {
            return false;
        }
    }
    return true;
}

/* When the arrow last passes an element, or else when it reaches the pen. */
static double seconds_at(const Element *element, const ArrowForecast *own)
{
    for (int i = own->count - 1; i >= 0;) {
        const Mark *const mark = &own->marks[i];
        const double range = element_range(element, (Segment){mark->at, mark->at});
        if (range < PASSING_RANGE) {
            return mark->moment.seconds;
        }
        i -= (int)(range / PASSING_RANGE); /* as marks lie closer together than that */
    }
    return own->at_pen.seconds;
}

void view_timing(Canvas *canvas, const Level *level, LevelInstant instant, const Forecast *forecast,
                 int arrow)
{
    int movers = 0;
    for (int i = 0; i < level->element_count; i++) {
        movers += element_type(level->elements[i].kind)->draw_beat != NULL &&
                  element_type(level->elements[i].kind)->draw_state == NULL && leads(level, i);
    }
    const int most = int_clamp(BEADS_IN_ALL / int_max(movers, 1), 1, BEADS_MAX);
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (forecast->horizon < HUGE_VAL && type->draw_beat != NULL && !is_met(instant, i) &&
            leads(level, i)) {
            const double focus = seconds_at(&level->elements[i], &forecast->arrows[arrow]);
            type->draw_beat(&level->elements[i], (Beats){instant.moment, focus, most}, canvas);
        } else if (instant.met != NULL && type->draw_state != NULL) {
            type->draw_state(&level->elements[i], moment_of(instant, i), canvas);
        }
    }
}

/* A badge takes the eye to each, and keeps the result from being written over it. */
static void mark_missed_gems(Canvas *canvas, const Level *level, const Flight *flight)
{
    for (int i = 0; flight->phase == PHASE_WON && i < level->element_count; i++) {
        if (level->elements[i].kind == ELEMENT_GEM && !flight->is_taken[i]) {
            palette_badge(canvas, element_position(&level->elements[i]), U'◆', &ROLE_PRIZE);
        }
    }
}

/* The nearest instant of those at which a very thin link is shown what moves. */
static LevelInstant stepped(LevelInstant instant)
{
    instant.moment.seconds = real_round(instant.moment.seconds * STEPS_A_SECOND) / STEPS_A_SECOND;
    return instant;
}

void view_instant(Canvas *canvas, const Level *level, LevelInstant instant)
{
    draw_depth(canvas, level, instant, DEPTH_FLOOR);
    /* On the thinnest links, an arrow in the air is its glyph alone. */
    const bool is_flying = instant.flight != NULL && instant.flight->phase == PHASE_PLAYING;
    if (!is_flying || canvas_shows_scenery(canvas)) {
        draw_darts(canvas, level, instant, dart_draw_body);
    }
    draw_walls(canvas, level, instant.scenery);
    draw_depth(canvas, level,
               is_flying && canvas_takes_long_steps(canvas) ? stepped(instant) : instant,
               DEPTH_MOVING);
    draw_depth(canvas, level, instant, DEPTH_TOKEN);
    if (instant.flight == NULL) {
        draw_depth(canvas, level, instant, DEPTH_ARROW);
        return;
    }
    mark_missed_gems(canvas, level, instant.flight);
    draw_darts(canvas, level, instant, dart_draw_glyph);
    if (has_crashed(instant.flight)) {
        view_crash(canvas, instant.flight->arrows[instant.flight->culprit].at, &ROLE_ALARM);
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
