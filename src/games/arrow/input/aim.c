#include "games/arrow/input/aim.h"

#include "core/scalar.h"

/* In units. */
#define INSET 0.5           /* within a thing's reach, as a flight takes short cuts between ticks */
#define LANDMARK_MARGIN 4.0 /* beyond its reach: its outline, or where a coast is caught */
#define SHORT_MOST 10.0     /* from a goal, for a line that was meant to reach it */
#define SURE_HIT 0.05       /* the same, for a line that is left as it is */

/* A place that a line must pass through, as the stroke touched something there. */
typedef struct {
    int report;     /* of the stroke, at or just after `touched`; 0 for no stop */
    Vector touched; /* on the stroke */
    Vector at;      /* within reach of the thing */
} Stop;

static double gap_to(const Element *element, Segment sweep)
{
    return element_type(element->kind)->distance(element, sweep, (Moment){0});
}

/* Whether any of `thing` may be drawn in the cell round `point`. A gem's outline is a diamond,
 * which is given a dot more than its reach, from the middle of its cell. */
static bool is_drawn_in(const Element *thing, Vector point, Vector cell)
{
    const Vector centre = element_position(thing);
    if (!element_is_pickup(thing)) {
        return element_distance(thing,
                                box_nearest(box_about(point, cell.x / 2, cell.y / 2), centre),
                                (Moment){0}) < 0;
    }
    const double reach = -element_distance(thing, centre, (Moment){0});
    const double columns = fabs(real_floor((centre.x - point.x) / cell.x + 0.5));
    const double rows = fabs(real_floor((centre.y - point.y) / cell.y + 0.5));
    return real_max(columns - 0.5, 0) * cell.x + real_max(rows - 0.5, 0) * cell.y <
           reach + vector_least(cell) / 2 - SURE_HIT;
}

/* The place just within reach of `thing` that is nearest to `point`. */
static Vector place_within(const Element *thing, Vector point)
{
    const Vector way = vector_unit(vector_subtract(element_position(thing), point));
    return vector_advance(point, way,
                          real_max(element_distance(thing, point, (Moment){0}) + INSET, 0));
}

static bool is_clear(const Level *level, Vector from, Vector to)
{
    return level_wall_clearance(level, (Segment){from, to}) >= SURE_HIT;
}

/* An echo's line is a pattern, so it is not aimed at the goal. */
static const Element *goal_of(const Level *level, int arrow)
{
    return level->echoes ? NULL : level_goal(level, arrow);
}

Vector aim_point(const Level *level, int arrow, Vector point, Vector cell)
{
    for (int i = 0; i < level->element_count; i++) {
        const Element *const thing = &level->elements[i];
        if ((element_is_pickup(thing) || thing == goal_of(level, arrow)) &&
            element_distance(thing, point, (Moment){0}) > -SURE_HIT &&
            is_drawn_in(thing, point, cell) && is_clear(level, point, place_within(thing, point))) {
            return place_within(thing, point);
        }
    }
    return point;
}

/* Whether the line comes within reach of `thing`. */
static bool reaches(const Path *path, const Element *thing)
{
    for (int i = 0; i < path->count; i++) {
        const Vector middle = path_piece_point(path, i, 0.5);
        if (gap_to(thing, (Segment){path_piece_point(path, i, 0), middle}) < -SURE_HIT ||
            gap_to(thing, (Segment){middle, path_piece_point(path, i, 1)}) < -SURE_HIT) {
            return true;
        }
    }
    return false;
}

/* Of the places where the stroke touches `thing`, from report `first` on, the nearest to it. */
static Stop find_stop(const Level *level, const Stroke *stroke, int first, const Element *thing)
{
    Stop stop = {0};
    const Vector centre = element_position(thing);
    double least = HUGE_VAL;
    for (int i = int_max(first, 1); i < stroke->count; i++) {
        const Segment step = {stroke->points[i - 1], stroke->points[i]};
        const bool is_reported = is_drawn_in(thing, step.to, stroke->cell);
        /* A quick hand skips cells, and may have passed through the thing between two reports. */
        const Vector at = is_reported ? step.to : segment_nearest(step, centre);
        if ((is_reported || gap_to(thing, step) <= 0) && vector_distance(at, centre) < least &&
            is_clear(level, at, place_within(thing, at))) {
            least = vector_distance(at, centre);
            stop = (Stop){i, at, place_within(thing, at)};
        }
    }
    return stop;
}

/* Ends `piece` at the stop, appends it to `path`, and begins the next piece there. Where a wall is
 * in the way of going straight to the stop and on, the line goes to it and back. */
static bool pass_through(const Level *level, const Stop *stop, Vector next, Stroke *piece,
                         Path *path)
{
    const Obstacles walls = level_walls(level);
    if (!is_clear(level, piece->points[piece->count - 1], stop->at)) {
        (void)stroke_add(piece, stop->touched, piece->cell);
    }
    (void)stroke_add(piece, stop->at, piece->cell);
    const bool has_room = smooth_stroke(piece, &walls, path);
    piece->points[0] = stop->at;
    piece->count = 1;
    if (!is_clear(level, stop->at, next)) {
        (void)stroke_add(piece, stop->touched, piece->cell);
    }
    return has_room;
}

