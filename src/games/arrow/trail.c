#include "games/arrow/trail.h"

#include "core/scalar.h"

static int slot_of(const Trail *trail, int age)
{
    return (trail->total - 1 - age) % TRAIL_POINTS_MAX;
}

static void add_point(Trail *trail, Vector at, bool follows_jump)
{
    trail->total++;
    trail->points[slot_of(trail, 0)] = at;
    trail->follows_jump[slot_of(trail, 0)] = follows_jump;
}

void trail_begin(Trail *trail, Vector start)
{
    trail->total = 0;
    add_point(trail, start, false);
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
    const int before = trail->follows_jump[slot] ? slot : slot_of(trail, age + 1);
    return (Segment){trail->points[before], trail->points[slot]};
}

bool trail_is_crossed(const Trail *trail, Segment sweep, int spared)
{
    for (int age = spared; age < trail_count(trail); age++) {
        if (segment_crosses(sweep, trail_stretch(trail, age), NULL)) {
            return true;
        }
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
