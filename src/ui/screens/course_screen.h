/* The way into play from any other screen. */
#ifndef SWERVE_UI_SCREENS_COURSE_SCREEN_H
#define SWERVE_UI_SCREENS_COURSE_SCREEN_H

#include "play/course.h"
#include "ui/screen.h"

/* Takes over `course`, whose level must be valid, and plays it as soon as that is ready. */
Screen *course_screen_create(Services *services, Course course);

/* Takes up an unfinished round, paused. If it cannot, says why in a notice and returns NULL. */
Screen *course_screen_continue(Services *services, const Unfinished *round);

#endif
