#include "games/snake/arena/serpent.h"

#include <string.h>

#include "core/angle.h"
#include "core/collide.h"
#include "core/scalar.h"
#include "core/steer.h"

#define TURN_RATE 4.2 /* radians a second */
#define BURST_SPEED 46.0
#define FRUIT_EXTENT 2.0 /* of body, for each fruit of length */
#define EXTENT_MAX ((SERPENT_JOINTS - 2) * SERPENT_JOINT_GAP)

enum {
    BURST_TICKS = 40,
    BURST_COST = 2,
    LEAST_LENGTH = 8,
};

static double full_extent(const Serpent *serpent)
{
    return real_min(serpent->length * FRUIT_EXTENT, EXTENT_MAX);
}

Serpent serpent_create(Vector at, double heading, int length)
{
    Serpent serpent = {.is_alive = true,
                       .length = length,
                       .at = at,
                       .heading = heading,
                       .wanted_heading = heading};
    serpent.extent = full_extent(&serpent);
    for (int i = 0; i < SERPENT_JOINTS; i++) {
        serpent.joints[i] =
            vector_advance(at, angle_direction(heading), -(i + 0.5) * SERPENT_JOINT_GAP);
    }
    return serpent;
}

double serpent_turn(double heading, double wanted, double seconds)
{
    return steer_toward(heading, wanted, 1, TURN_RATE * seconds);
}

void serpent_advance(Serpent *serpent)
{
    const double stride = serpent_speed(serpent) * TICK_SECONDS;
    serpent->heading = serpent_turn(serpent->heading, serpent->wanted_heading, TICK_SECONDS);
    serpent->at = vector_advance(serpent->at, angle_direction(serpent->heading), stride);
    serpent->extent += real_clamp(full_extent(serpent) - serpent->extent, -stride, stride);
    serpent->burst_ticks -= serpent->burst_ticks > 0;

    Vector *const joints = serpent->joints;
    const Vector neck = vector_subtract(serpent->at, joints[0]);
    if (vector_length(neck) > SERPENT_JOINT_GAP) {
        memmove(joints + 1, joints, (SERPENT_JOINTS - 1) * sizeof *joints);
        joints[0] = vector_advance(joints[1], vector_unit(neck), SERPENT_JOINT_GAP);
        serpent->joints_laid++;
    }
}

bool serpent_burst(Serpent *serpent)
{
    if (serpent->burst_ticks > 0 || serpent->length - BURST_COST < LEAST_LENGTH) {
        return false;
    }
    serpent->length -= BURST_COST;
    serpent->burst_ticks = BURST_TICKS;
    return true;
}

double serpent_speed(const Serpent *serpent)
{
    return serpent->burst_ticks > 0 ? BURST_SPEED : SERPENT_SPEED;
}

double serpent_radius(const Serpent *serpent)
{
    return 2 + 0.9 * full_extent(serpent) / EXTENT_MAX;
}

Vector serpent_point(const Serpent *serpent, double back)
{
    const double neck = vector_distance(serpent->at, serpent->joints[0]);
    if (back < neck) {
        return vector_mix(serpent->at, serpent->joints[0], back / neck);
    }
    const double place = (back - neck) / SERPENT_JOINT_GAP;
    const int index = (int)place;
    return vector_mix(serpent->joints[index], serpent->joints[index + 1], place - index);
}

/* A quick test that errs toward yes: all of the spine is within three gaps of every fifth joint. */
static bool may_come_within(const Serpent *serpent, Vector point, double distance)
{
    const double reach = real_max(distance, 0) + 3.5 * SERPENT_JOINT_GAP;
    for (int i = 2; (i - 2.5) * SERPENT_JOINT_GAP < serpent->extent; i += 5) {
        const Vector offset = vector_subtract(serpent->joints[i], point);
        if (vector_dot(offset, offset) < reach * reach) {
            return true;
        }
    }
    return false;
}

double serpent_gap(const Serpent *serpent, Vector point, double limit)
{
    const double radius = serpent_radius(serpent);
    if (!may_come_within(serpent, point, limit + radius)) {
        return limit;
    }
    double least = limit;
    double back = 0;
    while (back < serpent->extent) {
        const Vector from = serpent_point(serpent, back);
        /* The spine cannot come nearer any faster than it runs, so most of it is skipped. */
        const double spare = vector_distance(from, point) - radius - least;
        back += real_max(spare, SERPENT_JOINT_GAP);
        if (spare < SERPENT_JOINT_GAP) {
            const Segment piece = {from, serpent_point(serpent, real_min(back, serpent->extent))};
            least = real_min(least, segment_distance_to_point(piece, point) - radius);
        }
    }
    return least;
}

Hash serpent_hash(Hash hash, const Serpent *serpent)
{
    hash = hash_integer(hash_integer(hash, serpent->is_alive), serpent->length);
    hash = hash_real(hash_real(hash, serpent->heading), serpent->wanted_heading);
    hash = hash_real(hash_integer(hash, serpent->burst_ticks), serpent->extent);
    for (int i = 0; i < SERPENT_JOINTS; i++) {
        hash = hash_vector(hash, serpent->joints[i]);
    }
    return hash_vector(hash, serpent->at);
}
