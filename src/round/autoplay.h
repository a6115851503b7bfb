/* A round played from start to end by the game's bot, as fast as it will go. */
#ifndef SWERVE_ROUND_AUTOPLAY_H
#define SWERVE_ROUND_AUTOPLAY_H

#include "games/bot.h"
#include "round/round.h"

/* Plays a round that is ready. It is left unstarted if the bot finds no way to begin. */
void autoplay(Round *round, Skill skill);

#endif
