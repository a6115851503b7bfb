/* A level's identity: a hash of what bears on play, with each value in one of its spellings.
 * Players' results are kept under it, so nothing here may change for a kind that is released. */
#include "games/arrow/level/level.h"

#include "core/random.h"
#include "core/scalar.h"

enum {
    FULL_TURN = 360 * ELEMENT_PRECISION,
    FULL_PHASE = 100 * ELEMENT_PRECISION,
    ROUND_POINTS_MAX = 2 * ELEMENT_ROUTE_MAX, /* that a patrol passes, there and back */
};

#define TICK_REACH 1.55 /* units: more than an arrow flies in a tick */
#define HAIR 1e-7       /* more than any error of rounding along a patrol's route */

static int tenths(double value)
{
    return real_round(value * ELEMENT_PRECISION);
}

/* In whole tenths, with which sums and products are exact. */
static Vector in_tenths(Vector point)
{
    return (Vector){tenths(point.x), tenths(point.y)};
}

static Hash hash_point(Hash hash, Vector point)
{
    return hash_integer(hash_integer(hash, real_round(point.x)), real_round(point.y));
}

/* Lists the points that a patrol passes before it is home again, in tenths. Returns how many. */
static int list_round(const Element *patrol, Vector points[ROUND_POINTS_MAX])
{
    int count = 1;
    points[0] = in_tenths(element_position(patrol));
    for (int i = 0; i < patrol->route_count; i++) {
        points[count] = in_tenths(patrol->route[i]);
        count += vector_distance(points[count], points[count - 1]) > 0;
    }
    if (count > 1 && vector_distance(points[count - 1], points[0]) == 0) {
        return count - 1;
    }
    for (int back = count - 2; back > 0; back--) {
        points[count++] = points[back];
    }
    return count;
}

static Vector leg_from(const Vector *points, int count, int index)
{
    return vector_subtract(points[(index + 1) % count], points[index % count]);
}

/* Where a patrol is at the launch, and the corners that it turns from there on. So it makes no
 * difference at which end its route is begun, or whether points along a straight leg are given. */
static Hash hash_walk(Hash hash, const Element *patrol)
{
    Vector points[ROUND_POINTS_MAX] = {0};
    const int count = list_round(patrol, points);
    if (count == 1) {
        return hash_point(hash, points[0]);
    }
    double length = 0;
    for (int i = 0; i < count; i++) {
        length += vector_length(leg_from(points, count, i));
    }
    double lead = length * (tenths(patrol->values[PATROL_PHASE]) % FULL_PHASE) / FULL_PHASE;
    int first = 0;
    while (lead > vector_length(leg_from(points, count, first)) - HAIR) {
        lead -= vector_length(leg_from(points, count, first++));
    }
    const Vector at =
        vector_advance(points[first], vector_unit(leg_from(points, count, first)), lead);
    hash = hash_integer(hash, tenths(patrol->values[PATROL_SPEED]));
    hash = hash_point(hash, vector_scale(at, FULL_PHASE));
    for (int i = first; i < first + count; i++) {
        const Vector before = leg_from(points, count, i);
        const Vector after = leg_from(points, count, i + 1);
        if (vector_cross(before, after) != 0 || vector_dot(before, after) < 0) {
            hash = hash_point(hash, points[(i + 1) % count]);
        }
    }
    return hash;
}

/* An arrow that enters two mouths at once is taken by the later one. */
static bool mouths_overlap(Vector a, Vector b)
{
    return vector_distance(in_tenths(a), in_tenths(b)) < tenths(2 * MOUTH_RADIUS);
}

/* The same element with its two ends in reading order, if it plays alike either way round. */
static Element with_ends_in_order(Element element)
{
    const ElementKind kind = element.kind;
    const Segment line = shape_line(&element);
    const bool is_reversible = kind == ELEMENT_BAR || kind == ELEMENT_GATE ||
                               kind == ELEMENT_MIRROR ||
                               (kind == ELEMENT_PORTAL && !mouths_overlap(line.from, line.to));
    if (is_reversible &&
        (line.to.y != line.from.y ? line.to.y < line.from.y : line.to.x < line.from.x)) {
        element.values[0] = line.to.x;
        element.values[1] = line.to.y;
        element.values[2] = line.from.x;
        element.values[3] = line.from.y;
    }
    return element;
}

