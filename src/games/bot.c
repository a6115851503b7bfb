#include "games/bot.h"

#include <stdlib.h>

#include "base/memory.h"

void bot_look_ahead(const Bot *bot, void *state)
{
    for (int tick = 0; tick < bot->skill.reaction; tick++) {
        if (bot->mode->status(state).phase != PHASE_PLAYING) {
            return;
        }
        Command due[BOT_PENDING_MAX];
        size_t count = 0;
        for (size_t i = 0; i < bot->pending_count; i++) {
            if (bot->pending[i].wait == tick) {
                due[count++] = bot->pending[i].command;
            }
        }
        Effects unseen = {0};
        bot->mode->step(state, due, count, &unseen);
    }
}

Bot *bot_create(const Game *game, int mode, Skill skill, uint64_t seed)
{
    Bot *const bot = memory_zeroed(1, sizeof *bot);
    bot->mode = &game->modes[mode];
    bot->skill = skill;
    /* Inverted, so that a bot given its round's seed does not draw the rules' own numbers. */
    bot->random = random_seeded(~seed);
    bot->memory = memory_zeroed(1, game->bot_size);
    return bot;
}

Bot *bot_create_seated(const Game *game, const Setup *setup, int seat, Skill skill)
{
    Bot *const bot = bot_create(game, setup->mode, skill, hash_integer(setup->seed, seat));
    bot->mode = game_mode(game, setup);
    bot->seat = seat;
    return bot;
}

void bot_destroy(Bot *bot)
{
    if (bot != NULL) {
        free(bot->memory);
        free(bot);
    }
}

/* Swaps the commands just decided for those that have waited long enough. */
static void delay(Bot *bot, Commands *commands)
{
    for (size_t i = 0; i < commands->count && bot->pending_count < BOT_PENDING_MAX; i++) {
        bot->pending[bot->pending_count++] =
            (PendingCommand){commands->items[i], bot->skill.reaction};
    }
    commands->count = 0;
    size_t kept = 0;
    for (size_t i = 0; i < bot->pending_count; i++) {
        const PendingCommand pending = bot->pending[i];
        if (pending.wait == 0) {
            commands->items[commands->count++] = pending.command;
        } else {
            bot->pending[kept++] = (PendingCommand){pending.command, pending.wait - 1};
        }
    }
    bot->pending_count = kept;
}

void bot_play(Bot *bot, const void *state, Commands *commands)
{
    commands->count = 0;
    bot->mode->bot(bot, state, commands);
    for (size_t i = 0; i < commands->count; i++) {
        commands->items[i].seat = bot->seat;
    }
    /* Nothing moves before a round starts, so there is nothing to be late for. */
    if (bot->skill.reaction > 0 && bot->mode->status(state).phase != PHASE_READY) {
        delay(bot, commands);
    }
}
