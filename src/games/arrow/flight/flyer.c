#include "games/arrow/flight/flyer.h"

#include "core/angle.h"
#include "core/scalar.h"

#define SEARCH_STEP 0.5 /* units between the places on a line that a coasting arrow looks at */
#define ECHO_LEAST 1.0  /* a shorter path has nothing to repeat */

/* Replays depend on every figure here, so a released table is never edited. */
static const Tuning TUNINGS[ARROW_RULES] = {
    {
        .speed = 40,
        .fast_factor = 2,
        .slow_factor = 0.5,
        .turn_share = 0.15,
        .turn_limit = 12 * ANGLE_DEGREE,
        .catch_reach = 4,
        .arrow_gap = 3,
        .coast_ticks = 15 * TICKS_PER_SECOND,
        .echo_ticks = 20 * TICKS_PER_SECOND,
    },
};

const Tuning *arrow_tuning(int rules)
{
    return &TUNINGS[int_clamp(rules, 1, ARROW_RULES) - 1];
}

Flyer flyer_create(const Level *level, int arrow)
{
    const double heading = level_start_heading(level, arrow);
    return (Flyer){
        .letter = level_arrow_letter(level, arrow),
        .at = level_start(level, arrow),
        .heading = heading,
        .octant = steer_nearest_octant(heading),
        .across = {1, 0},
        .down = {0, 1},
    };
}

double flyer_line_length(const FlyerContext *context)
{
    const double length = path_length(context->path);
    return context->level->ink > 0 ? real_min(length, context->level->ink) : length;
}

bool flyer_is_overdue(const Flyer *flyer, const FlyerContext *context, int ticks)
{
    return flyer->coasted >= context->tuning->coast_ticks ||
           (context->level->echoes && ticks >= context->tuning->echo_ticks);
}

/* Each of these four moves the flyer by up to `step` units, and returns the way that it goes. */

static Vector follow(Flyer *flyer, const FlyerContext *context, double step)
{
    const double left = real_max(flyer_line_length(context) - flyer->progress, 0);
    flyer->progress += real_min(step, left);
    flyer->flown += real_min(step, left);
    if (left <= step) {
        flyer->mode = FLYER_SPENT;
    }
    const PathPlace place = path_place_at(context->path, flyer->progress);
    flyer->at = place.at;
    return place.tangent;
}

/* The point `distance` along a path that repeats from its own end every `length`. */
static Vector echo_point(const Path *path, double length, double distance)
{
    const double laps = real_floor(distance / length);
    const Vector lap = vector_subtract(path_point_at(path, length), path->points[0]);
    return vector_advance(path_point_at(path, distance - laps * length), lap, laps);
}

static Vector echo(Flyer *flyer, const FlyerContext *context, double step)
{
    const double length = flyer_line_length(context);
    if (length < ECHO_LEAST) {
        return follow(flyer, context, step);
    }
    const Vector drawn = vector_subtract(echo_point(context->path, length, flyer->progress + step),
                                         echo_point(context->path, length, flyer->progress));
    const Vector way = vector_advance(vector_scale(flyer->across, drawn.x), flyer->down, drawn.y);
    flyer->progress += step;
    flyer->flown += step;
    flyer->at = vector_add(flyer->at, way);
    return way;
}

static Vector coast(Flyer *flyer, double step)
{
    flyer->coasted++;
    flyer->flown += step;
    flyer->at = vector_advance(flyer->at, flyer->course, step);
    return flyer->course;
}

static Vector rejoin(Flyer *flyer, const FlyerContext *context, double step)
{
    const Vector gap = vector_subtract(path_point_at(context->path, flyer->progress), flyer->at);
    const double left = vector_length(gap);
    flyer->flown += real_min(step, left);
    flyer->at = vector_advance(flyer->at, vector_unit(gap), real_min(step, left));
    if (left <= step) {
        flyer->mode = FLYER_FOLLOWING;
    }
    return gap;
}

