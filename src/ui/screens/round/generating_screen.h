/* Stands in for a screen whose level is still being generated. */
#ifndef SWERVE_UI_SCREENS_ROUND_GENERATING_SCREEN_H
#define SWERVE_UI_SCREENS_ROUND_GENERATING_SCREEN_H

#include "play/course.h"
#include "ui/screen.h"

/* Makes the screen for a course, which it takes over. */
typedef Screen *CourseOpener(Services *services, Course course);

/* Takes over `course`. Returns what `open` makes of it if its level is ready within a moment, and
 * otherwise a screen that gives way to that when it is. `store` is as for course_await_level. */
Screen *generating_screen_create(Services *services, Store *store, Course course,
                                 CourseOpener *open);

#endif
