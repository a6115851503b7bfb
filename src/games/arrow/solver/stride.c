#include "games/arrow/solver/stride.h"

#include <stdlib.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/types.h"
#include "games/arrow/tuning.h"

enum {
    HEADINGS_IN_OCTANT = HEADINGS / 8,
    STEADY_TURN = 2, /* after more than this, the arrow's eased heading lags too far */
    COAST_STEPS_MAX = 400,
    COAST_RUN_OUT = 5,    /* steps on open ground before a coasting arrow is back on its line */
    COAST_LOOK_EVERY = 4, /* steps */
};
#define COAST_STEP 1.0
#define OVERSHOOT 3.0   /* how far a line is drawn on into whatever takes the arrow off it */
#define TURN_COST 0.06  /* for the square of a turn */
#define SWERVE_COST 0.1 /* for a change in the rate of turn */

/* The part of ink that an estimate is sure to need: the rest may be tolls. */
#define SURE_SHARE 0.75

static Vector direction_of(int heading)
{
    /* Sines of the first quarter turn. */
    static const double SINES[HEADINGS / 4 + 1] = {
        0, 0.19509032, 0.38268343, 0.55557023, 0.70710678, 0.83146961, 0.92387953, 0.98078528, 1,
    };
    const int quarter = HEADINGS / 4;
    Vector direction = {SINES[quarter - heading % quarter], SINES[heading % quarter]};
    for (int i = 0; i < heading / quarter; i++)
        direction = vector_perpendicular(direction);
    return direction;
}

/* How early or late a hand's arrow might be by then, in seconds. */
static double slack_at(const Scout *scout, double seconds)
{
    return scout->chart->caution.margin * (0.025 + 0.008 * seconds);
}

/* The least distance to a hazard at the start, the middle and the end of a spell. */
static double hazard_distance(Scout *scout, const Element *hazard, Segment sweep,
                              const Stride *stride, double duration)
{
    const ElementType *const type = element_type(hazard->kind);
    const double slack = slack_at(scout, stride->seconds);
    const double first = real_max(stride->seconds - slack, 0);
    const double last = stride->seconds + duration + slack;
    Moment moment = {first, stage_keys(stride->stage) | traffic_keys(scout->traffic, first)};
    double least = HUGE_VAL;
    for (int i = 0; i < (type->hazard == HAZARD_TIMED ? 3 : 1); i++) {
        moment.seconds = real_mix(first, last, i / 2.0);
        least = real_min(least, type->distance(hazard, sweep, moment));
        scout->work -= 2;
    }
    return least;
}

static double seconds_for(double length, int gear)
{
    const Tuning *const tuning = arrow_tuning(ARROW_RULES);
    if (gear == 0)
        return length / tuning->speed;
    return length / tuning->speed / (gear > 0 ? tuning->fast_factor : tuning->slow_factor);
}

void stride_look(Scout *scout, const Stride *stride, Nearby *nearby)
{
    const Level *const level = scout->chart->level;
    const double reach = STRIDE_LENGTH + ARROW_RADIUS + scout->chart->caution.comfort;
    const Segment here = {stride->at, stride->at};
    const double duration = seconds_for(STRIDE_LENGTH, stride->gear);
    nearby->count = 0;
    nearby->trail_count = 0;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (element->kind != ELEMENT_START && element_type(element->kind)->hazard != HAZARD_FIXED &&
            hazard_distance(scout, element, here, stride, duration) < reach)
            nearby->elements[nearby->count++] = element;
    }
}

/* Part of a stride, as it is being judged. */
typedef struct {
    Encounter encounter;
    double room; /* the least that any hazard leaves */
    double lure; /* the distance to the nearest thing that would take the arrow off its line */
    Tokens taken;
} Passage;

static void pass_goal(const Scout *scout, const Element *goal, Stride *stride, Passage *passage)
{
    const double margin = scout->chart->caution.margin;
    const double distance = element_distance(goal, passage->encounter.sweep.to, (Moment){0});
    if (stage_is_last(stride->stage))
        stride->is_home |= distance < -real_min(1.5 * margin, shape_radius(goal) / 2);
    else
        passage->room = real_min(passage->room, distance + ARROW_RADIUS / 2);
}

static void pass_element(Scout *scout, const Element *element, double duration, Stride *stride,
                         Passage *passage)
{
    const ElementType *const type = element_type(element->kind);
    const Segment sweep = passage->encounter.sweep;
    scout->work--;
    if (type->hazard != HAZARD_NONE) {
        const double distance = hazard_distance(scout, element, sweep, stride, duration);
        passage->room = real_min(passage->room, distance - ARROW_RADIUS);
    } else if (element->kind == ELEMENT_GOAL) {
        pass_goal(scout, element, stride, passage);
    } else if (element->kind == ELEMENT_GEM || element->kind == ELEMENT_KEY) {
        if (type->distance(element, sweep, (Moment){0}) < -scout->chart->caution.margin)
            passage->taken |= guide_token(scout->guide, element);
    } else {
        type->meet(element, &passage->encounter);
        if (element->kind == ELEMENT_NODRAW || element->kind == ELEMENT_PORTAL ||
            element->kind == ELEMENT_MIRROR)
            passage->lure =
                real_min(passage->lure, element_distance(element, sweep.to, (Moment){0}));
    }
}

