#include "support/bot_round.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

BotRound bot_round_begin(const Game *game, int mode, uint64_t seed, Skill skill)
{
    Setup setup = {.rules = game->rules, .mode = mode, .seed = seed};
    if (game->levels != NULL) {
        setup.level = pack_level(game_map(game), 1 + (int)(seed % (uint64_t)game_map(game)->count));
    }
    const BotRound round = {
        .game = game,
        .mode = &game->modes[mode],
        .state = memory_zeroed(1, game->state_size),
        .bot = bot_create(game, mode, skill, seed),
        .commands = memory_zeroed(1, sizeof(Commands)),
    };
    Error error;
    if (!round.mode->create(round.state, &setup, &error)) {
        fprintf(stderr, "%s: %s\n", game->name, error.cause);
        abort();
    }
    return round;
}

void bot_round_end(BotRound *round)
{
    free(round->state);
    bot_destroy(round->bot);
    free(round->commands);
    *round = (BotRound){0};
}

Status bot_round_status(const BotRound *round)
{
    return round->mode->status(round->state);
}

Effects bot_round_apply(BotRound *round, const Command *commands, size_t count)
{
    Effects effects = {0};
    round->mode->step(round->state, commands, count, &effects);
    round->ticks += bot_round_status(round).phase != PHASE_READY;
    return effects;
}

Effects bot_round_play(BotRound *round)
{
    bot_play(round->bot, round->state, round->commands);
    return bot_round_apply(round, round->commands->items, round->commands->count);
}

static bool goes_on(const BotRound *round, int limit)
{
    return round->ticks < limit && !phase_is_over(bot_round_status(round).phase);
}

void bot_round_play_until(BotRound *round, int limit)
{
    while (goes_on(round, limit)) {
        bot_round_play(round);
    }
}

void bot_round_idle_until(BotRound *round, int limit)
{
    bot_round_play_until(round, 1);
    while (goes_on(round, limit)) {
        bot_round_apply(round, NULL, 0);
    }
}
