#include "games/fish/rules.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "core/steer.h"
#include "games/fish/shoal.h"

/* In plane units: how far outside the plane a bubble and its label are out of sight. */
#define MARGIN 14.0

/* In plane units a tick. A fish that is held against an edge creeps along it by less. */
#define LEAST_STROKE 0.02

void pickups_schedule(Pond *pond)
{
    pond->pickup = PICKUP_NONE;
    pond->pickup_ticks = pond_ticks(pond_random(pond, pond->tuning->pickup_seconds));
}

static void release(Pond *pond)
{
    pond->pickup = (PickupKind)(PICKUP_SPEED + random_below(&pond->random, PICKUP_SHRINK));
    pond->pickup_at.x = random_between(&pond->random, MARGIN, PLANE_WIDTH - MARGIN);
    pond->pickup_at.y = PLANE_HEIGHT + MARGIN;
}

static void grant(Pond *pond)
{
    if (pond->pickup == PICKUP_SPEED) {
        pond->boost_ticks = pond_ticks(pond->tuning->boost_seconds);
    } else if (pond->pickup == PICKUP_SHIELD) {
        pond->shield_ticks = pond_ticks(pond->tuning->shield_seconds);
    } else {
        shoal_shrink_threats(pond);
    }
}

void pickups_step(Pond *pond, Effects *effects)
{
    const FishTuning *const tuning = pond->tuning;
    pond->boost_ticks = int_max(pond->boost_ticks - 1, 0);
    pond->shield_ticks = int_max(pond->shield_ticks - 1, 0);
    if (pond->pickup == PICKUP_NONE) {
        if (--pond->pickup_ticks <= 0) {
            release(pond);
        }
        return;
    }
    pond->pickup_at.y -= tuning->pickup_speed * TICK_SECONDS;
    const Vector at = pond_from_plane(pond, pond->pickup_at);
    const double reach =
        tuning->body_share * pond->player.radius + tuning->pickup_radius * pond->scale;
    if (vector_distance(at, pond->player.at) < reach) {
        grant(pond);
        effects_add(effects, CUE_COLLECT, at, 0);
        pickups_schedule(pond);
    } else if (pond->pickup_at.y < -MARGIN) {
        pickups_schedule(pond);
    }
}

Command fish_seek(Vector point)
{
    return (Command){FISH_SEEK, real_round(point.x * FISH_SEEK_STEPS),
                     real_round(point.y * FISH_SEEK_STEPS), 0};
}

static void begin_stage(Pond *pond, int stage)
{
    pond->stage = stage;
    pond->stage_goal = pond->score + pond->tuning->stages[stage].target;
    pond->stage_ticks = pond_ticks(pond->tuning->stages[stage].seconds);
}

bool fish_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Pond *const pond = state;
    pond->tuning = fish_tuning(setup->rules);
    pond->mode = (FishMode)setup->mode;
    pond->random = random_seeded(setup->seed);
    pond->scale = pond->tuning->ranks[0].scale;
    pond->player.radius = pond->tuning->radius.least;
    pond->player.at.y = pond->tuning->start_depth * pond_bounds(pond).height;
    shoal_stock(pond);
    pickups_schedule(pond);
    begin_stage(pond, 0);
    return true;
}

static void set_steering(Pond *pond, Command command)
{
    const Vector value = {command.x, command.y};
    if (command.kind == FISH_SEEK) {
        pond->steering = STEERING_SEEK;
        pond->aim = vector_scale(value, 1.0 / FISH_SEEK_STEPS);
    } else if (command.kind == FISH_HOLD && vector_length(value) > 0) {
        pond->steering = STEERING_HOLD;
        pond->aim = value;
    } else {
        pond->steering = STEERING_REST;
    }
}

static void turn_player(Pond *pond, Vector way)
{
    const FishTuning *const tuning = pond->tuning;
    Fish *const player = &pond->player;
    const double weight = 1 + tuning->inertia * (player->radius / tuning->radius.least - 1);
    const double share = real_min(1, tuning->agility * TICK_SECONDS) / weight;
    player->heading = steer_toward(player->heading, angle_of(way), share, ANGLE_HALF_TURN);
}

/* Turns the player as it is steered, and returns its speed. */
static double steer_player(Pond *pond)
{
    if (pond->steering == STEERING_HOLD) {
        turn_player(pond, pond->aim);
        return pond_player_speed(pond);
    }
    const Vector goal = box_nearest(pond_player_room(pond), pond_from_plane(pond, pond->aim));
    const Vector way = vector_subtract(goal, pond->player.at);
    const double distance = vector_length(way);
    if (pond->steering == STEERING_REST || distance < pond->tuning->rest_radius * pond->scale) {
        return 0;
    }
    turn_player(pond, way);
    /* Braking harder for a goal that is off to one side keeps a heavy fish from circling it. */
    const double ahead = vector_dot(way, angle_direction(pond->player.heading));
    return real_min(pond_player_speed(pond), pond->tuning->braking * real_max(ahead, distance / 4));
}

