/* A snake that steers freely. Its body lies where its head has been. In units and seconds. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_SERPENT_H
#define SWERVE_GAMES_SNAKE_ARENA_SERPENT_H

#include <stdbool.h>

#include "core/scalar.h"
#include "core/vector.h"

enum {
    SERPENT_JOINTS = 56
};

#define SERPENT_JOINT_GAP 4.0
#define SERPENT_SPEED 26.0
#define SERPENT_BURST_SPEED 46.0
#define SERPENT_FRUIT_EXTENT 2.0 /* of body, for each fruit of length */
#define SERPENT_EXTENT_MAX ((SERPENT_JOINTS - 2) * SERPENT_JOINT_GAP)
#define SERPENT_RADIUS_BOUND 3.0 /* more than any serpent's radius */

typedef struct {
    bool is_alive;
    int length; /* in fruit; the body follows it as far as the joints allow */
    Vector at;  /* of the head */
    double heading;
    double wanted_heading;
    int burst_ticks;
    double extent;                 /* from the head to the tip of the tail */
    int joints_laid;               /* ever */
    Vector joints[SERPENT_JOINTS]; /* newest first; they never move */

    /* These follow from the rest, and are kept for speed. */
    Vector forward; /* the direction of `heading` */
    Vector low;     /* the corners of a box round the whole spine */
    Vector high;
} Serpent;

/* It lies straight out behind `at`. */
Serpent serpent_create(Vector at, double heading, int length);

/* The heading after `seconds` of turning toward `wanted` as hard as a serpent can. */
double serpent_turn(double heading, double wanted, double seconds);

/* Turns and moves for one tick. */
void serpent_advance(Serpent *serpent);

/* Spends length on a moment of speed, unless it is too short or in a burst already. */
bool serpent_burst(Serpent *serpent);

static inline double serpent_speed(const Serpent *serpent)
{
    return serpent->burst_ticks > 0 ? SERPENT_BURST_SPEED : SERPENT_SPEED;
}

/* The extent that it is growing or shrinking to. */
static inline double serpent_full_extent(const Serpent *serpent)
{
    return real_min(serpent->length * SERPENT_FRUIT_EXTENT, SERPENT_EXTENT_MAX);
}

static inline double serpent_radius(const Serpent *serpent)
{
    return 2 + 0.9 * serpent_full_extent(serpent) / SERPENT_EXTENT_MAX;
}

/* The point of the spine that is `back` units from the head, up to its extent. */
Vector serpent_point(const Serpent *serpent, double back);

static inline Vector serpent_nose(const Serpent *serpent)
{
    return vector_advance(serpent->at, serpent->forward, serpent_radius(serpent));
}

/* From `point` to its skin, negative inside; or `limit` if that is less. The spine counts from
 * `back` units behind the head. */
double serpent_gap(const Serpent *serpent, Vector point, double limit, double back);

/* True only if that gap is sure to be `limit`. It is far quicker to find. */
static inline bool serpent_is_far(const Serpent *serpent, Vector point, double limit)
{
    const double across = real_max(serpent->low.x - point.x, point.x - serpent->high.x);
    const double down = real_max(serpent->low.y - point.y, point.y - serpent->high.y);
    return real_max(across, down) > real_max(limit + SERPENT_RADIUS_BOUND, 0);
}

Hash serpent_hash(Hash hash, const Serpent *serpent);

#endif