/* The smoother holds the ends of a stroke, so it is given a piece from each stop to the next.
 * `stops` are by element. */
static bool trace_through(const Level *level, const Stroke *stroke, const Stop *stops, Path *path)
{
    const Obstacles walls = level_walls(level);
    Stroke piece;
    stroke_clear(&piece);
    (void)stroke_add(&piece, stroke->points[0], stroke->cell);
    bool has_room = true;
    for (int i = 1; i < stroke->count; i++) {
        bool is_replaced = false;
        for (const Stop *stop = stops; stop < stops + level->element_count; stop++) {
            if (stop->report == i) {
                const bool is_report = vector_distance(stop->touched, stroke->points[i]) == 0;
                const int next = i + is_report;
                has_room &= pass_through(level, stop,
                                         next < stroke->count ? stroke->points[next] : stop->at,
                                         &piece, path);
                is_replaced |= is_report;
            }
        }
        if (!is_replaced) {
            (void)stroke_add(&piece, stroke->points[i], stroke->cell);
        }
    }
    return ((piece.count == 1 && stroke->count > 1) || smooth_stroke(&piece, &walls, path)) &&
           has_room;
}

/* Adds a stop for each thing that the stroke touches and `path` misses. Returns whether it did. A
 * goal counts only at the stroke's end, so that a line can still go round it. */
static bool add_stops(const Level *level, int arrow, const Stroke *stroke, const Path *path,
                      Stop *stops)
{
    bool has_added = false;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const thing = &level->elements[i];
        const bool is_goal = thing == goal_of(level, arrow);
        if (stops[i].report == 0 && (is_goal || element_is_pickup(thing)) &&
            !reaches(path, thing)) {
            stops[i] = find_stop(level, stroke, is_goal ? stroke->count - 1 : 1, thing);
            has_added |= stops[i].report > 0;
        }
    }
    return has_added;
}

bool aim_trace(const Level *level, int arrow, const Stroke *stroke, const Sketch *sketch,
               Path *path)
{
    Stop stops[LEVEL_ELEMENTS_MAX] = {0};
    bool has_room;
    do {
        path_copy(path, &sketch->head);
        path_truncate(path, path->count - 1); /* the stroke brings that point again */
        has_room = trace_through(level, stroke, stops, path);
    } while (add_stops(level, arrow, stroke, path, stops));
    return has_room && stroke->count < STROKE_POINTS_MAX;
}

static double room_from_landmarks(const void *context, Segment segment)
{
    const Level *const level = context;
    double least = HUGE_VAL;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const thing = &level->elements[i];
        if (element_is_pickup(thing) || thing->kind == ELEMENT_PORTAL ||
            thing->kind == ELEMENT_MIRROR || thing->kind == ELEMENT_NODRAW) {
            least = real_min(least, gap_to(thing, segment) - LANDMARK_MARGIN);
        }
    }
    return least;
}

Obstacles aim_landmarks(const Level *level)
{
    return (Obstacles){room_from_landmarks, level};
}

/* Whether `point` is in a portal's mouth. If so, sets `mouths` to run from that one to its twin. */
static bool find_mouth(const Level *level, Vector point, Segment *mouths)
{
    for (int i = 0; i < level_count(level, ELEMENT_PORTAL); i++) {
        const Segment both = shape_line(level_find(level, ELEMENT_PORTAL, i));
        const bool is_first = vector_distance(point, both.from) < MOUTH_RADIUS;
        if (is_first || vector_distance(point, both.to) < MOUTH_RADIUS) {
            *mouths = is_first ? both : (Segment){both.to, both.from};
            return true;
        }
    }
    return false;
}

bool aim_finds_twin(const Level *level, const Path *path, Vector *twin)
{
    bool has_gone_in = false;
    bool is_inside = false;
    Segment last = {0};
    for (int i = 0; i < path->count && !level->echoes; i++) {
        const bool was_inside = is_inside;
        Segment mouths;
        is_inside = find_mouth(level, path->points[i], &mouths);
        if (is_inside && i > 0 && (!was_inside || vector_distance(mouths.from, last.from) > 0)) {
            has_gone_in = !has_gone_in || vector_distance(mouths.from, last.to) > 0;
        }
        last = is_inside ? mouths : last;
    }
    *twin = last.to;
    return is_inside && has_gone_in && level_takes_ink(level, *twin);
}

bool aim_stops_short(const Level *level, int arrow, const Path *path, const Forecast *forecast)
{
    const Element *const goal = goal_of(level, arrow);
    const Phase phase = forecast->arrows[arrow].phase;
    return goal != NULL && (phase == PHASE_VOID || phase == PHASE_PLAYING) &&
           element_distance(goal, path->points[path->count - 1], (Moment){0}) <= SHORT_MOST &&
           !reaches(path, goal);
}
