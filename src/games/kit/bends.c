#include "games/kit/bends.h"

#include <string.h>

#include "core/collide.h"
#include "core/scalar.h"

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
