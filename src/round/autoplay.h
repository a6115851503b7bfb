/* A round played from start to end with no player, as fast as it will go. */
#ifndef SWERVE_ROUND_AUTOPLAY_H
#define SWERVE_ROUND_AUTOPLAY_H

#include "games/bot.h"
#include "round/round.h"

/* Plays a round that is ready. It is left unstarted if the bot finds no way to begin. */
void autoplay(Round *round, Skill skill);

/* Runs a planned round with a valid setup from `opening`, and returns how it ends. If it is won,
 * appends its replay under the name of `player`. */
Status autoplay_opening(const Game *game, const Setup *setup, const Commands *opening,
                        const char *player, Buffer *replay);

#endif
