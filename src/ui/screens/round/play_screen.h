/* The one screen on which every game is played. */
#ifndef SWERVE_UI_SCREENS_ROUND_PLAY_SCREEN_H
#define SWERVE_UI_SCREENS_ROUND_PLAY_SCREEN_H

#include "ui/play/round_source.h"
#include "ui/screen.h"

/* What a test of a level found. It is left alone unless the level is cleared. */
typedef struct TestFlight {
    bool is_cleared;
    Status status;     /* of the best clear: the most stars, then the shortest */
    Commands commands; /* that started it */
} TestFlight;

/* Takes over `source`, whose level must be valid. */
Screen *play_screen_create(Services *services, RoundSource source);

/* The same, but nothing is saved: results go to `test_flight`, which must outlive the screen. */
Screen *play_screen_create_test(Services *services, RoundSource source, TestFlight *test_flight);

/* Takes up an unfinished round, paused. Returns NULL, with a notice, for an unknown game. */
Screen *play_screen_continue(Services *services, const Unfinished *round);

#endif