static void move_player(Pond *pond)
{
    Fish *const player = &pond->player;
    player->speed = steer_player(pond);
    const Vector free =
        vector_advance(player->at, angle_direction(player->heading), player->speed * TICK_SECONDS);
    const Vector held = box_nearest(pond_player_room(pond), free);
    const double distance = vector_distance(player->at, held);
    fish_note_stroke(player, distance);
    player->at = held;
    pond->awake_ticks = distance > LEAST_STROKE * pond->scale
                            ? pond_ticks(pond->tuning->doze_seconds)
                            : int_max(pond->awake_ticks - 1, 0);
}

static void widen_pond(Pond *pond)
{
    const FishRank *const ranks = pond->tuning->ranks;
    if (pond->rank > 0) {
        const double rise = ranks[pond->rank].scale - ranks[pond->rank - 1].scale;
        const double step = rise / pond_ticks(pond->tuning->easing_seconds);
        pond->scale = real_min(pond->scale + step, ranks[pond->rank].scale);
    }
}

static void promote(Pond *pond, Effects *effects)
{
    const int rank = fish_rank_of(pond->tuning, pond->player.radius);
    if (rank > pond->rank) {
        pond->rank = rank;
        pond->rank_tick = pond->ticks;
        effects_add(effects, CUE_CLEAR, pond->player.at, 0);
    }
}

static void eat(Pond *pond, int index, Effects *effects)
{
    const FishTuning *const tuning = pond->tuning;
    const Fish *const prey = &pond->others[index];
    const double food = prey->radius * (1 - pond_diet(pond)->waste);
    const int points = (int)real_ceil(food / 2) * (1 + tuning->breeds[prey->breed].bonus);
    const double grown = vector_length((Vector){pond->player.radius, food});
    const double radius = real_min(grown, tuning->radius.most);
    shoal_feed_threats(pond, radius);
    pond->player.radius = radius;
    pond->player.at = box_nearest(pond_player_room(pond), pond->player.at);
    pond->score += points;
    effects_add(effects, CUE_COLLECT, prey->at, points);
    shoal_remove(pond, index);
    promote(pond, effects);
}

static void begin_loss(Pond *pond, Fate fate, Effects *effects)
{
    pond->fate = fate;
    pond->freeze_ticks = pond_ticks(pond->tuning->freeze_seconds);
    effects_add(effects, CUE_CRASH, pond->player.at, 0);
}

static bool touches_player(const Pond *pond, const Fish *fish)
{
    const double reach = pond->tuning->body_share * (fish->radius + pond->player.radius);
    return vector_distance(fish->at, pond->player.at) < reach;
}

/* Meals come first, so that the outcome does not hang on the order of the pool. */
static void collide(Pond *pond, Effects *effects)
{
    for (int i = pond->other_count - 1; i >= 0 && !pond_is_dozing(pond); i--) {
        const Fish *const fish = &pond->others[i];
        if (pond_relation(pond, fish) == RELATION_PREY && touches_player(pond, fish)) {
            eat(pond, i, effects);
        }
    }
    for (int i = 0; i < pond->other_count && pond->shield_ticks == 0; i++) {
        const Fish *const fish = &pond->others[i];
        const Relation relation = pond_relation(pond, fish);
        if (relation == RELATION_THREAT && !fish_is_shrinking(fish) && touches_player(pond, fish)) {
            begin_loss(pond, FATE_EATEN, effects);
            return;
        }
        if (relation == RELATION_STINGER && pond->sting_ticks == 0 && touches_player(pond, fish)) {
            pond->sting_ticks = pond_ticks(pond->tuning->sting_seconds);
            effects_add(effects, CUE_WARNING, pond->player.at, 0);
        }
    }
}

static void step_stage(Pond *pond, Effects *effects)
{
    if (pond->score < pond->stage_goal) {
        if (--pond->stage_ticks == 0) {
            begin_loss(pond, FATE_TOO_SLOW, effects);
        }
        return;
    }
    const int bonus = pond->stage_ticks / TICKS_PER_SECOND * (pond->stage + 1);
    pond->score += bonus;
    effects_add(effects, CUE_CLEAR, pond->player.at, bonus);
    if (pond->stage + 1 < FISH_STAGES) {
        begin_stage(pond, pond->stage + 1);
    } else {
        pond->phase = PHASE_WON;
    }
}

void fish_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Pond *const pond = state;
    if (pond->phase == PHASE_READY && count > 0) {
        pond->phase = PHASE_PLAYING;
        effects_add(effects, CUE_START, pond->player.at, 0);
    }
    if (pond->phase != PHASE_PLAYING) {
        return;
    }
    if (pond->fate != FATE_ALIVE) {
        pond->phase = --pond->freeze_ticks > 0 ? PHASE_PLAYING : PHASE_LOST;
        return;
    }
    if (count > 0) {
        set_steering(pond, commands[count - 1]);
    }
    pond->ticks++;
    pond->sting_ticks = int_max(pond->sting_ticks - 1, 0);
    widen_pond(pond);
    move_player(pond);
    shoal_step(pond);
    pickups_step(pond, effects);
    collide(pond, effects);
    if (pond->mode == FISH_MODE_STAGES && pond->fate == FATE_ALIVE) {
        step_stage(pond, effects);
    }
}