Encounter flyer_advance(Flyer *flyer, const FlyerContext *context)
{
    const Tuning *const tuning = context->tuning;
    const double step = tuning->speed * TICK_SECONDS * tuning_gear_factor(tuning, flyer->gear);
    const Vector from = flyer->at;
    Vector way = {0, 0};
    if (flyer->mode == FLYER_FOLLOWING) {
        way = context->level->echoes ? echo(flyer, context, step) : follow(flyer, context, step);
    } else if (flyer->mode == FLYER_COASTING) {
        way = coast(flyer, step);
    } else if (flyer->mode == FLYER_REJOINING) {
        way = rejoin(flyer, context, step);
    }
    if (way.x != 0 || way.y != 0) {
        flyer->heading =
            steer_toward(flyer->heading, angle_of(way), tuning->turn_share, tuning->turn_limit);
        flyer->octant = steer_octant(flyer->octant, flyer->heading);
    }
    return (Encounter){.sweep = {from, flyer->at}, .letter = flyer->letter};
}

/* A mouse cannot set an angle finely, and over a long coast a few degrees would decide
 * everything. Eight directions make the result something that a player can foresee. */
static void leave_line(Flyer *flyer, const FlyerContext *context)
{
    if (flyer->mode == FLYER_COASTING) {
        return;
    }
    flyer->mode = FLYER_COASTING;
    flyer->coasted = 0;
    flyer->course = angle_direction(steer_nearest_octant(flyer->heading) * ANGLE_FULL_TURN / 8);
    if (!context->level->echoes) {
        /* Far enough that the piece which it has just left cannot catch it again. */
        flyer->progress += 2 * context->tuning->catch_reach;
    }
}

static bool can_catch(const Flyer *flyer, const FlyerContext *context, Vector point)
{
    return vector_distance(point, flyer->at) <= context->tuning->catch_reach &&
           level_takes_ink(context->level, point) &&
           level_wall_clearance(context->level, (Segment){flyer->at, point}) >= 0;
}

/* Makes for the first stretch of line within reach, at the point where that leaves its reach. */
static void look_for_line(Flyer *flyer, const FlyerContext *context)
{
    const double length = flyer_line_length(context);
    double distance = flyer->progress;
    while (distance < length) {
        const Vector point = path_point_at(context->path, distance);
        if (can_catch(flyer, context, point)) {
            flyer->mode = FLYER_REJOINING;
            flyer->progress = distance;
        } else if (flyer->mode == FLYER_REJOINING) {
            return;
        }
        const double beyond = vector_distance(point, flyer->at) - context->tuning->catch_reach;
        distance += real_max(beyond, SEARCH_STEP);
    }
}

/* It stays where the tick began, so that not even a corner of two mirrors can let it through. */
static void bounce(Flyer *flyer, const Encounter *encounter)
{
    const Vector mirror = encounter->mirror;
    flyer->at = encounter->sweep.from;
    flyer->course = vector_reflect(flyer->course, mirror);
    flyer->across = vector_reflect(flyer->across, mirror);
    flyer->down = vector_reflect(flyer->down, mirror);
    flyer->heading = angle_of(vector_reflect(angle_direction(flyer->heading), mirror));
}

void flyer_respond(Flyer *flyer, const FlyerContext *context, const Encounter *encounter)
{
    const bool echoes = context->level->echoes;
    const bool is_thrown = encounter->is_bounced || encounter->is_carried;
    flyer->gear = encounter->gear;
    if (encounter->is_adrift || (is_thrown && !echoes)) {
        leave_line(flyer, context);
    } else if (flyer->mode == FLYER_COASTING && echoes) {
        flyer->mode = FLYER_FOLLOWING;
    } else if (flyer->mode == FLYER_COASTING) {
        look_for_line(flyer, context);
    }

    if (encounter->is_carried) {
        flyer->at = encounter->exit;
    } else if (encounter->is_bounced) {
        bounce(flyer, encounter);
    }
}

Hash hash_flyer(Hash hash, const Flyer *flyer)
{
    hash = hash_integer(hash, flyer->mode);
    hash = hash_vector(hash, flyer->at);
    hash = hash_real(hash, flyer->heading);
    hash = hash_integer(hash, flyer->octant);
    hash = hash_real(hash, flyer->flown);
    hash = hash_real(hash, flyer->progress);
    hash = hash_integer(hash, flyer->gear);
    hash = hash_vector(hash, flyer->course);
    hash = hash_integer(hash, flyer->coasted);
    hash = hash_vector(hash, flyer->across);
    return hash_vector(hash, flyer->down);
}
