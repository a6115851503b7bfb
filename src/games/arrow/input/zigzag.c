#include "games/arrow/input/zigzag.h"

#include <string.h>

#include "core/scalar.h"

enum {
    TURNS_LEAST = 3,
    LEG_REPORTS_MAX = 64, /* that are looked back over, to bound the work */
};

#define LEG_LEAST 14.0   /* units: a shorter spike is a slip of the hand */
#define STRAY_SHARE 0.05 /* of its length, that a leg may stray where that is more than a cell */
#define SHARP_COSINE 0.4 /* of the widest angle between two legs */

static void copy_stroke(Stroke *copy, const Stroke *stroke)
{
    copy->count = stroke->count;
    copy->cell = stroke->cell;
    memcpy(copy->points, stroke->points, (size_t)stroke->count * sizeof stroke->points[0]);
}

static Vector end_of(const Stroke *stroke)
{
    return stroke->points[stroke->count - 1];
}

/* The report at which the stroke last turned back. */
static int find_tip(const Stroke *stroke)
{
    int tip = stroke->count - 1;
    while (tip > 0 && vector_distance(stroke->points[tip - 1], end_of(stroke)) >=
                          vector_distance(stroke->points[tip], end_of(stroke))) {
        tip--;
    }
    return tip;
}

static bool is_straight(const Stroke *stroke, int first, int last)
{
    const Segment leg = {stroke->points[first], stroke->points[last]};
    const Vector way = vector_unit(vector_subtract(leg.to, leg.from));
    const double cell = real_max(fabs(way.y) * stroke->cell.x + fabs(way.x) * stroke->cell.y,
                                 vector_least(stroke->cell));
    const double most = real_max(cell, STRAY_SHARE * segment_length(leg));
    for (int i = first; i < last; i++) {
        if (segment_distance_to_point(leg, stroke->points[i]) > most) {
            return false;
        }
    }
    return true;
}

/* Whether the stroke came to `tip` by a leg, and has left it by another at a sharp angle. */
static bool turns_sharply(const Stroke *stroke, int tip)
{
    const Vector at = stroke->points[tip];
    int first = tip;
    while (first > 0 && vector_distance(stroke->points[first], at) < LEG_LEAST) {
        first--;
    }
    const Vector back = vector_subtract(stroke->points[first], at);
    const Vector on = vector_subtract(end_of(stroke), at);
    return real_min(vector_length(back), vector_length(on)) >= LEG_LEAST &&
           is_straight(stroke, first, tip) &&
           vector_dot(vector_unit(back), vector_unit(on)) >= SHARP_COSINE;
}

/* Whether the stroke's end is more than a row from the leg that led to `tip`. */
static bool has_parted(const Stroke *stroke, int tip)
{
    for (int i = int_max(tip - LEG_REPORTS_MAX, 0); i < tip; i++) {
        const Segment step = {stroke->points[i], stroke->points[i + 1]};
        if (segment_distance_to_point(step, end_of(stroke)) <= vector_most(stroke->cell)) {
            return false;
        }
    }
    return true;
}

/* Follows the hand from its latest turn. Returns whether to put back what has been rubbed out. */
static bool follow(Zigzag *zigzag, bool is_rubbing)
{
    const Stroke *const whole = &zigzag->whole;
    const int last = whole->count - 1;
    const int tip = find_tip(whole);
    if (tip > zigzag->tip) {
        zigzag->turns =
            zigzag->is_clear && is_straight(whole, zigzag->tip, tip) ? zigzag->turns + 1 : 0;
        zigzag->tip = tip;
        zigzag->is_clear = false;
    } else if (!is_rubbing && !is_straight(whole, zigzag->tip, last)) {
        zigzag->turns = 0;
    } else if (!is_rubbing && !zigzag->is_clear && turns_sharply(whole, zigzag->tip) &&
               has_parted(whole, zigzag->tip)) {
        zigzag->is_clear = true;
        return zigzag->turns >= TURNS_LEAST;
    }
    return false;
}

void zigzag_rub_out(Zigzag *zigzag, Pointer *pointer, Sketch *sketch, const Obstacles *walls,
                    const Obstacles *landmarks)
{
    Stroke *const stroke = &pointer->stroke;
    const int head_count = sketch->head.count;
    const bool was_rubbing = pointer->rubbing.depth > 0;
    if (zigzag->turns > 0) {
        (void)stroke_add(&zigzag->whole, end_of(stroke), stroke->cell);
    } else if (!was_rubbing) {
        copy_stroke(&zigzag->whole, stroke);
    }
    pointer_rub_out(pointer, sketch, walls, landmarks);
    const bool is_rubbing = pointer->rubbing.depth > 0;
    if (sketch->head.count != head_count) {
        zigzag->turns = 0; /* what goes from the line's settled part is gone for good */
    } else if (zigzag->turns > 0) {
        if (follow(zigzag, is_rubbing)) {
            copy_stroke(stroke, &zigzag->whole);
        }
    } else if (is_rubbing && !was_rubbing) {
        zigzag->turns = 1;
        zigzag->tip = find_tip(&zigzag->whole);
        zigzag->is_clear = false;
    }
}
