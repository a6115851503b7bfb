/* The player's statistics: medals, totals, and a chart of each mode's results. */
#ifndef SWERVE_UI_SCREENS_STATS_SCREEN_H
#define SWERVE_UI_SCREENS_STATS_SCREEN_H

#include "ui/screen.h"

/* It opens on that mode. */
Screen *stats_screen_create(Services *services, const Game *game, int mode);

/* Appends the same as text. */
void stats_print(Store *store, const Settings *settings, Buffer *text);

#endif
