#include "support/trial.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

Trial trial_begin(const Game *game, int mode, uint64_t seed, Skill skill)
{
    Setup setup = {.rules = game->rules, .mode = mode, .seed = seed};
    if (game->levels != NULL) {
        setup.level = game->levels->text(1 + (int)(seed % (uint64_t)game->levels->count));
    }
    const Trial trial = {
        .game = game,
        .state = memory_zeroed(1, game->state_size),
        .bot = bot_create(game, skill, seed),
        .commands = memory_zeroed(1, sizeof(Commands)),
    };
    Error error;
    if (!game->create(trial.state, &setup, &error)) {
        fprintf(stderr, "%s: %s\n", game->name, error.cause);
        abort();
    }
    return trial;
}

void trial_end(Trial *trial)
{
    free(trial->state);
    bot_destroy(trial->bot);
    free(trial->commands);
    *trial = (Trial){0};
}

Status trial_status(const Trial *trial)
{
    return trial->game->status(trial->state);
}

Effects trial_apply(Trial *trial, const Command *commands, size_t count)
{
    Effects effects = {0};
    trial->game->step(trial->state, commands, count, &effects);
    trial->ticks += trial_status(trial).phase != PHASE_READY;
    return effects;
}

Effects trial_play(Trial *trial)
{
    bot_play(trial->bot, trial->state, trial->commands);
    return trial_apply(trial, trial->commands->items, trial->commands->count);
}

static bool goes_on(const Trial *trial, int limit)
{
    return trial->ticks < limit && !phase_is_over(trial_status(trial).phase);
}

void trial_play_until(Trial *trial, int limit)
{
    while (goes_on(trial, limit)) {
        trial_play(trial);
    }
}

void trial_idle_until(Trial *trial, int limit)
{
    trial_play_until(trial, 1);
    while (goes_on(trial, limit)) {
        trial_apply(trial, NULL, 0);
    }
}
