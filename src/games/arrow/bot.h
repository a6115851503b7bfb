/* The arrow game's bot. */
#ifndef SWERVE_GAMES_ARROW_BOT_H
#define SWERVE_GAMES_ARROW_BOT_H

#include "games/bot.h"

/* Its memory: the game's `bot_size` is the size of this. */
typedef struct {
    bool has_tried;
} ArrowBot;

/* On its first tick, launches the level's stored solution if that works, or else the solver's. If
 * neither does, it never gives a command and the round stays ready. Skill makes no difference. */
void arrow_bot(Bot *bot, const void *state, Commands *commands);

#endif
