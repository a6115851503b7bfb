#include "games/track/track.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/kit/tap.h"

/* Replays depend on a released table: to change a figure, add a version. */
static const TrackTuning TUNINGS[TRACK_RULES] = {{
    .chain.arena = {585, 270},
    .chain.margin = 30,
    .chain.start = {70, 60},
    .chain.start_heading = 45 * ANGLE_DEGREE,
    .chain.least_radius = 4.5,
    .chain.most_radius = 9.5,
    .chain.least_spacing = 22,
    .chain.most_spacing = 33,
    .chain.gap = 4,
    .chain.hop_gap = 2,
    .chain.tries = 5,
    .chain.turn = 22.5 * ANGLE_DEGREE,
    .chain.wide_turn = 90 * ANGLE_DEGREE,
    .chain.patience = 48,

    .grace = 1.5,
    .bullseye = 1.75,
    .most_points = 5,

    .curve_hops = 100,
    .expert_start = 50,
    .top_pace = 2,
    .turning = 1.9,
    .hurry = 3,
    .flying = 60,

    .overshoot = 16,
    .camera_ease = 0.14,
}};

static Ring ring_ahead(const Track *track, int hops)
{
    return chain_ring(&track->chain, track->hops + hops);
}

/* Where the arrow is on its ring, or where it left. */
static Vector rim_point(const Track *track)
{
    const Ring ring = ring_ahead(track, 0);
    return vector_advance(ring.centre, angle_direction(track->bearing), ring.radius);
}

double track_pace(const Track *track)
{
    const double share = (double)(track->head_start + track->hops) / track->tuning->curve_hops;
    return real_mix(1, track->tuning->top_pace, real_min(share, 1));
}

double track_heading(const Track *track)
{
    return track->bearing + track->spin * ANGLE_QUARTER_TURN;
}

Vector track_position(const Track *track)
{
    return vector_advance(rim_point(track), angle_direction(track_heading(track)), track->flown);
}

TrackShot track_shot(const Track *track)
{
    const TrackTuning *const tuning = track->tuning;
    const Ring next = ring_ahead(track, 1);
    const Vector forward = angle_direction(track_heading(track));
    const Vector to_centre = vector_subtract(next.centre, rim_point(track));
    const double along = vector_dot(forward, to_centre);
    const double offset = vector_cross(forward, to_centre);
    if (along < 0 || fabs(offset) > next.radius + tuning->grace) {
        return (TrackShot){TRACK_MISS, vector_length(to_centre) + tuning->overshoot, offset};
    }
    const double half_chord = sqrt(real_max(0, next.radius * next.radius - offset * offset));
    return (TrackShot){fabs(offset) <= tuning->bullseye ? TRACK_CENTRED : TRACK_HIT,
                       along - half_chord, offset};
}

double track_turn_left(const Track *track)
{
    /* The tangent, the radius and the line of centres make a right-angled triangle. */
    const Ring ring = ring_ahead(track, 0);
    const Vector between = vector_subtract(ring_ahead(track, 1).centre, ring.centre);
    const double tangent = sqrt(vector_dot(between, between) - ring.radius * ring.radius);
    const double aim = angle_of(between) + track->spin * angle_of((Vector){tangent, ring.radius});
    return track->spin * angle_between(track_heading(track), aim);
}

Vector track_hop_focus(const Track *track, int hops)
{
    return vector_mix(ring_ahead(track, hops).centre, ring_ahead(track, hops + 1).centre, 0.55);
}

double track_hop_progress(const Track *track)
{
    const TrackShot shot = track_shot(track);
    return shot.outcome != TRACK_MISS && track->is_flying ? track->flown / shot.length : 0;
}

