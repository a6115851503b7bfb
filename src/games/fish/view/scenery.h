/* The water of the pond, its surface, its bed and its weeds. They stand still even as the view
 * pulls back, since to shrink them would send the whole picture again on each frame. */
#ifndef SWERVE_GAMES_FISH_VIEW_SCENERY_H
#define SWERVE_GAMES_FISH_VIEW_SCENERY_H

#include "gfx/canvas.h"

/* Draws on the plane. A thin link gets plain water. */
void fish_draw_scenery(Canvas *canvas);

#endif
