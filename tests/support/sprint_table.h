/* The table that follows a level of a sprint, as a Pty shows it. */
#ifndef SWERVE_SUPPORT_SPRINT_TABLE_H
#define SWERVE_SUPPORT_SPRINT_TABLE_H

#include "support/pty.h"

/* Waits for it, and returns its first two rows without the mark on the player's own. Release them
 * with free(). */
char *sprint_table_read(Pty *pty);

#endif