bool track_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Track *const track = state;
    const TrackTuning *const tuning = &TUNINGS[setup->rules - 1];
    *track = (Track){
        .tuning = tuning,
        .phase = PHASE_READY,
        .head_start = setup->mode == TRACK_MODE_EXPERT ? tuning->expert_start : 0,
        /* Pointing away from the second ring, which leaves time to see how the arrow moves. */
        .bearing = tuning->chain.start_heading + ANGLE_QUARTER_TURN,
        .spin = 1,
    };
    chain_begin(&track->chain, &tuning->chain, setup->seed);
    /* Level with the first ring, which leaves the top of the plane for the instructions. */
    track->focus = (Vector){track_hop_focus(track, 0).x, ring_ahead(track, 0).centre.y + 2};
    return true;
}

/* The arrow hurries round the far side, so that a chance let pass costs little waiting. */
static void circle(Track *track)
{
    const double averted = (1 - angle_cosine(track_turn_left(track))) / 2;
    const double speed =
        track->tuning->turning * track_pace(track) * real_mix(1, track->tuning->hurry, averted);
    track->bearing = angle_wrap(track->bearing + track->spin * speed * TICK_SECONDS);
    track->ticks_on_ring++;
}

/* The arrow carries on round the side of the ring that it struck. */
static void land(Track *track, TrackShot shot, Effects *effects)
{
    const Vector centre = ring_ahead(track, 1).centre;
    track->bearing = angle_of(vector_subtract(track_position(track), centre));
    track->spin = shot.offset >= 0 ? 1 : -1;
    track->is_flying = false;
    track->flown = 0;
    track->ticks_on_ring = 0;
    track->hops++;
    chain_extend(&track->chain);

    track->streak = shot.outcome == TRACK_CENTRED ? track->streak + 1 : 0;
    const int points = int_min(1 + track->streak, track->tuning->most_points);
    track->score += points;
    effects_add(effects, CUE_COLLECT, centre, points);
}

static void fly(Track *track, Effects *effects)
{
    const TrackShot shot = track_shot(track);
    track->flown += track->tuning->flying * track_pace(track) * TICK_SECONDS;
    if (track->flown < shot.length) {
        return;
    }
    track->flown = shot.length;
    if (shot.outcome == TRACK_MISS) {
        track->phase = PHASE_LOST;
        effects_add(effects, CUE_CRASH, track_position(track), 0);
    } else {
        land(track, shot, effects);
    }
}

/* It moves on to the next hop during this one, so that it is nearly still when there is aiming to
 * do. It stays behind to show what a miss missed. */
static void move_camera(Track *track)
{
    const Vector goal =
        vector_mix(track_hop_focus(track, 0), track_hop_focus(track, 1), track_hop_progress(track));
    track->focus = vector_mix(track->focus, goal, track->tuning->camera_ease);
}

static void tap(Track *track, Effects *effects)
{
    if (track->phase == PHASE_READY) {
        track->phase = PHASE_PLAYING;
        effects_add(effects, CUE_START, track_position(track), 0);
    } else if (!track->is_flying) {
        track->is_flying = true;
        effects_add(effects, CUE_TAP, track_position(track), 0);
    }
}

void track_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Track *const track = state;
    if (tap_is_among(commands, count)) {
        tap(track, effects);
    }
    if (track->phase != PHASE_PLAYING) {
        return;
    }
    if (track->is_flying) {
        fly(track, effects);
    } else {
        circle(track);
    }
    move_camera(track);
}

Status track_status(const void *state)
{
    const Track *const track = state;
    return (Status){.phase = track->phase, .score = track->score};
}

Hash track_hash(const void *state)
{
    const Track *const track = state;
    Hash hash = chain_hash(hash_integer(HASH_START, track->phase), &track->chain);
    hash = hash_integer(hash, track->head_start);
    hash = hash_integer(hash, track->hops);
    hash = hash_integer(hash, track->score);
    hash = hash_integer(hash, track->streak);
    hash = hash_real(hash, track->bearing);
    hash = hash_integer(hash, track->spin);
    hash = hash_integer(hash, track->is_flying);
    return hash_real(hash, track->flown);
}
