/* A sprint: everyone draws the same short levels against the clock, and all fly at once. */
#ifndef SWERVE_UI_SCREENS_ROUND_SPRINT_SCREEN_H
#define SWERVE_UI_SCREENS_ROUND_SPRINT_SCREEN_H

#include "ui/screen.h"

/* Joins a sprint that is under way, or starts one. With a `seed`, it is one on that text's levels.
 */
Screen *sprint_screen_create(Services *services, const char *seed);

#endif
