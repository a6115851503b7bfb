/* The arrow itself: a solid dart round the glyph that tells its direction. */
#ifndef SWERVE_GAMES_ARROW_ELEMENTS_DART_H
#define SWERVE_GAMES_ARROW_ELEMENTS_DART_H

#include "gfx/canvas.h"

/* The colour of the arrow with `letter`, which may be 0. */
const Role *dart_role(int letter);

/* Paints the shape alone. The length of `forward` is its size, which is 1 in play. */
void dart_paint(Canvas *canvas, Vector at, Vector forward, const Role *role);

/* Draws an arrow that faces `heading`, in radians, and shows it as `octant`. */
void dart_draw(Canvas *canvas, Vector at, double heading, Octant octant, int letter);

/* The same in another colour than its own. */
void dart_draw_in(Canvas *canvas, Vector at, double heading, Octant octant, int letter,
                  const Role *role);

#endif
