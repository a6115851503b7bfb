#include "round/autoplay.h"

#include <stdlib.h>

#include "base/memory.h"
#include "round/replay.h"

void autoplay(Round *round, Skill skill)
{
    const Record *const record = round_record(round);
    Bot *const bot = bot_create(record->game, record->setup.mode, skill, record->setup.seed);
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    do {
        Effects effects;
        bot_play(bot, round_state(round), commands);
        round_tick_at_once(round, commands, &effects);
    } while (round_is_running(round));
    free(commands);
    bot_destroy(bot);
}

Status autoplay_opening(const Game *game, const Setup *setup, const Commands *opening,
                        const char *player, Buffer *replay)
{
    Error error;
    Effects effects;
    Round *const round = round_create(game, setup, &error);
    error_insist(round != NULL, &error);
    round_give(round, opening, 0, &effects);
    while (round_is_running(round)) {
        round_tick(round, round_clock(round) + 1, &effects);
    }
    const Status result = round_record(round)->result;
    if (result.phase == PHASE_WON) {
        replay_write(round_record(round), player, replay);
    }
    round_destroy(round);
    return result;
}