/* All of an element but its letter. */
static Hash hash_values(const Element *written)
{
    const ElementType *const type = element_type(written->kind);
    Hash hash = hash_text(HASH_START, type->keyword);
    if (written->kind == ELEMENT_PATROL) {
        return hash_walk(hash_integer(hash, tenths(shape_radius(written))), written);
    }
    const Element element = with_ends_in_order(*written);
    const int count = element_field_count(element.kind);
    for (int i = 0; i < count && type->fields[i].role != FIELD_LETTER; i++) {
        int value = tenths(element.values[i]);
        if (type->fields[i].role == FIELD_ANGLE) {
            /* A rotor is the same whichever of its arms is named first. */
            const int arms = element.kind == ELEMENT_ROTOR ? (int)element.values[ROTOR_ARMS] : 1;
            value = int_wrap(value * arms, FULL_TURN);
        } else if (element.kind == ELEMENT_GATE && i == GATE_PHASE) {
            value %= FULL_PHASE;
        }
        hash = hash_integer(hash, value);
    }
    return hash;
}

/* What its letter stands for: the starts whose arrows a goal takes, or the keys that open a door.
 */
static Hash hash_partners(const Level *level, const Element *element)
{
    if (element->kind != ELEMENT_GOAL && element->kind != ELEMENT_DOOR) {
        return 0;
    }
    const ElementKind wanted = element->kind == ELEMENT_GOAL ? ELEMENT_START : ELEMENT_KEY;
    const int letter = element_letter(element);
    Hash sum = 0;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const other = &level->elements[i];
        if (other->kind == wanted && (letter == 0 || element_letter(other) == letter)) {
            sum += random_stir(hash_values(other));
        }
    }
    return sum;
}

/* An arrow that crosses two mirrors in one tick bounces off the later one. */
static bool mirrors_meet(Segment a, Segment b)
{
    const Vector along_a = vector_subtract(in_tenths(a.to), in_tenths(a.from));
    const Vector along_b = vector_subtract(in_tenths(b.to), in_tenths(b.from));
    return vector_cross(along_a, along_b) != 0 && segment_distance_to_segment(a, b) < TICK_REACH;
}

/* Whether it could make a difference which of two elements of one kind is written first. */
static bool order_matters(const Level *level, const Element *first, const Element *second)
{
    const Segment a = shape_line(first);
    const Segment b = shape_line(second);
    switch (first->kind) {
    case ELEMENT_START:
        /* Arrows move in turn, so a later one meets a key or a trail from the same tick. */
        return level->forbids_crossing || level_count(level, ELEMENT_DOOR) > 0;
    case ELEMENT_MIRROR:
        return mirrors_meet(a, b);
    case ELEMENT_PORTAL:
        return mouths_overlap(a.from, b.from) || mouths_overlap(a.from, b.to) ||
               mouths_overlap(a.to, b.from) || mouths_overlap(a.to, b.to);
    default:
        return false;
    }
}

/* Things that have no order are hashed one by one, and added up. Stirring each hash first keeps a
 * change in one from being cancelled by a change in another. */
Hash level_identity(const Level *level)
{
    Hash hashes[LEVEL_ELEMENTS_MAX];
    Hash sum = 0;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        hashes[i] = hash_unsigned(hash_values(element), hash_partners(level, element));
        sum += random_stir(hashes[i]);
        for (int earlier = 0; earlier < i; earlier++) {
            const Element *const other = &level->elements[earlier];
            if (other->kind == element->kind && order_matters(level, other, element)) {
                sum += random_stir(hash_unsigned(random_stir(hashes[earlier]), hashes[i]));
            }
        }
    }
    Hash hash = hash_integer(hash_integer(HASH_START, tenths(level->ink)), tenths(level->par));
    hash = hash_integer(hash_integer(hash, level->echoes), level->forbids_crossing);
    return hash_unsigned(hash, sum);
}
