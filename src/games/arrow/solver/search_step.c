#include "games/arrow/solver/search_step.h"

#include <stdlib.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/flight/flyer.h"
#include "games/arrow/solver/coast.h"

enum {
    HEADINGS_IN_OCTANT = HEADINGS / 8,
    COAST_LOOK_EVERY = 3, /* steps */
    ROTOR_WORK = 8,       /* its arms take trigonometry */
};
#define AIM_TOLERANCE 1.1   /* headings off an octant at which a coast is sure to take that one */
#define LOOK_SECONDS 0.2    /* between looks at a moving thing, at most */
#define COAST_EDGE_ROOM 2.5 /* the edge of a coast is shunned as much as a wall this far off */
#define LAG_KEPT 0.55       /* by the arrow's eased heading, over half a step */
#define OVERSHOOT 3.0       /* how far a line is drawn on into whatever takes the arrow off it */
#define DRIFT 0.008         /* of the time flown, for each unit of margin, that a hand may be off */
#define TURN_COST 0.15      /* for the square of a turn */
#define SWERVE_COST 0.2     /* for a change in the rate of turn */

/* For a steady search. */
#define STEADY_AIM_TOLERANCE 0.6
#define STEADY_OVERSHOOT 9.0
#define STEADY_DRIFT 0.011
#define STEADY_BERTH 0.8  /* more room, from whatever is not a wall */
#define HEAD_ON_SHARE 0.6 /* of its motion, that a line must make toward an edge or away */
#define RUN_UP 10.0       /* before a coast, in which a line should be on its course */
#define OFF_COURSE_COST 0.6

/* The part of ink that an estimate is sure to need: the rest may be penalties. */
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
static double slack_at(const SearchContext *context, double seconds)
{
    const double drift = context->is_steady ? STEADY_DRIFT : DRIFT;
    return context->map->caution.margin * (0.025 + drift * seconds);
}

/* The least distance from `point` to an element from one time to another, or a little outside. */
static double distance_during(SearchContext *context, const Element *element,
                              const SearchStep *step, Vector point, double duration)
{
    const ElementType *const type = element_type(element->kind);
    const double slack = slack_at(context, step->seconds);
    const double first = real_max(step->seconds - slack, 0);
    const double spell = step->seconds + duration + slack - first;
    const int looks = type->hazard == HAZARD_TIMED ? 2 + (spell > LOOK_SECONDS) : 1;
    Moment moment = {first,
                     task_state_keys(step->state) | other_arrows_keys(context->others, first)};
    double least = HUGE_VAL;
    for (int i = 1; i <= looks; i++) {
        least = real_min(least, type->distance(element, (Segment){point, point}, moment));
        moment.seconds += spell / int_max(looks - 1, 1);
    }
    context->work -= (long)looks * (element->kind == ELEMENT_ROTOR ? ROTOR_WORK : 1);
    return least;
}

static double seconds_for(double length, int gear)
{
    const Tuning *const tuning = arrow_tuning(ARROW_RULES);
    return length / tuning->speed / tuning_gear_factor(tuning, gear);
}

/* Whether an element can be passed over without asking where it is just now. */
static bool is_out_of_play(const Element *element, Vector at, double reach)
{
    if (element->kind == ELEMENT_ROTOR) {
        return shape_circle_distance(element, (Segment){at, at}, (Moment){0}) > reach;
    }
    return element->kind == ELEMENT_START || element_type(element->kind)->hazard == HAZARD_FIXED;
}

void search_step_look(SearchContext *context, const SearchStep *step, Nearby *nearby)
{
    const Level *const level = context->map->level;
    const double reach = SEARCH_STEP_LENGTH + ARROW_RADIUS + context->map->caution.comfort;

    const double duration = seconds_for(SEARCH_STEP_LENGTH, step->gear);
    nearby->count = 0;
    nearby->trail_count = 0;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (!is_out_of_play(element, step->at, reach) &&
            distance_during(context, element, step, step->at, duration) < reach) {
            nearby->elements[nearby->count++] = element;
        }
    }
}

/* Part of a step, as it is being judged. */
typedef struct {
    Encounter encounter;
    double room;      /* the least that any hazard leaves */
    double coast_gap; /* the distance to the nearest thing that would take the arrow off its line */
    PickupSet taken;
} StepCheck;

static void pass_goal(const SearchContext *context, const Element *goal, SearchStep *step,
                      StepCheck *check)
{
    const double margin = context->map->caution.margin;
    const double distance = element_distance(goal, check->encounter.sweep.to, (Moment){0});
    if (!task_state_is_last(step->state)) {
        check->room = real_min(check->room, distance + ARROW_RADIUS / 2);
    } else if (distance < -real_min(margin, shape_radius(goal) / 2)) {
        step->goal = goal;
    }
}

