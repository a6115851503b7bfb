/* The one screen on which every game is played. It turns the player's input into calls on a Play.
 */
#ifndef SWERVE_UI_SCREENS_ROUND_PLAY_SCREEN_H
#define SWERVE_UI_SCREENS_ROUND_PLAY_SCREEN_H

#include "play/play.h"
#include "ui/screens/round/generating_screen.h"

/* The screens that play leads on to. They are given to it, as they open play screens themselves. */
typedef struct {
    CourseOpener *open_course;
    Screen *(*edit_copy)(Services *services, const Game *game, const char *level);
} PlayLinks;

/* Takes over `course`, whose level must be valid and ready. `links` must outlive the screen. */
Screen *play_screen_create(Services *services, Course course, const PlayLinks *links);

/* The same for a level that is being tested. Nothing is saved: results go to `test_flight`, which
 * must outlive the screen. */
Screen *play_screen_create_test(Services *services, Course course, TestFlight *test_flight);

#endif