/* Flies straight on to `to`, which is too near for a wall to fit between. */
static bool travel(Scout *scout, const Nearby *nearby, Vector to, Stride *stride,
                   Encounter *encounter)
{
    const Chart *const chart = scout->chart;
    Passage passage = {.encounter.sweep = {stride->at, to},
                       .room = chart_room(chart, to),
                       .lure = HUGE_VAL,
                       .taken = stage_taken(stride->stage)};
    scout->work -= 2;
    if (passage.room < chart->caution.margin)
        return false;

    const double length = vector_distance(stride->at, to);
    const double duration = seconds_for(length, stride->gear);
    for (int i = 0; i < nearby->count; i++)
        pass_element(scout, nearby->elements[i], duration, stride, &passage);
    for (int i = 0; i < nearby->trail_count; i++) {
        const double gap = segment_distance_to_segment(nearby->trail[i], passage.encounter.sweep);
        passage.room = real_min(passage.room, gap - ARROW_RADIUS / 2);
        scout->work -= 2;
    }
    /* The gear changes somewhere on the way: halfway is the best guess. */
    stride->gear = passage.encounter.gear;
    stride->seconds += (duration + seconds_for(length, stride->gear)) / 2;
    passage.room = real_min(passage.room, traffic_room(scout->traffic, to, stride->seconds,
                                                       slack_at(scout, stride->seconds)));
    if (passage.room < chart->caution.margin || passage.encounter.crash != NULL)
        return false;

    stride->at = to;
    stride->cost += length * chart_toll(chart, real_min(passage.room, passage.lure + ARROW_RADIUS));
    if (passage.taken != stage_taken(stride->stage))
        stride->stage = guide_stage(scout->guide, passage.taken);
    *encounter = passage.encounter;
    return stride->stage != NULL;
}

static bool leaves_line(const Encounter *encounter)
{
    return encounter->is_adrift || encounter->is_bounced || encounter->is_carried;
}

/* Follows the coast that `encounter` starts. The line is drawn straight to where that ends. */
static bool coast(Scout *scout, Encounter encounter, Stride *stride)
{
    Vector course = direction_of(stride->heading);
    stride->has_coasted = true;
    stride->control = vector_advance(stride->at, course, OVERSHOOT);
    Nearby nearby;
    int run_out = 0;
    for (int step = 0; run_out < COAST_RUN_OUT && !stride->is_home; step++) {
        if (encounter.is_carried) {
            stride->at = encounter.exit;
        } else if (encounter.is_bounced) {
            const Vector along =
                vector_scale(encounter.mirror, vector_dot(course, encounter.mirror));
            course = vector_subtract(vector_scale(along, 2), course);
            stride->at = encounter.sweep.from;
        }
        if (step % COAST_LOOK_EVERY == 0 || encounter.is_carried)
            stride_look(scout, stride, &nearby);
        const Vector to = vector_advance(stride->at, course, COAST_STEP);
        if (step == COAST_STEPS_MAX || !travel(scout, &nearby, to, stride, &encounter))
            return false;
        run_out = leaves_line(&encounter) ? 0 : run_out + 1;
    }
    stride->heading = int_wrap(real_round(angle_of(course) / ANGLE_FULL_TURN * HEADINGS), HEADINGS);
    stride->ink += OVERSHOOT + (stride->is_home ? 0 : vector_distance(stride->control, stride->at));
    return true;
}

/* Ranks the stride by where it is heading, not just by where it is. */
static bool appraise(const Scout *scout, Stride *stride)
{
    const Level *const level = scout->chart->level;
    if (stride->is_home) {
        stride->rank = stride->cost;
        return level->ink == 0 || stride->ink <= level->ink;
    }
    const Vector ahead = vector_advance(stride->at, direction_of(stride->heading), CHART_SPACING);
    const double rest = stage_estimate(stride->stage, ahead);
    const double sure = scout->chart->has_coasts ? 0 : SURE_SHARE * rest;
    stride->rank = stride->cost + rest;
    return rest < HUGE_VAL && (level->ink == 0 || stride->ink + sure <= level->ink);
}

bool stride_take(Scout *scout, const Nearby *nearby, int turn, Stride *stride)
{
    const bool is_steady =
        turn == 0 && abs(stride->turn) <= STEADY_TURN && stride->heading % HEADINGS_IN_OCTANT == 0;
    const Vector from = stride->at;
    stride->control = vector_advance(from, direction_of(stride->heading), STRIDE_LENGTH / 2);
    stride->heading = int_wrap(stride->heading + turn, HEADINGS);
    stride->cost += TURN_COST * turn * turn + SWERVE_COST * abs(turn - stride->turn);
    stride->turn = turn;
    stride->has_coasted = false;

    const Vector end =
        vector_advance(stride->control, direction_of(stride->heading), STRIDE_LENGTH / 2);
    const Vector stops[] = {vector_mix(vector_mix(from, end, 0.5), stride->control, 0.5), end};
    for (int i = 0; i < 2 && !stride->has_coasted; i++) {
        Encounter encounter;
        stride->ink += vector_distance(stride->at, stops[i]);
        if (!travel(scout, nearby, stops[i], stride, &encounter))
            return false;
        if (leaves_line(&encounter) && !(is_steady && coast(scout, encounter, stride)))
            return false;
    }
    scout->work -= 2;
    return appraise(scout, stride);
}

/* Tenths keep a stored solution short. */
static void draw_point(Vector point, Path *path)
{
    path_add(path, plan_round((Vector){element_round(point.x), element_round(point.y)}));
}

void stride_draw(const Stride *stride, Path *path)
{
    draw_point(stride->control, path);
    if (stride->has_coasted && !stride->is_home) {
        /* Sharp corners, so that the line is true where the arrow leaves it and comes back. */
        const Vector back = vector_advance(stride->at, direction_of(stride->heading), -OVERSHOOT);
        draw_point(stride->control, path);
        draw_point(back, path);
        draw_point(back, path);
    } else if (stride->is_home && !stride->has_coasted) {
        draw_point(stride->at, path);
    }
}
