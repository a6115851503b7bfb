/* How a slow bot makes up for its slowness, as a player does: by acting on what is about to be. */
#ifndef SWERVE_GAMES_KIT_LOOK_AHEAD_H
#define SWERVE_GAMES_KIT_LOOK_AHEAD_H

#include "games/bot.h"

/* Runs `state`, a copy of the round's, up to the tick at which a command decided now would be
 * given, applying those that the bot has already decided on. */
void bot_look_ahead(const Bot *bot, void *state);

#endif
