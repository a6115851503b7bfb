#include "games/kit/look_ahead.h"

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
