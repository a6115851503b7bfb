/* Practice from any board that the player has reached, in a mode that has Boards. */
#ifndef SWERVE_PLAY_PRACTICE_H
#define SWERVE_PLAY_PRACTICE_H

#include "play/course.h"

/* Saves that the player has come to a board of the mode of `contest`, unless they had before. */
void practice_note_board(Store *store, const Contest *contest, int board);

/* The furthest board that they have come to, which is at least the first. */
int practice_furthest_board(Store *store, const Game *game, int mode);

/* Rounds that begin at such a board. They have a best of their own, and do not rank. */
Course practice_course(const Game *game, int mode, int board);

#endif
