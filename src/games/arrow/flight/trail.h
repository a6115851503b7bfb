/* Where an arrow has lately been: for drawing, and for levels where trails may not be crossed. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_TRAIL_H
#define SWERVE_GAMES_ARROW_FLIGHT_TRAIL_H

#include <stdbool.h>

#include "core/collide.h"

enum {
    TRAIL_POINTS_MAX = 512
};
#define TRAIL_SPACING 2.5 /* units between points, at least */

/* A ring of the newest points. */
typedef struct {
    int total; /* of points ever added */
    Vector points[TRAIL_POINTS_MAX];
    int joined[TRAIL_POINTS_MAX]; /* how many stretches lead to each since the start or a jump */
    double longest;               /* of any stretch */
} Trail;

void trail_begin(Trail *trail, Vector start);

/* Notes that the arrow has flown to `at`. */
void trail_extend(Trail *trail, Vector at);

/* Notes that the arrow flew to `from` and reappeared at `to`. */
void trail_jump(Trail *trail, Vector from, Vector to);

/* The number of stretches between the points that it still holds. */
int trail_count(const Trail *trail);

/* The newest point, which may be a little behind the arrow. */
Vector trail_end(const Trail *trail);

/* The stretch that is `age` before the newest. One that stands for a jump has no length. */
Segment trail_stretch(const Trail *trail, int age);

/* Whether `sweep` crosses any stretch but the `spared` newest. */
bool trail_is_crossed(const Trail *trail, Segment sweep, int spared);

Hash hash_trail(Hash hash, const Trail *trail);

#endif
