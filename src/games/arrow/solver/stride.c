#include "games/arrow/solver/stride.h"

#include <stdlib.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/shapes.h"
#include "games/arrow/solver/coast.h"
#include "games/arrow/solver/token.h"
#include "games/arrow/tuning.h"

enum {
    HEADINGS_IN_OCTANT = HEADINGS / 8,
    COAST_LOOK_EVERY = 3, /* steps */
    ROTOR_WORK = 8,       /* its arms take trigonometry */
};
#define AIM_TOLERANCE 1.1 /* headings off an octant at which a coast is sure to take that one */
#define LOOK_SECONDS 0.2  /* between looks at a moving thing, at most */
#define LURE_ROOM 2.5     /* the edge of a coast is shunned as much as a wall this far off */
#define LAG_KEPT 0.55     /* by the arrow's eased heading, over half a stride */
#define OVERSHOOT 3.0     /* how far a line is drawn on into whatever takes the arrow off it */
#define TURN_COST 0.15    /* for the square of a turn */
#define SWERVE_COST 0.2   /* for a change in the rate of turn */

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
    for (int i = 0; i < heading / quarter; i++) {
        direction = vector_perpendicular(direction);
    }
    return direction;
}

/* How early or late a hand's arrow might be by then, in seconds. */
static double slack_at(const Scout *scout, double seconds)
{
    return scout->chart->caution.margin * (0.025 + 0.008 * seconds);
}

/* The least distance from `point` to an element from one time to another, or a little outside. */
static double distance_during(Scout *scout, const Element *element, const Stride *stride,
                              Vector point, double duration)
{
    const ElementType *const type = element_type(element->kind);
    const double slack = slack_at(scout, stride->seconds);
    const double first = real_max(stride->seconds - slack, 0);
    const double spell = stride->seconds + duration + slack - first;
    const int looks = type->hazard == HAZARD_TIMED ? 2 + (spell > LOOK_SECONDS) : 1;
    Moment moment = {first, stage_keys(stride->stage) | traffic_keys(scout->traffic, first)};
    double least = HUGE_VAL;
    for (int i = 1; i <= looks; i++) {
        least = real_min(least, type->distance(element, (Segment){point, point}, moment));
        moment.seconds += spell / int_max(looks - 1, 1);
    }
    scout->work -= (long)looks * (element->kind == ELEMENT_ROTOR ? ROTOR_WORK : 1);
    return least;
}

static double seconds_for(double length, int gear)
{
    const Tuning *const tuning = arrow_tuning(ARROW_RULES);
    if (gear == 0) {
        return length / tuning->speed;
    }
    return length / tuning->speed / (gear > 0 ? tuning->fast_factor : tuning->slow_factor);
}

/* Whether an element can be passed over without asking where it is just now. */
static bool is_out_of_play(const Element *element, Vector at, double reach)
{
    if (element->kind == ELEMENT_ROTOR) {
        return shape_circle_distance(element, (Segment){at, at}, (Moment){0}) > reach;
    }
    return element->kind == ELEMENT_START || element_type(element->kind)->hazard == HAZARD_FIXED;
}

void stride_look(Scout *scout, const Stride *stride, Nearby *nearby)
{
    const Level *const level = scout->chart->level;
    const double reach = STRIDE_LENGTH + ARROW_RADIUS + scout->chart->caution.comfort;

    const double duration = seconds_for(STRIDE_LENGTH, stride->gear);
    nearby->count = 0;
    nearby->trail_count = 0;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (!is_out_of_play(element, stride->at, reach) &&
            distance_during(scout, element, stride, stride->at, duration) < reach) {
            nearby->elements[nearby->count++] = element;
        }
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
    if (!stage_is_last(stride->stage)) {
        passage->room = real_min(passage->room, distance + ARROW_RADIUS / 2);
    } else if (distance < -real_min(margin, shape_radius(goal) / 2)) {
        stride->goal = goal;
    }
}

