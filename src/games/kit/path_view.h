/* Shows a line that has been drawn, or the part of it that is yet to be travelled. */
#ifndef SWERVE_GAMES_KIT_PATH_VIEW_H
#define SWERVE_GAMES_KIT_PATH_VIEW_H

#include "core/path.h"
#include "gfx/canvas.h"

/* Draws `path` in dots, between two distances along it. */
void path_view_draw(Canvas *canvas, const Path *path, double from, double to, const Role *role);

#endif
