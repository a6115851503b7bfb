/* What the screens for replays, demonstrations and live rounds share: showing a Runner. */
#ifndef SWERVE_UI_SCREENS_ROUND_VIEWER_H
#define SWERVE_UI_SCREENS_ROUND_VIEWER_H

#include "round/runner.h"
#include "ui/screen.h"
#include "ui/widgets/plane_layout.h"

/* Each of those screens' own structs begins with one. */
typedef struct {
    Screen screen;
    Services *services;
    const Runner *runner;
    Particles particles;
    bool is_paused;
    int seat; /* that the picture follows, in a round that was played together */
} Viewer;

/* Lets a tick pass for the particles, and shows and sounds what has happened in it. */
void viewer_tick(Viewer *viewer, const Effects *effects);

/* Draws the round, and returns its caption. */
Caption viewer_draw(const Viewer *viewer, Frame *frame);

/* After the bars, says how the round ended or why it cannot go on; or else `advice`, unless NULL.
 */
void viewer_advise(const Viewer *viewer, Frame *frame, const Caption *caption, const char *advice);

/* For a viewer whose round `is_running`, unless it is paused. */
Activity viewer_activity(const Viewer *viewer, bool is_running);

#endif
