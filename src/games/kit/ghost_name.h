/* The colour of a ghost, and the name that goes beside it. */
#ifndef SWERVE_GAMES_KIT_GHOST_NAME_H
#define SWERVE_GAMES_KIT_GHOST_NAME_H

#include "gfx/canvas.h"

extern const Role ROLE_GHOST;

/* Writes the start of `name` on the row of `at` and `gap` units to its left, or to its right if
 * there is no room. */
void ghost_name_draw(Canvas *canvas, Vector at, double gap, const char *name);

#endif
