/* Level 1 of the arrow game, played on a Pty. */
#ifndef SWERVE_SUPPORT_FIRST_LEVEL_H
#define SWERVE_SUPPORT_FIRST_LEVEL_H

#include "support/pty.h"

/* Puts "arrow --level 1" in place of the arguments, and waits for the level to show. */
Pty *first_level_start(Launch launch);

/* Drags round the wall to the goal. */
void first_level_fly_round(Pty *pty);

/* Drags straight at the goal, through the wall. */
void first_level_fly_straight(Pty *pty);

#endif
