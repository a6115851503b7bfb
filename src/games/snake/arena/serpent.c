#include "games/snake/arena/serpent.h"

#include <string.h>

#include "core/angle.h"
#include "core/collide.h"
#include "core/scalar.h"
#include "core/steer.h"

#define TURN_RATE 4.2 /* radians a second */

enum {
    BURST_TICKS = 40,
    BURST_COST = 2,
    LEAST_LENGTH = 8,
};

static void enclose(Serpent *serpent, Vector point)
{
    serpent->low = (Vector){real_min(serpent->low.x, point.x), real_min(serpent->low.y, point.y)};
    serpent->high =
        (Vector){real_max(serpent->high.x, point.x), real_max(serpent->high.y, point.y)};
}

/* The joint that lies beyond the tip of the tail, however short the neck. */
static int last_joint(const Serpent *serpent)
{
    return (int)(serpent->extent / SERPENT_JOINT_GAP) + 1;
}

static void enclose_afresh(Serpent *serpent)
{
    const int last = last_joint(serpent);
    serpent->low = serpent->high = serpent->at;
    for (int i = 0; i <= last; i++) {
        enclose(serpent, serpent->joints[i]);
    }
}

Serpent serpent_create(Vector at, double heading, int length)
{
    Serpent serpent = {.is_alive = true,
                       .length = length,
                       .at = at,
                       .heading = heading,
                       .wanted_heading = heading,
                       .forward = angle_direction(heading)};
    serpent.extent = serpent_full_extent(&serpent);
    for (int i = 0; i < SERPENT_JOINTS; i++) {
        serpent.joints[i] = vector_advance(at, serpent.forward, -(i + 0.5) * SERPENT_JOINT_GAP);
    }
    enclose_afresh(&serpent);
    return serpent;
}

double serpent_turn(double heading, double wanted, double seconds)
{
    return steer_toward(heading, wanted, 1, TURN_RATE * seconds);
}

void serpent_advance(Serpent *serpent)
{
    const double stride = serpent_speed(serpent) * TICK_SECONDS;
    const double heading = serpent_turn(serpent->heading, serpent->wanted_heading, TICK_SECONDS);
    if (heading != serpent->heading) {
        serpent->forward = angle_direction(heading);
    }
    serpent->heading = heading;
    serpent->at = vector_advance(serpent->at, serpent->forward, stride);
    serpent->extent += real_clamp(serpent_full_extent(serpent) - serpent->extent, -stride, stride);
    serpent->burst_ticks -= serpent->burst_ticks > 0;

    Vector *const joints = serpent->joints;
    const Vector neck = vector_subtract(serpent->at, joints[0]);
    if (vector_length(neck) > SERPENT_JOINT_GAP) {
        memmove(joints + 1, joints, (SERPENT_JOINTS - 1) * sizeof *joints);
        joints[0] = vector_advance(joints[1], vector_unit(neck), SERPENT_JOINT_GAP);
        serpent->joints_laid++;
        enclose_afresh(serpent);
    }
    enclose(serpent, serpent->at);
    enclose(serpent, joints[last_joint(serpent)]);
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

static inline Vector spine_point(const Serpent *serpent, double neck, double back)
{
    if (back < neck) {
        return vector_mix(serpent->at, serpent->joints[0], back / neck);
    }
    const double place = (back - neck) / SERPENT_JOINT_GAP;
    const int index = (int)place;
    return vector_mix(serpent->joints[index], serpent->joints[index + 1], place - index);
}

Vector serpent_point(const Serpent *serpent, double back)
{
    return spine_point(serpent, vector_distance(serpent->at, serpent->joints[0]), back);
}

static bool is_within(Vector a, Vector b, double distance)
{
    const Vector offset = vector_subtract(a, b);
    return vector_dot(offset, offset) < distance * distance;
}

/* A quick test that errs toward yes. Any piece of the spine lies within three quarters of a gap of
 * the head or a joint, and every joint within two gaps of every fifth. */
static bool may_come_within(const Serpent *serpent, Vector point, double distance)
{
    const double reach = real_max(distance, 0) + 0.8 * SERPENT_JOINT_GAP;
    for (int i = 2; (i - 2.5) * SERPENT_JOINT_GAP < serpent->extent; i += 5) {
        if (!is_within(serpent->joints[i], point, reach + 2 * SERPENT_JOINT_GAP)) {
            continue;
        }
        for (int joint = i - 2; joint <= i + 2; joint++) {
            if (is_within(serpent->joints[joint], point, reach)) {
                return true;
            }
        }
    }
    return is_within(serpent->at, point, reach);
}

double serpent_gap(const Serpent *serpent, Vector point, double limit, double back)
{
    const double radius = serpent_radius(serpent);
    if (!may_come_within(serpent, point, limit + radius)) {
        return limit;
    }
    const double neck = vector_distance(serpent->at, serpent->joints[0]);
    double least = limit;
    while (back < serpent->extent) {
        const Vector from = spine_point(serpent, neck, back);
        /* The spine cannot come nearer any faster than it runs, so most of it is skipped. */
        const double spare = vector_distance(from, point) - radius - least;
        back += real_max(spare, SERPENT_JOINT_GAP);
        if (spare < SERPENT_JOINT_GAP) {
            const Segment piece = {from,
                                   spine_point(serpent, neck, real_min(back, serpent->extent))};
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
