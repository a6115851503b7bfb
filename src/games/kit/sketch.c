#include "games/kit/sketch.h"

#include <string.h>

#include "core/collide.h"
#include "core/scalar.h"

#define LINE_REACH 3.0 /* units that a press may be from a line and still mean it */

#define LEAST_SPREAD 20.0 /* units of line to each side that follow the slightest pull */
#define SPREAD_RATE 1.25  /* and how many more for each unit that it is pulled */

/* Pulls the points on one `side` of a bend, -1 or 1, fading out within `spread` units. The fade is
 * level at both ends, so that it makes no corner. */
static void pull_side(const Path *path, Bend bend, int side, double spread, Vector *points)
{
    const double middle = path_distance_to_control(path, bend.point);
    for (int i = bend.point + side; i >= 0 && i < path->count; i += side) {
        const double away = fabs(path_distance_to_control(path, i) - middle);
        if (away >= spread) {
            return;
        }
        const double share = 1 - away / spread;
        points[i] = vector_advance(points[i], bend.offset, share * share * (3 - 2 * share));
    }
}

void bends_apply(const Bends *bends, Path *path)
{
    if (bends->count == 0) {
        return;
    }
    const int count = path->count;
    Vector points[PATH_POINTS_MAX];
    memcpy(points, path->points, (size_t)count * sizeof *points);
    for (int i = 0; i < bends->count; i++) {
        const Bend bend = bends->items[i];
        const double middle = path_distance_to_control(path, bend.point);
        const double spread = LEAST_SPREAD + SPREAD_RATE * vector_length(bend.offset);
        points[bend.point] = vector_add(points[bend.point], bend.offset);
        pull_side(path, bend, -1, real_min(spread, middle), points);
        pull_side(path, bend, 1, real_min(spread, path_length(path) - middle), points);
    }
    path_clear(path);
    for (int i = 0; i < count; i++) {
        (void)path_add(path, box_nearest(PLANE_BOX, points[i]));
    }
}

static Vector head_end(const Sketch *sketch)
{
    return sketch->head.points[sketch->head.count - 1];
}

void sketch_begin(Sketch *sketch, Vector start)
{
    path_clear(&sketch->head);
    (void)path_add(&sketch->head, start);
    sketch->pins.count = 0;
    sketch->bends.count = 0;
    sketch->pen = start;
}

void sketch_copy(Sketch *copy, const Sketch *sketch)
{
    path_copy(&copy->head, &sketch->head);
    copy->pins = sketch->pins;
    copy->pen = sketch->pen;
    copy->bends = sketch->bends;
}

Vector sketch_anchor(const Sketch *sketch)
{
    const Pins *pins = &sketch->pins;
    return pins->count > 0 ? pins->points[pins->count - 1] : head_end(sketch);
}

bool sketch_is_anchored(const Sketch *sketch)
{
    return vector_distance(sketch->pen, sketch_anchor(sketch)) == 0;
}

bool sketch_is_blank(const Sketch *sketch)
{
    return sketch->head.count == 1 && sketch->pins.count == 0 && sketch_is_anchored(sketch);
}

void sketch_pin(Sketch *sketch)
{
    if (!sketch_is_anchored(sketch)) {
        (void)pins_add(&sketch->pins, sketch->pen);
    }
}

bool sketch_trace(const Sketch *sketch, const Obstacles *obstacles, Path *path)
{
    Pins pins = sketch->pins;
    const bool reaches_pen = sketch_is_anchored(sketch) || pins_add(&pins, sketch->pen);
    path_copy(path, &sketch->head);
    const bool is_whole = pins_trace(&pins, obstacles, path) && reaches_pen;
    bends_apply(&sketch->bends, path);
    return is_whole;
}

void sketch_settle(Sketch *sketch, const Path *path, int count)
{
    path_copy(&sketch->head, path);
    path_truncate(&sketch->head, int_max(count, 1));
    sketch->pins.count = 0;
    sketch->bends.count = 0;
    sketch->pen = head_end(sketch);
}

int sketch_point_under(const Path *path, Vector point, Vector cell)
{
    const double reach = real_max(LINE_REACH, 0.6 * vector_length(cell));
    const int nearest = path_nearest_control(path, point);
    return vector_distance(path->points[nearest], point) <= reach ? nearest : 0;
}

bool sketch_take_up(Sketch *sketch, const Path *path, Vector point)
{
    const int under = sketch_point_under(path, point, (Vector){0, 0});
    if (under > 0) {
        sketch_settle(sketch, path, under + 1);
    }
    return under > 0;
}
