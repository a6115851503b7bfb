#include "games/arrow/flight/trail.h"

#include "core/scalar.h"

static int slot_of(const Trail *trail, int age)
{
    return (trail->total - 1 - age) % TRAIL_POINTS_MAX;
}

static void add_point(Trail *trail, Vector at, bool follows_jump)
{
    const int joined = follows_jump ? 0 : trail->joined[slot_of(trail, 0)] + 1;
    if (!follows_jump) {
        trail->longest = real_max(trail->longest, vector_distance(trail_end(trail), at));
    }
    trail->total++;
    trail->points[slot_of(trail, 0)] = at;
    trail->joined[slot_of(trail, 0)] = joined;
}

void trail_begin(Trail *trail, Vector start)
{
    trail->total = 0;
    trail->longest = TRAIL_SPACING;
    add_point(trail, start, true);
}

void trail_extend(Trail *trail, Vector at)
{
    if (vector_distance(trail_end(trail), at) >= TRAIL_SPACING) {
        add_point(trail, at, false);
    }
}

void trail_jump(Trail *trail, Vector from, Vector to)
{
    add_point(trail, from, false);
    add_point(trail, to, true);
}

int trail_count(const Trail *trail)
{
    return int_min(trail->total, TRAIL_POINTS_MAX) - 1;
}

Vector trail_end(const Trail *trail)
{
    return trail->points[slot_of(trail, 0)];
}

Segment trail_stretch(const Trail *trail, int age)
{
    const int slot = slot_of(trail, age);
    const int before = trail->joined[slot] == 0 ? slot : slot_of(trail, age + 1);
    return (Segment){trail->points[before], trail->points[slot]};
}

bool trail_is_crossed(const Trail *trail, Segment sweep, int spared)
{
    const double step = segment_length(sweep);
    for (int age = spared; age < trail_count(trail);) {
        /* From a point that is far away, the trail needs many stretches to come back. */
        const int slot = slot_of(trail, age);
        const double gap = vector_distance(trail->points[slot], sweep.to) - 2 * step;
        const int too_far = int_min((int)(gap / trail->longest), trail->joined[slot]);
        if (too_far <= 0 && segment_crosses(sweep, trail_stretch(trail, age), NULL)) {
            return true;
        }
        age += int_max(too_far, 1);
    }
    return false;
}

Hash hash_trail(Hash hash, const Trail *trail)
{
    for (int age = 0; age <= trail_count(trail); age++) {
        hash = hash_vector(hash, trail->points[slot_of(trail, age)]);
    }
    return hash;
}
