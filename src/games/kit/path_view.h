/* Shows a line that has been drawn, or the part of it that is yet to be travelled. */
#ifndef SWERVE_GAMES_KIT_PATH_VIEW_H
#define SWERVE_GAMES_KIT_PATH_VIEW_H

#include "core/path.h"
#include "gfx/canvas.h"

/* Draws `path` in dots, between two distances along it. */
void path_view_draw(Canvas *canvas, const Path *path, double from, double to, const Role *role);

/* The same, twice as thick where single dots can be shown. */
void path_view_draw_bold(Canvas *canvas, const Path *path, double from, double to,
                         const Role *role);

/* A straight piece of such a line. */
void path_view_draw_chord(Canvas *canvas, Vector from, Vector to, const Role *role);

#endif
