/* The game's name, as if written in one flight of the arrow. */
#ifndef SWERVE_UI_WIDGETS_LOGO_H
#define SWERVE_UI_WIDGETS_LOGO_H

#include "ui/frame.h"

/* Draws it as large as fits in `room`, with the arrow `progress` of the way, from 0 to 1, along
 * the flourish under it. */
void logo_draw(Frame *frame, Area room, double progress);

#endif
