/* Pictures for the things on a game's screen that are not modes. Each is as a Mode's `picture`. */
#ifndef SWERVE_UI_SCREENS_MENU_EMBLEMS_H
#define SWERVE_UI_SCREENS_MENU_EMBLEMS_H

#include "gfx/canvas.h"

void emblem_daily(Canvas *canvas);
void emblem_practice(Canvas *canvas);
void emblem_endless(Canvas *canvas);
void emblem_packs(Canvas *canvas);
void emblem_sprint(Canvas *canvas);
void emblem_editor(Canvas *canvas);
void emblem_code(Canvas *canvas);
void emblem_together(Canvas *canvas);

#endif
