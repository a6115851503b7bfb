#include "games/track/track.h"

#include "games/kit/tap.h"

/* Even the perfect bot goes round again rather than leave a ring within 200 ms of landing, so
 * that what it proves holds for people. */
enum {
    SETTLING_TICKS = 12
};

/* The standard deviation of a fair player's timing, in ticks: 40 ms. */
#define TIMING_SPREAD 2.4

static bool wants_to_leave(const Track *track, double lateness)
{
    if (track->is_flying || track->ticks_on_ring < SETTLING_TICKS) {
        return false;
    }
    const double turn_a_tick = track->tuning->turning * track_pace(track) * TICK_SECONDS;
    const double ticks_left = track_turn_left(track) / turn_a_tick + lateness;
    /* A little over a tick wide, as the arrow's speed varies and must not skip it. */
    return ticks_left <= 0.5 && ticks_left > -0.6;
}

void track_bot(Bot *bot, const void *state, Commands *commands)
{
    TrackBot *const memory = bot->memory;
    Track future = *(const Track *)state;
    bot_look_ahead(bot, &future);
    if (future.phase == PHASE_READY || wants_to_leave(&future, memory->lateness)) {
        commands_add(commands, TAP_COMMAND, 0, 0);
        memory->lateness = bot->skill.error * TIMING_SPREAD * random_bell(&bot->random);
    }
}