/* Whether `sweep` runs close along the edge of an element, where a tremor would take it in. */
static bool skirts(const Element *element, Segment sweep, double margin)
{
    const double distance = element_distance(element, sweep.to, (Moment){0});
    if (distance <= 0 || distance >= margin) {
        return false;
    }
    const double closing = element_distance(element, sweep.from, (Moment){0}) - distance;
    return fabs(closing) < HEAD_ON_SHARE * segment_length(sweep);
}

static void pass_element(SearchContext *context, const Element *element, SearchStep *step,
                         StepCheck *check)
{
    const ElementType *const type = element_type(element->kind);
    const Segment sweep = check->encounter.sweep;
    context->work--;
    if (type->hazard != HAZARD_NONE) {
        const double distance = distance_during(context, element, step, sweep.to, 0);
        const double berth = context->is_steady ? STEADY_BERTH : 0;
        check->room = real_min(check->room, distance - ARROW_RADIUS - berth);
    } else if (element->kind == ELEMENT_GOAL) {
        pass_goal(context, element, step, check);
    } else if (element_is_pickup(element)) {
        if (type->distance(element, sweep, (Moment){0}) < -cost_map_inset(context->map)) {
            check->taken |= estimator_pickup(context->estimator, element);
        }
    } else {
        type->meet(element, &check->encounter);
        if (context->is_steady && !step->has_coasted &&
            (coast_is_caused_by(element) || element->kind == ELEMENT_ONEWAY) &&
            skirts(element, sweep, context->map->caution.margin)) {
            check->room = 0;
        }
        if (coast_is_caused_by(element)) {
            check->coast_gap =
                real_clamp(element_distance(element, sweep.to, (Moment){0}), 0, check->coast_gap);
        }
    }
}

/* Flies straight on to `to`, which is too near for a wall to fit between. */
static bool travel(SearchContext *context, const Nearby *nearby, Vector to, SearchStep *step,
                   Encounter *encounter)
{
    const CostMap *const map = context->map;
    StepCheck check = {.encounter.sweep = {step->at, to},
                       .room = cost_map_room(map, to),
                       .coast_gap = HUGE_VAL,
                       .taken = task_state_taken(step->state)};
    context->work -= 2;
    if (check.room < map->caution.margin) {
        return false;
    }

    const double length = vector_distance(step->at, to);
    step->seconds += seconds_for(length, step->gear);
    for (int i = 0; i < nearby->count; i++) {
        pass_element(context, nearby->elements[i], step, &check);
    }
    for (int i = 0; i < nearby->trail_count; i++) {
        const double gap = segment_distance_to_segment(nearby->trail[i], check.encounter.sweep);
        check.room = real_min(check.room, gap - ARROW_RADIUS / 2);
        context->work -= 2;
    }
    if (check.encounter.gear != step->gear) {
        /* The gear changed somewhere on the way: halfway is the best guess. */
        step->seconds +=
            seconds_for(length / 2, check.encounter.gear) - seconds_for(length / 2, step->gear);
        step->gear = check.encounter.gear;
    }
    const double apart =
        other_arrows_room(context->others, to, step->seconds, slack_at(context, step->seconds));
    check.room = real_min(check.room, apart - (context->is_steady ? STEADY_BERTH : 0));
    if (check.room < map->caution.margin || check.encounter.crash != NULL) {
        return false;
    }

    step->at = to;
    const double coast_gap = step->has_coasted ? HUGE_VAL : check.coast_gap + COAST_EDGE_ROOM;
    step->cost += length * cost_map_penalty(map, real_min(check.room, coast_gap));
    if (context->is_steady && check.coast_gap < RUN_UP && step->heading % HEADINGS_IN_OCTANT != 0) {
        step->cost += length * OFF_COURSE_COST;
    }
    if (check.taken != task_state_taken(step->state)) {
        step->state = estimator_state(context->estimator, check.taken);
    }
    *encounter = check.encounter;
    return step->state != NULL;
}