static void pass_element(Scout *scout, const Element *element, Stride *stride, Passage *passage)
{
    const ElementType *const type = element_type(element->kind);
    const Segment sweep = passage->encounter.sweep;
    scout->work--;
    if (type->hazard != HAZARD_NONE) {
        const double distance = distance_during(scout, element, stride, sweep.to, 0);
        passage->room = real_min(passage->room, distance - ARROW_RADIUS);
    } else if (element->kind == ELEMENT_GOAL) {
        pass_goal(scout, element, stride, passage);
    } else if (is_token(element)) {
        if (type->distance(element, sweep, (Moment){0}) < -chart_grip(scout->chart)) {
            passage->taken |= guide_token(scout->guide, element);
        }
    } else {
        type->meet(element, &passage->encounter);
        if (coast_is_caused_by(element)) {
            passage->lure =
                real_clamp(element_distance(element, sweep.to, (Moment){0}), 0, passage->lure);
        }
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
    if (passage.room < chart->caution.margin) {
        return false;
    }

    const double length = vector_distance(stride->at, to);
    stride->seconds += seconds_for(length, stride->gear);
    for (int i = 0; i < nearby->count; i++) {
        pass_element(scout, nearby->elements[i], stride, &passage);
    }
    for (int i = 0; i < nearby->trail_count; i++) {
        const double gap = segment_distance_to_segment(nearby->trail[i], passage.encounter.sweep);
        passage.room = real_min(passage.room, gap - ARROW_RADIUS / 2);
        scout->work -= 2;
    }
    if (passage.encounter.gear != stride->gear) {
        /* The gear changed somewhere on the way: halfway is the best guess. */
        stride->seconds +=
            seconds_for(length / 2, passage.encounter.gear) - seconds_for(length / 2, stride->gear);
        stride->gear = passage.encounter.gear;
    }
    passage.room = real_min(passage.room, traffic_room(scout->traffic, to, stride->seconds,
                                                       slack_at(scout, stride->seconds)));
    if (passage.room < chart->caution.margin || passage.encounter.crash != NULL) {
        return false;
    }

    stride->at = to;
    const double lure = stride->has_coasted ? HUGE_VAL : passage.lure + LURE_ROOM;
    stride->cost += length * chart_toll(chart, real_min(passage.room, lure));
    if (passage.taken != stage_taken(stride->stage)) {
        stride->stage = guide_stage(scout->guide, passage.taken);
    }
    *encounter = passage.encounter;
    return stride->stage != NULL;
}

/* Follows the coast that `encounter` starts. The line is drawn straight to where that ends. */
static bool follow_coast(Scout *scout, Encounter encounter, double lag, Stride *stride)
{
    const int nearest =
        HEADINGS_IN_OCTANT * real_round((double)stride->heading / HEADINGS_IN_OCTANT);
    if (abs(stride->heading - nearest) > 1 ||
        fabs(stride->heading - lag - nearest) > AIM_TOLERANCE) {
        return false;
    }
    Coast coast = {.course = direction_of(int_wrap(nearest, HEADINGS))};
    if (coast_grazes(scout->chart->level, stride->at, coast.course, chart_grip(scout->chart))) {
        return false;
    }
    stride->has_coasted = true;
    stride->lag = 0;
    stride->control = vector_advance(stride->at, coast.course, OVERSHOOT);
    Nearby nearby = {0};
    for (coast_advance(&coast, &encounter); !coast_is_over(&coast) && stride->goal == NULL;
         coast_advance(&coast, &encounter)) {
        stride->at = coast.at;
        if (coast.steps % COAST_LOOK_EVERY == 1 || encounter.is_carried) {
            stride_look(scout, stride, &nearby);
        }
        if (coast_is_endless(&coast) ||
            !travel(scout, &nearby, coast_sweep(&coast).to, stride, &encounter)) {
            return false;
        }
    }
    const double heading = angle_of(coast.course) / ANGLE_FULL_TURN * HEADINGS;
    stride->heading = int_wrap(real_round(heading), HEADINGS);
    stride->ink +=
        OVERSHOOT + (stride->goal != NULL ? 0 : vector_distance(stride->control, stride->at));
    return true;
}

/* Ranks the stride by where it is heading, not just by where it is. */
static bool appraise(const Scout *scout, Stride *stride)
{
    const Level *const level = scout->chart->level;
    if (stride->goal != NULL) {
        stride->rank = stride->cost;
        return level->ink == 0 || stride->ink <= level->ink;
    }
    const Vector ahead = vector_advance(stride->at, direction_of(stride->heading), LATTICE_SPACING);
    double rest = stage_estimate(stride->stage, ahead);
    if (scout->chart->ride_count > 0) {
        /* What is ahead may be the start of a coast, which the chart counts from here. */
        rest = real_min(rest, stage_estimate(stride->stage, stride->at));
    }
    const double sure = scout->chart->ride_count > 0 ? 0 : SURE_SHARE * rest;
    stride->rank = stride->cost + rest;
    return rest < HUGE_VAL && (level->ink == 0 || stride->ink + sure <= level->ink);
}

bool stride_take(Scout *scout, const Nearby *nearby, int turn, Stride *stride)
{
    const Vector from = stride->at;
    stride->control = vector_advance(from, direction_of(stride->heading), STRIDE_LENGTH / 2);
    stride->heading = int_wrap(stride->heading + turn, HEADINGS);
    stride->cost += TURN_COST * turn * turn + SWERVE_COST * abs(turn - stride->turn);
    stride->turn = turn;
    const double lag = stride->lag;
    stride->lag = LAG_KEPT * LAG_KEPT * lag + LAG_KEPT * turn;
    stride->has_coasted = false;

    const Vector end =
        vector_advance(stride->control, direction_of(stride->heading), STRIDE_LENGTH / 2);
    const Vector stops[] = {vector_mix(vector_mix(from, end, 0.5), stride->control, 0.5), end};
    for (int i = 0; i < 2 && !stride->has_coasted && stride->goal == NULL; i++) {
        Encounter encounter;
        stride->ink += vector_distance(stride->at, stops[i]);
        if (!travel(scout, nearby, stops[i], stride, &encounter)) {
            return false;
        }
        if (coast_begins(&encounter) &&
            (turn != 0 || !follow_coast(scout, encounter, i == 0 ? lag : LAG_KEPT * lag, stride))) {
            return false;
        }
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
    if (stride->has_coasted && stride->goal == NULL) {
        /* Sharp corners, so that the line is true where the arrow leaves it and comes back. */
        const Vector back = vector_advance(stride->at, direction_of(stride->heading), -OVERSHOOT);
        draw_point(stride->control, path);
        draw_point(back, path);
        draw_point(back, path);
    } else if (stride->goal != NULL && !stride->has_coasted) {
        /* On toward the middle, so that a line which is a little off still gets there. */
        const Vector inward = vector_subtract(element_position(stride->goal), stride->at);
        const double depth = real_min(vector_length(inward), STRIDE_LENGTH);
        draw_point(stride->at, path);
        draw_point(vector_advance(stride->at, vector_unit(inward), depth), path);
    }
}
