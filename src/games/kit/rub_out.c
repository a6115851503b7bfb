#include "games/kit/pointer.h"

#include "core/scalar.h"

/* In cell widths. A row is two of them. */
#define NEAR 1.1       /* to the line, for the pointer to be going back along it */
#define NEAR_SURE 2.2  /* the same once it is rubbing, as no hand keeps to one row */
#define DEPTH_SURE 4.0 /* that it must go back to be sure, unless it is exactly on the line */
#define ON_LINE 0.01

enum {
    LOOK_BACK = 24 /* points, to bound the work. A sweep of the hand skips fewer. */
};

/* A sketch's head and the stroke that goes on from it, as one row of points. */
typedef struct {
    const Path *head;
    const Stroke *stroke;
} DrawnPoints;

static Vector point_of(DrawnPoints drawn, int index)
{
    const int in_stroke = index - (drawn.head->count - 1);
    return in_stroke < 0 ? drawn.head->points[index] : drawn.stroke->points[in_stroke];
}

static Segment step_from(DrawnPoints drawn, int index)
{
    return (Segment){point_of(drawn, index), point_of(drawn, index + 1)};
}

/* From `point` to the nearest of the steps between the points `first` and `last`. */
static double gap_to(DrawnPoints drawn, int first, int last, Vector point)
{
    double least = HUGE_VAL;
    for (int i = first; i < last; i++) {
        least = real_min(least, segment_distance_to_point(step_from(drawn, i), point));
    }
    return least;
}

/* How far the points after `first` go out and come back to `last` by the same way, to within
 * `near`; or 0 if they enclose more than that. */
static double spike_depth(DrawnPoints drawn, int first, int last, double near)
{
    const Vector foot = segment_nearest(step_from(drawn, first), point_of(drawn, last));
    int tip = first + 1;
    for (int i = tip; i < last; i++) {
        if (vector_distance(point_of(drawn, i), foot) >
            vector_distance(point_of(drawn, tip), foot)) {
            tip = i;
        }
    }
    for (int i = first + 1; i < last; i++) {
        const Vector point = point_of(drawn, i);
        if ((i < tip ? gap_to(drawn, tip, last, point) : gap_to(drawn, first, tip, point)) > near) {
            return 0;
        }
    }
    return vector_distance(point_of(drawn, tip), foot);
}

static bool touches(DrawnPoints drawn, int first, int last, const Obstacles *landmarks)
{
    for (int i = first; i < last; i++) {
        if (landmarks->room(landmarks->context, step_from(drawn, i)) <= 0) {
            return true;
        }
    }
    return false;
}

/* Keeps the points up to `first`, and ends the line at `foot`, which is on the step from there. */
static void cut_back(Pointer *pointer, Sketch *sketch, int first, Vector foot)
{
    Stroke *const stroke = &pointer->stroke;
    if (first < sketch->head.count - 1) {
        sketch_settle(sketch, &sketch->head, first + 1);
        stroke->points[0] = sketch->pen;
    }
    stroke->count = first - (sketch->head.count - 1) + 1;
    (void)stroke_add(stroke, foot, stroke->cell);
}

bool pointer_is_rubbing(const Pointer *pointer)
{
    return pointer->rubbing.depth > 0 &&
           pointer->rubbing.depth >= DEPTH_SURE * vector_least(pointer->stroke.cell);
}

void pointer_rub_out(Pointer *pointer, Sketch *sketch, const Obstacles *walls,
                     const Obstacles *landmarks)
{
    const DrawnPoints drawn = {&sketch->head, &pointer->stroke};
    const int last = sketch->head.count + pointer->stroke.count - 2;
    const Vector at = point_of(drawn, last);
    const Vector cell = pointer->stroke.cell;
    const double column = vector_least(cell);
    Rubbing *const rubbing = &pointer->rubbing;
    if (rubbing->depth > 0 && vector_distance(at, rubbing->to) == 0) {
        return;
    }
    const bool is_sure = pointer_is_rubbing(pointer);
    const double near = (is_sure ? NEAR_SURE : NEAR) * column;
    for (int first = int_max(last - LOOK_BACK, 0); first < last - 1; first++) {
        const Vector foot = segment_nearest(step_from(drawn, first), at);
        const double gap = vector_distance(foot, at);
        if (gap > near || gap > gap_to(drawn, first, int_min(first + 3, last - 1), at)) {
            continue;
        }
        const double depth = spike_depth(drawn, first, last, near);
        const bool is_meant =
            is_sure || ((gap <= ON_LINE * column || depth >= DEPTH_SURE * column) &&
                        !touches(drawn, first + 1, last, landmarks));
        if (depth > 0 && is_meant &&
            (gap == 0 || walls->room(walls->context, (Segment){foot, at}) >= 0)) {
            const Vector from = rubbing->depth > 0 ? rubbing->from : point_of(drawn, last - 1);
            *rubbing = (Rubbing){
                real_max(real_max(rubbing->depth, depth), vector_distance(from, at)), from, at};
            cut_back(pointer, sketch, first, foot);
            (void)stroke_add(&pointer->stroke, at, cell);
            return;
        }
    }
    /* A step to the side, on the way back, is not yet the end of the rubbing. */
    if (vector_distance(at, rubbing->to) > NEAR_SURE * column) {
        rubbing->depth = 0;
    }
}
