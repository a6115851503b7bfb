#include "games/track/track.h"

#include "games/kit/tap.h"

/* Even the perfect bot goes round again rather than leave a ring within 200 ms of landing, so
 * that what it proves holds for people. */
enum {
    SETTLING_TICKS = 12
};

/* The standard deviation of a fair player's timing, in ticks: 40 ms. */
#define TIMING_SPREAD 2.4

/* The ticks until the bot means to tap; negative once that moment has passed. */
static double ticks_left(const Track *track, const TrackBot *memory)
{
    const Ring target = track_target(track, memory->plays_safe ? TRACK_WAY_SAFE : TRACK_WAY_RICH);
    const double turn_a_tick = track->tuning->turning * track_pace(track) * TICK_SECONDS;
    return track_turn_left(track, target.centre) / turn_a_tick + memory->lateness;
}

void track_bot(Bot *bot, const void *state, Commands *commands)
{
    TrackBot *const memory = bot->memory;
    Track future = *(const Track *)state;
    bot_look_ahead(bot, &future);
    const bool is_early = ticks_left(&future, memory) > 0.5;
    const bool is_settled = !future.is_flying && future.ticks_on_ring >= SETTLING_TICKS;
    if (future.phase == PHASE_READY || (is_settled && memory->was_early && !is_early)) {
        commands_add(commands, TAP_COMMAND, 0, 0);
        memory->lateness = bot->skill.error * TIMING_SPREAD * random_bell(&bot->random);
        memory->plays_safe = random_chance(&bot->random, bot->skill.error / 2);
    }
    memory->was_early = is_early;
}
