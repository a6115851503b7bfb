/* What several games draw alike: lines, small arrowheads and the names of ghosts. */
#ifndef SWERVE_GAMES_KIT_SHARED_VIEW_H
#define SWERVE_GAMES_KIT_SHARED_VIEW_H

#include "core/path.h"
#include "games/game.h"

/* Draws `path` in dots, between two distances along it. */
void path_view_draw(Canvas *canvas, const Path *path, double from, double to, const Role *role);

/* The same, twice as thick where single dots can be shown. */
void path_view_draw_bold(Canvas *canvas, const Path *path, double from, double to,
                         const Role *role);

/* A straight piece of such a line. */
void path_view_draw_chord(Canvas *canvas, Vector from, Vector to, const Role *role);

/* Paints a solid arrowhead round the cell that holds `at`: 5 cells by 3, or 3 by 2 if `is_tiny`. A
 * computed shape so small would shimmer; this keeps its point, and costs bytes only when it moves
 * to another cell or octant. */
void dart_sprite_paint(Canvas *canvas, Vector at, Octant octant, bool is_tiny, const Role *role);

const Role *ghost_role(Ghost ghost);

/* Writes the start of its name on the row of `at` and `gap` units to its left, or to its right if
 * there is no room. */
void ghost_name_draw(Canvas *canvas, Vector at, double gap, Ghost ghost);

#endif
