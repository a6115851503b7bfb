/* The play screen's state, shared by its two halves: play_screen.c acts and play_view.c draws. */
#ifndef SWERVE_UI_PLAY_H
#define SWERVE_UI_PLAY_H

#include "round/playback.h"
#include "round/replay.h"
#include "round/round.h"
#include "ui/play_screen.h"
#include "ui/stage.h"
#include "ui/tally.h"

enum {
    PLAY_MEMORY_TICKS = 4 * ROUND_REWIND_MAX
};

typedef struct {
    Screen screen;
    Services *services;
    Course course;
    Rehearsal *rehearsal; /* or NULL */
    Stage stage;

    Round *round;
    void *controls;
    Commands commands;
    Particles particles;
    int attempts; /* rounds started on this level */

    bool is_paused;
    bool is_hurried;
    int time_owed;                  /* to the round, in hundredths of a tick */
    Tick clocks[PLAY_MEMORY_TICKS]; /* the round's clock on recent ticks, the newest first */

    Tally tally;
    int card_wait; /* ticks until the result is shown */

    Replay ghost;       /* the best round on this level, while it is wanted */
    Playback *haunting; /* of the ghost; NULL when there is none */
} Play;

void play_draw(Screen *screen, Frame *frame);

#endif
