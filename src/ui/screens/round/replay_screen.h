/* Watching a replay, with pause, speed and seeking. */
#ifndef SWERVE_UI_SCREENS_ROUND_REPLAY_SCREEN_H
#define SWERVE_UI_SCREENS_ROUND_REPLAY_SCREEN_H

#include "round/replay.h"
#include "ui/screen.h"

/* Takes over a replay that is open. */
Screen *replay_screen_create(Services *services, Replay replay);

/* The same from its text, under `name` unless that is NULL. If the text is refused, says why in a
 * notice and returns NULL. */
Screen *replay_screen_open(Services *services, const char *text, const char *name);

#endif
