#include "games/fish/fish.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/bot.h"
#include "games/fish/rules.h"

/* In plane units. */
#define AIM_ERROR 3.0       /* a fair player's standard deviation */
#define SAFE_GAP 10.0       /* the gap that it likes to keep from a threat */
#define STING_ALLOWANCE 8.0 /* how much nearer it will go to what only stings */
#define LOOK_AHEAD 36.0     /* how far ahead it thinks of swimming */

#define PICKUP_WORTH 3.0 /* in small fish */

enum {
    DECISION_TICKS = 6,
    TURN_TICKS = 4, /* that a fish swims on before a turn tells */
    ESCAPES = 16,   /* directions tried */
    MOMENTS = 16,   /* at which a way is checked */
};

static Vector position_after(const Fish *fish, double seconds)
{
    return vector_advance(fish->at, angle_direction(fish->heading), fish->speed * seconds);
}

/* The least gap to a threat on the way to `goal` and while waiting there, in plane units. A gap
 * that comes later counts as wider, as there is time to mend it. */
static double clearance_toward(const Pond *pond, Vector goal, double delay)
{
    const Fish *const player = &pond->player;
    const double speed = pond_player_speed(pond);
    const Vector start = position_after(player, delay);
    const Vector way = vector_subtract(goal, start);
    double least = SAFE_GAP;
    for (const Fish *fish = pond->others; fish < pond->others + pond->other_count; fish++) {
        const Relation relation = pond_relation(pond, fish);
        if (relation != RELATION_THREAT && relation != RELATION_STINGER) {
            continue;
        }
        const double reach = pond->tuning->body_share * (player->radius + fish->radius);
        for (int moment = 1; moment <= MOMENTS; moment++) {
            const double swum = 2 * LOOK_AHEAD * pond->scale * moment / MOMENTS;
            const double seconds = delay + swum / speed;
            const Vector at =
                vector_advance(start, vector_unit(way), real_min(swum, vector_length(way)));
            const double gap = vector_distance(at, position_after(fish, seconds)) - reach;
            if (pond_ticks(seconds + 1) > pond->shield_ticks) {
                least = real_min(least, gap / pond->scale + 0.5 * moment +
                                            (relation == RELATION_STINGER ? STING_ALLOWANCE : 0));
            }
        }
    }
    return least;
}

/* Where the player would meet `fish`, near enough. */
static Vector meeting_point(const Pond *pond, const Fish *fish, double delay)
{
    Vector at = fish->at;
    for (int round = 0; round < 3; round++) {
        const double gap = real_max(0, vector_distance(at, pond->player.at) - pond->player.radius);
        at = position_after(fish, delay + gap / pond_player_speed(pond));
    }
    return at;
}

/* A meal behind costs a turn, which keeps it from dithering between two. */
static double appeal_of(const Pond *pond, Vector at, double worth)
{
    const Vector way = vector_subtract(at, pond->player.at);
    const double ahead = vector_dot(vector_unit(way), angle_direction(pond->player.heading));
    const bool is_inside = box_contains(box_grown(pond_bounds(pond), -pond->scale), at);
    return is_inside ? worth / (vector_length(way) / pond->scale + 10 * (1.5 - ahead)) : 0;
}

static Vector choose_meal(const Pond *pond, double delay)
{
    Vector best = {0, 0};
    double most = 0;
    if (pond->pickup != PICKUP_NONE) {
        const Vector at = pond_from_plane(pond, pond->pickup_at);
        most = appeal_of(pond, at, PICKUP_WORTH * sqrt(pond->tuning->first_radii.least));
        best = most > 0 ? at : best;
    }
    for (const Fish *fish = pond->others; fish < pond->others + pond->other_count; fish++) {
        if (pond_relation(pond, fish) != RELATION_PREY) {
            continue;
        }
        const Vector at = meeting_point(pond, fish, delay);
        const double appeal = appeal_of(pond, at, sqrt(fish->radius));
        if (appeal > most) {
            best = at;
            most = appeal;
        }
    }
    return best;
}

/* The meal itself if the way is clear; otherwise the safest way that strays least from it. */
static Vector choose_goal(const Pond *pond, double delay)
{
    const Box room = pond_player_room(pond);
    const Vector meal = box_nearest(room, choose_meal(pond, delay));
    const Vector toward = vector_unit(vector_subtract(meal, pond->player.at));
    Vector best = meal;
    double most = clearance_toward(pond, meal, delay) + 1;
    for (int i = 0; i < ESCAPES && most < SAFE_GAP + 1; i++) {
        const Vector way = angle_direction(ANGLE_FULL_TURN * i / ESCAPES);
        const Vector goal =
            box_nearest(room, vector_advance(pond->player.at, way, LOOK_AHEAD * pond->scale));
        const double merit = clearance_toward(pond, goal, delay) + vector_dot(way, toward);
        if (merit > most) {
            best = goal;
            most = merit;
        }
    }
    return best;
}

void fish_bot(Bot *bot, const void *state, Commands *commands)
{
    FishBot *const memory = bot->memory;
    const Pond *const pond = state;
    if (--memory->wait > 0) {
        return;
    }
    memory->wait = DECISION_TICKS + bot->skill.reaction / 3;
    Vector aim =
        pond_to_plane(pond, choose_goal(pond, (bot->skill.reaction + TURN_TICKS) * TICK_SECONDS));
    aim.x += random_bell(&bot->random) * AIM_ERROR * bot->skill.error;
    aim.y += random_bell(&bot->random) * AIM_ERROR * bot->skill.error;
    fish_send(&memory->last_sent, pond->phase, fish_seek(aim), commands);
}
