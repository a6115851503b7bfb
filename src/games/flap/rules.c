#include "games/flap/flap.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/kit/tap.h"

/* Replays depend on a released table: to change a figure, add a version. */
static const FlapTuning TUNINGS[FLAP_RULES] = {{
    .ground = 80,
    .perch = {40, 38},
    .body = {8, 6},
    .gravity = 240,
    .lift = 74,
    .fastest_fall = 120,

    .first_pipe = 124,
    .pipe_width = 14,
    .pipe_spacing = 62,
    .shortest_pipe = 8,

    .curve_pipes = 60,
    .expert_start = 40,
    .pace = {32, 42},
    .gap = {38, 26},
    .shift = {16, 26},

    .first_sway = 20,
    .sway_chance = 0.35,
    .sway_reach = 5,
    .sway_allowance = 4,
    .sway_length = 130,
}};

static double curve_at(const Flap *flap, FlapCurve curve, int pipe)
{
    const double share = (double)(flap->head_start + pipe) / flap->tuning->curve_pipes;
    return real_mix(curve.easy, curve.hard, real_min(share, 1));
}

static double choose_sway(Flap *flap)
{
    const FlapTuning *const tuning = flap->tuning;
    if (flap->head_start + flap->laid < tuning->first_sway ||
        !random_chance(&flap->random, tuning->sway_chance)) {
        return 0;
    }
    return random_chance(&flap->random, 0.5) ? tuning->sway_reach : -tuning->sway_reach;
}

/* Adds the pipe that follows `last`, in place of the oldest. */
static void lay_pipe(Flap *flap, FlapPipe last)
{
    const FlapTuning *const tuning = flap->tuning;
    FlapPipe pipe = {.x = last.x + tuning->pipe_spacing};
    pipe.sway = choose_sway(flap);
    pipe.gap =
        curve_at(flap, tuning->gap, flap->laid) + (pipe.sway != 0 ? tuning->sway_allowance : 0);

    /* Swaying comes out of the shift, so that it never puts a gap out of reach. */
    const double shift =
        curve_at(flap, tuning->shift, flap->laid) - fabs(pipe.sway) - fabs(last.sway);
    const double border = tuning->shortest_pipe + fabs(pipe.sway) + pipe.gap / 2;
    pipe.middle = random_between(&flap->random, real_max(last.middle - shift, border),
                                 real_min(last.middle + shift, tuning->ground - border));
    flap->pipes[flap->laid++ % FLAP_PIPES] = pipe;
}

static void lay_next_pipe(Flap *flap)
{
    lay_pipe(flap, flap->pipes[(flap->laid - 1) % FLAP_PIPES]);
}

bool flap_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Flap *const flap = state;
    const FlapTuning *const tuning = &TUNINGS[setup->rules - 1];
    *flap = (Flap){
        .tuning = tuning,
        .phase = PHASE_READY,
        .random = random_seeded(setup->seed),
        .head_start = setup->mode == FLAP_MODE_EXPERT ? tuning->expert_start : 0,
        .height = tuning->perch.y,
    };
    lay_pipe(flap,
             (FlapPipe){.x = tuning->first_pipe - tuning->pipe_spacing, .middle = flap->height});
    while (flap->laid < FLAP_PIPES) {
        lay_next_pipe(flap);
    }
    return true;
}

double flap_pace(const Flap *flap)
{
    return curve_at(flap, flap->tuning->pace, flap->score);
}

Vector flap_position(const Flap *flap)
{
    return (Vector){flap->tuning->perch.x, flap->height};
}

Box flap_body(const Flap *flap)
{
    const Vector size = flap->tuning->body;
    return (Box){flap->tuning->perch.x - size.x / 2, flap->height - size.y / 2, size.x, size.y};
}

const FlapPipe *flap_next_pipe(const Flap *flap)
{
    return &flap->pipes[flap->score % FLAP_PIPES];
}

Box flap_gap(const Flap *flap, const FlapPipe *pipe)
{
    const double turns = pipe->x / flap->tuning->sway_length;
    const double middle = pipe->middle + pipe->sway * angle_sine(turns * ANGLE_FULL_TURN);
    return (Box){pipe->x, middle - pipe->gap / 2, flap->tuning->pipe_width, pipe->gap};
}

