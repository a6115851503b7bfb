#include "games/track/track.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/kit/tap.h"

/* Replays depend on a released table: to change a figure, add a version. */
/* clang-format off */
#define SHARED_TUNING \
    .chain.margin = 30, \
    .chain.start = {70, 60}, \
    .chain.start_heading = 45 * ANGLE_DEGREE, \
    .chain.least_radius = 4.5, \
    .chain.most_radius = 9.5, \
    .chain.least_spacing = 22, \
    .chain.most_spacing = 33, \
    .chain.gap = 4, \
    .chain.hop_gap = 2, \
    .chain.tries = 5, \
    .chain.turn = 22.5 * ANGLE_DEGREE, \
    .chain.wide_turn = 90 * ANGLE_DEGREE, \
    .chain.patience = 48, \
    .grace = 1.5, \
    .bullseye = 1.75, \
    .most_points = 5, \
    .curve_hops = 100, \
    .expert_start = 50, \
    .top_pace = 2, \
    .turning = 1.9, \
    .hurry = 3, \
    .flying = 60, \
    .overshoot = 16, \
    .camera_ease = 0.14
/* clang-format on */

#define MIXING .lesson = 6, .repeat = 4, .first_chance = 0.4, .last_chance = 0.8, .ramp = 80

static const TrackTuning TUNINGS[TRACK_RULES] = {
    {SHARED_TUNING, .chain.arena = {585, 270}, .chain.live = 60},
    {
        SHARED_TUNING,
        /* With less room or more rings, the wide ones would often wall the chain in. */
        .chain.arena = {780, 360},
        .chain.live = 24,
        .chain.wide_radius = 14,
        .chain.wide_spacing = 28,
        .orders[TRACK_MODE_CLASSIC] = {.debuts = {0, 6, 14, 23}, MIXING},
        .orders[TRACK_MODE_EXPERT] = {.debuts = {0, 4, 8, 13}, MIXING},
        .sliding_radius = 7,
        .slide_seconds = 2.8,
        .safe_radius = 7.5,
        .rich_radius = 3.75,
        .rich_points = 10,
        .crumble_seconds = 2.7,
    },
};

