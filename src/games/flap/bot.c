#include "games/flap/flap.h"

#include "games/kit/tap.h"

/* Even the perfect bot taps no faster than a finger can, so that what it proves holds for people:
 * six times a second. */
enum {
    TICKS_BETWEEN_TAPS = 10
};

/* The standard deviation of a fair player's aim: 40 ms of a bird's fall as it reaches the line. */
#define AIM_SPREAD 3.0

/* The height at which a tap centres the bird's whole arc in the next gap. */
static double tapping_line(const Flap *flap)
{
    const FlapTuning *const tuning = flap->tuning;
    const double rise = tuning->lift * tuning->lift / (2 * tuning->gravity);
    return box_centre(flap_gap(flap, flap_next_pipe(flap))).y + rise / 2;
}

static bool wants_lift(const Flap *flap, double misjudgement)
{
    const double next_height = flap->height + flap->fall * TICK_SECONDS;
    return !flap->is_stunned && flap->glide >= TICKS_BETWEEN_TAPS &&
           next_height > tapping_line(flap) + misjudgement;
}

void flap_bot(Bot *bot, const void *state, Commands *commands)
{
    FlapBot *const memory = bot->memory;
    Flap future = *(const Flap *)state;
    bot_look_ahead(bot, &future);
    if (future.phase == PHASE_READY || wants_lift(&future, memory->misjudgement)) {
        commands_add(commands, TAP_COMMAND, 0, 0);
        memory->misjudgement = bot->skill.error * AIM_SPREAD * random_bell(&bot->random);
    }
}
