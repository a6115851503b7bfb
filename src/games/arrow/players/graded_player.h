/* Lines as people of graded skill might draw them at first sight, for bots to race with. */
#ifndef SWERVE_GAMES_ARROW_PLAYERS_GRADED_PLAYER_H
#define SWERVE_GAMES_ARROW_PLAYERS_GRADED_PLAYER_H

#include "games/arrow/flight/plan.h"

/* As the `imitate` of the game's Levels. */
void graded_player_draw(const Level *level, int grade, uint64_t seed, Commands *launch);

#endif