/* The top of the plane is a ceiling that does no harm; there is no way over a pipe. */
static void move_bird(Flap *flap)
{
    const FlapTuning *const tuning = flap->tuning;
    const double highest = tuning->body.y / 2;
    flap->fall = real_min(flap->fall + tuning->gravity * TICK_SECONDS, tuning->fastest_fall);
    flap->height += flap->fall * TICK_SECONDS;
    flap->glide++;
    if (flap->height < highest) {
        flap->height = highest;
        flap->fall = 0;
    }
}

static void move_pipes(Flap *flap)
{
    const double stride = flap_pace(flap) * TICK_SECONDS;
    flap->distance += stride;
    for (int i = 0; i < FLAP_PIPES; i++) {
        flap->pipes[i].x -= stride;
    }
    const FlapPipe *const oldest = &flap->pipes[flap->laid % FLAP_PIPES];
    if (oldest->x < -2 * flap->tuning->pipe_width) {
        lay_next_pipe(flap);
    }
}

static bool touches_pipe(const Flap *flap)
{
    const Box gap = flap_gap(flap, flap_next_pipe(flap));
    const Box hanging = {gap.x, 0, gap.width, gap.y};
    const Box standing = {gap.x, gap.y + gap.height, gap.width, PLANE_HEIGHT};
    return box_overlaps(flap_body(flap), hanging) || box_overlaps(flap_body(flap), standing);
}

static void meet_pipe(Flap *flap, Effects *effects)
{
    const Box gap = flap_gap(flap, flap_next_pipe(flap));
    if (touches_pipe(flap)) {
        flap->is_stunned = true;
        flap->fall = real_max(flap->fall, 0);
        effects_add(effects, CUE_CRASH, flap_position(flap), 0);
    } else if (gap.x + gap.width <= flap_body(flap).x) {
        flap->score++;
        effects_add(effects, CUE_COLLECT, box_centre(gap), 1);
    }
}

static void meet_ground(Flap *flap, Effects *effects)
{
    const double lowest = flap->tuning->ground - flap->tuning->body.y / 2;
    if (flap->height < lowest) {
        return;
    }
    flap->height = lowest;
    flap->phase = PHASE_LOST;
    if (!flap->is_stunned) {
        effects_add(effects, CUE_CRASH, flap_position(flap), 0);
    }
}

void flap_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Flap *const flap = state;
    if (tap_is_among(commands, count) && !flap->is_stunned) {
        effects_add(effects, flap->phase == PHASE_READY ? CUE_START : CUE_TAP, flap_position(flap),
                    0);
        flap->phase = PHASE_PLAYING;
        flap->fall = -flap->tuning->lift;
        flap->glide = 0;
    }
    if (flap->phase != PHASE_PLAYING) {
        return;
    }
    move_bird(flap);
    if (!flap->is_stunned) {
        move_pipes(flap);
        meet_pipe(flap, effects);
    }
    meet_ground(flap, effects);
}

Status flap_status(const void *state)
{
    const Flap *const flap = state;
    return (Status){.phase = flap->phase, .score = flap->score};
}

Hash flap_hash(const void *state)
{
    const Flap *const flap = state;
    Hash hash = hash_integer(HASH_START, flap->phase);
    hash = hash_unsigned(hash, flap->random.state);
    hash = hash_integer(hash, flap->head_start);
    hash = hash_integer(hash, flap->score);
    hash = hash_real(hash, flap->height);
    hash = hash_real(hash, flap->fall);
    hash = hash_integer(hash, flap->is_stunned);
    hash = hash_integer(hash, flap->laid);
    for (int i = 0; i < FLAP_PIPES; i++) {
        const FlapPipe *const pipe = &flap->pipes[i];
        hash = hash_real(hash_real(hash, pipe->x), pipe->middle);
        hash = hash_real(hash_real(hash, pipe->gap), pipe->sway);
    }
    return hash;
}
