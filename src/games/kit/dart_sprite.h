/* An arrowhead of a few cells. A computed shape so small is a blot that shimmers; this keeps its
 * point, and costs bytes only when it moves to another cell or octant. */
#ifndef SWERVE_GAMES_KIT_DART_SPRITE_H
#define SWERVE_GAMES_KIT_DART_SPRITE_H

#include "core/steer.h"
#include "gfx/canvas.h"

/* Paints it solid, round the cell that holds `at`: 5 cells by 3, or 3 by 2 if `is_tiny`. */
void dart_sprite_paint(Canvas *canvas, Vector at, Octant octant, bool is_tiny, const Role *role);

#endif
