/* The one screen on which every game is played. */
#ifndef SWERVE_UI_PLAY_SCREEN_H
#define SWERVE_UI_PLAY_SCREEN_H

#include "ui/course.h"
#include "ui/screen.h"

/* What a test of a level found. It is left alone unless the level is cleared. */
typedef struct {
    bool is_cleared;
    Status status;     /* of the best clear: the most stars, then the shortest */
    Commands commands; /* that started it */
} Rehearsal;

/* Takes over `course`, whose level must be valid. */
Screen *play_screen_create(Services *services, Course course);

/* The same, but results go to `rehearsal`, which must outlive the screen, and nothing is saved. */
Screen *play_screen_create_rehearsal(Services *services, Course course, Rehearsal *rehearsal);

#endif
