#include "round/autoplay.h"

#include <stdlib.h>

#include "base/memory.h"

void autoplay(Round *round, Skill skill)
{
    const Record *const record = round_record(round);
    Bot *const bot = bot_create(record->game, skill, record->setup.seed);
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    do {
        Effects effects;
        bot_play(bot, round_state(round), commands);
        round_tick_at_once(round, commands, &effects);
    } while (round_is_running(round));
    free(commands);
    bot_destroy(bot);
}