/* A ring as planned, or what a wide one shrank to when it caught the arrow. */
static Ring ring_ahead(const Track *track, int hops)
{
    const int number = track->hops + hops;
    const bool has_shrunk = hops <= 0 && ring_kind_is_wide(chain_kind(&track->chain, number));
    return has_shrunk ? track->caught[number % CHAIN_CAPACITY] : chain_ring(&track->chain, number);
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

static double flying_speed(const Track *track)
{
    return track->tuning->flying * track_pace(track);
}

/* A ring of `radius` within the room of a wide one. It lies across the hop that leads there: in
 * the middle for a `shift` of 0, and at the room's edges for -1 and 1. */
static Ring ring_within(const Chain *chain, int number, double radius, double shift)
{
    const Ring room = chain_ring(chain, number);
    const double distance = shift * (room.radius - radius);
    return (Ring){vector_advance(room.centre, chain_across(chain, number), distance), radius};
}

/* A ring that is yet to be reached, `seconds` after it has become the next. */
static Ring ring_after(const Track *track, int number, TrackWay way, double seconds)
{
    const TrackTuning *const tuning = track->tuning;
    const Chain *const chain = &track->chain;
    switch (chain_kind(chain, number)) {
    case RING_SLIDING:
        return ring_within(chain, number, tuning->sliding_radius,
                           angle_sine(ANGLE_FULL_TURN * seconds / tuning->slide_seconds));
    case RING_FORK:
        return way == TRACK_WAY_RICH ? ring_within(chain, number, tuning->rich_radius, 1)
                                     : ring_within(chain, number, tuning->safe_radius, -1);
    default:
        return chain_ring(chain, number);
    }
}

/* The seconds from the last landing until the arrow has flown `length`. */
static double seconds_until(const Track *track, double length)
{
    return track->ticks_on_ring * TICK_SECONDS + length / flying_speed(track);
}

Ring track_ring(const Track *track, int number, TrackWay way)
{
    if (number <= track->hops) {
        return ring_ahead(track, number - track->hops);
    }
    return ring_after(track, number, way,
                      number == track->hops + 1 ? seconds_until(track, track->flown) : 0);
}

Ring track_target(const Track *track, TrackWay way)
{
    const double length = vector_distance(rim_point(track), ring_ahead(track, 1).centre) -
                          track->tuning->sliding_radius;
    return ring_after(track, track->hops + 1, way, seconds_until(track, length));
}

static TrackShot shot_by(const Track *track, TrackWay way)
{
    const TrackTuning *const tuning = track->tuning;
    const Ring next = track_target(track, way);
    const Vector forward = angle_direction(track_heading(track));
    const Vector to_centre = vector_subtract(next.centre, rim_point(track));
    const double along = vector_dot(forward, to_centre);
    const double offset = vector_cross(forward, to_centre);
    if (along < 0 || fabs(offset) > next.radius + tuning->grace) {
        return (TrackShot){TRACK_MISS, way, next, vector_length(to_centre) + tuning->overshoot,
                           offset};
    }
    const double half_chord = sqrt(real_max(0, next.radius * next.radius - offset * offset));
    return (TrackShot){fabs(offset) <= tuning->bullseye ? TRACK_CENTRED : TRACK_HIT, way, next,
                       along - half_chord, offset};
}

/* How far the line passes outside the ring's rim. */
static double clearance(TrackShot shot)
{
    return fabs(shot.offset) - shot.ring.radius;
}

TrackShot track_shot(const Track *track)
{
    const TrackShot safe = shot_by(track, TRACK_WAY_SAFE);
    if (chain_kind(&track->chain, track->hops + 1) != RING_FORK) {
        return safe;
    }
    const TrackShot rich = shot_by(track, TRACK_WAY_RICH);
    return clearance(rich) < clearance(safe) ? rich : safe;
}

double track_turn_left(const Track *track, Vector point)
{
    /* The tangent, the radius and the line to the point make a right-angled triangle. */
    const Ring ring = ring_ahead(track, 0);
    const Vector between = vector_subtract(point, ring.centre);
    const double tangent = sqrt(vector_dot(between, between) - ring.radius * ring.radius);
    const double aim = angle_of(between) + track->spin * angle_of((Vector){tangent, ring.radius});
    return track->spin * angle_between(track_heading(track), aim);
}

double track_crumbled(const Track *track)
{
    if (chain_kind(&track->chain, track->hops) != RING_CRUMBLING) {
        return 0;
    }
    const double seconds = track->ticks_on_ring * TICK_SECONDS;
    return real_min(seconds * track_pace(track) / track->tuning->crumble_seconds, 1);
}

Vector track_hop_focus(const Track *track, int hops)
{
    /* A wide ring is about to shrink to the one that catches the arrow. */
    const Ring from =
        hops == 1 && track->is_flying ? track_shot(track).ring : ring_ahead(track, hops);
    return vector_mix(from.centre, ring_ahead(track, hops + 1).centre, 0.55);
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
    chain_begin(&track->chain, &tuning->chain, &tuning->orders[setup->mode], setup->seed);
    /* Level with the first ring, which leaves the top of the plane for the instructions. */
    track->focus = (Vector){track_hop_focus(track, 0).x, ring_ahead(track, 0).centre.y + 2};
    return true;
}

static void lose(Track *track, Effects *effects)
{
    track->phase = PHASE_LOST;
    effects_add(effects, CUE_CRASH, track_position(track), 0);
}

/* The arrow hurries round the far side, so that a chance let pass costs little waiting. */
static void circle(Track *track, Effects *effects)
{
    const double turn_left = track_turn_left(track, ring_ahead(track, 1).centre);
    const double averted = (1 - angle_cosine(turn_left)) / 2;
    const double speed =
        track->tuning->turning * track_pace(track) * real_mix(1, track->tuning->hurry, averted);
    track->bearing = angle_wrap(track->bearing + track->spin * speed * TICK_SECONDS);
    track->ticks_on_ring++;
    if (track_crumbled(track) >= 1) {
        lose(track, effects);
    }
}

/* The arrow carries on round the side of the ring that it struck. */
static void land(Track *track, TrackShot shot, Effects *effects)
{
    const Vector centre = shot.ring.centre;
    track->bearing = angle_of(vector_subtract(track_position(track), centre));
    track->spin = shot.offset >= 0 ? 1 : -1;
    track->is_flying = false;
    track->flown = 0;
    track->ticks_on_ring = 0;
    track->hops++;
    track->caught[track->hops % CHAIN_CAPACITY] = shot.ring;
    chain_extend(&track->chain);

    track->streak = shot.outcome == TRACK_CENTRED ? track->streak + 1 : 0;
    const int points = int_min(1 + track->streak, track->tuning->most_points) +
                       (shot.way == TRACK_WAY_RICH ? track->tuning->rich_points : 0);
    track->score += points;
    effects_add(effects, CUE_COLLECT, centre, points);
    if (chain_kind(&track->chain, track->hops) == RING_CRUMBLING) {
        effects_add(effects, CUE_WARNING, centre, 0);
    }
}

static void fly(Track *track, Effects *effects)
{
    const TrackShot shot = track_shot(track);
    track->flown += flying_speed(track) * TICK_SECONDS;
    if (track->flown < shot.length) {
        return;
    }
    track->flown = shot.length;
    if (shot.outcome == TRACK_MISS) {
        lose(track, effects);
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
        circle(track, effects);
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
    if (track->chain.order->debuts[RING_SLIDING] > 0) {
        /* Under the first rules, nothing depends on these. */
        hash = hash_integer(hash_unsigned(hash, track->chain.seed), track->ticks_on_ring);
        hash = hash_vector(hash, ring_ahead(track, 0).centre);
    }
    return hash_real(hash, track->flown);
}
