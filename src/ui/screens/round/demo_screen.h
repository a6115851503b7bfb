/* A game's bot playing round after round. Nothing is saved. */
#ifndef SWERVE_UI_SCREENS_ROUND_DEMO_SCREEN_H
#define SWERVE_UI_SCREENS_ROUND_DEMO_SCREEN_H

#include "play/course.h"
#include "ui/screen.h"

/* Takes over `course`, whose level must be valid. */
Screen *demo_screen_create(Services *services, Course course);

#endif