/* Follows the coast that `encounter` starts. The line is drawn straight to where that ends. */
static bool follow_coast(SearchContext *context, Encounter encounter, double lag, SearchStep *step)
{
    const int nearest = HEADINGS_IN_OCTANT * real_round((double)step->heading / HEADINGS_IN_OCTANT);
    const double tolerance = context->is_steady ? STEADY_AIM_TOLERANCE : AIM_TOLERANCE;
    const double overshoot = context->is_steady ? STEADY_OVERSHOOT : OVERSHOOT;
    if (abs(step->heading - nearest) > tolerance ||
        fabs(step->heading - lag - nearest) > tolerance) {
        return false;
    }
    Coast coast = {.course = direction_of(int_wrap(nearest, HEADINGS))};
    if (coast_grazes(context->map->level, step->at, coast.course, cost_map_inset(context->map))) {
        return false;
    }
    step->has_coasted = true;
    step->lag = 0;
    step->control = vector_advance(step->at, coast.course, overshoot);
    Nearby nearby = {0};
    for (coast_advance(&coast, &encounter); !coast_is_over(&coast) && step->goal == NULL;
         coast_advance(&coast, &encounter)) {
        step->at = coast.at;
        if (coast.steps % COAST_LOOK_EVERY == 1 || encounter.is_carried) {
            search_step_look(context, step, &nearby);
        }
        if (coast_is_endless(&coast) ||
            !travel(context, &nearby, coast_sweep(&coast).to, step, &encounter)) {
            return false;
        }
    }
    const double heading = angle_of(coast.course) / ANGLE_FULL_TURN * HEADINGS;
    step->heading = int_wrap(real_round(heading), HEADINGS);
    step->ink += overshoot + (step->goal != NULL ? 0 : vector_distance(step->control, step->at));
    return true;
}

/* Ranks the step by where it is heading, not just by where it is. */
static bool rank_step(const SearchContext *context, SearchStep *step)
{
    const Level *const level = context->map->level;
    if (step->goal != NULL) {
        step->rank = step->cost;
        return level->ink == 0 || step->ink <= level->ink;
    }
    const Vector ahead = vector_advance(step->at, direction_of(step->heading), LATTICE_SPACING);
    double rest = task_state_estimate(step->state, ahead);
    if (context->map->link_count > 0) {
        /* What is ahead may be the start of a coast, which the map counts from here. */
        rest = real_min(rest, task_state_estimate(step->state, step->at));
    }
    const double sure = context->map->link_count > 0 ? 0 : SURE_SHARE * rest;
    step->rank = step->cost + rest;
    return rest < HUGE_VAL && (level->ink == 0 || step->ink + sure <= level->ink);
}

bool search_step_take(SearchContext *context, const Nearby *nearby, int turn, SearchStep *step)
{
    const Vector from = step->at;
    step->control = vector_advance(from, direction_of(step->heading), SEARCH_STEP_LENGTH / 2);
    step->heading = int_wrap(step->heading + turn, HEADINGS);
    step->cost += TURN_COST * turn * turn + SWERVE_COST * abs(turn - step->turn);
    step->turn = turn;
    const double lag = step->lag;
    step->lag = LAG_KEPT * LAG_KEPT * lag + LAG_KEPT * turn;
    step->has_coasted = false;

    const Vector end =
        vector_advance(step->control, direction_of(step->heading), SEARCH_STEP_LENGTH / 2);
    const Vector stops[] = {vector_mix(vector_mix(from, end, 0.5), step->control, 0.5), end};
    for (int i = 0; i < 2 && !step->has_coasted && step->goal == NULL; i++) {
        Encounter encounter;
        step->ink += vector_distance(step->at, stops[i]);
        if (!travel(context, nearby, stops[i], step, &encounter)) {
            return false;
        }
        if (coast_begins(&encounter) &&
            (turn != 0 || !follow_coast(context, encounter, i == 0 ? lag : LAG_KEPT * lag, step))) {
            return false;
        }
    }
    context->work -= 2;
    return rank_step(context, step);
}

/* Tenths keep a stored solution short. */
static void draw_point(Vector point, Path *path)
{
    path_add(path, plan_round((Vector){element_round(point.x), element_round(point.y)}));
}

void search_step_draw(const SearchStep *step, Path *path)
{
    draw_point(step->control, path);
    if (step->has_coasted && step->goal == NULL) {
        /* Sharp corners, so that the line is true where the arrow leaves it and comes back. */
        const Vector back = vector_advance(step->at, direction_of(step->heading), -OVERSHOOT);
        draw_point(step->control, path);
        draw_point(back, path);
        draw_point(back, path);
    } else if (step->goal != NULL && !step->has_coasted) {
        /* On toward the middle, so that a line which is a little off still gets there. */
        const Vector inward = vector_subtract(element_position(step->goal), step->at);
        const double depth = real_min(vector_length(inward), SEARCH_STEP_LENGTH);
        draw_point(step->at, path);
        draw_point(vector_advance(step->at, vector_unit(inward), depth), path);
    }
}
