/* The play screen's state, shared by its two halves: play_screen.c acts and play_view.c draws. */
#ifndef SWERVE_UI_PLAY_PLAY_H
#define SWERVE_UI_PLAY_PLAY_H

#include "round/ghosts.h"
#include "round/round.h"
#include "ui/play/round_summary.h"
#include "ui/play/search.h"
#include "ui/screen.h"
#include "ui/widgets/plane_layout.h"

enum {
    PLAY_MEMORY_TICKS = 4 * ROUND_REWIND_MAX,

    /* A player who is still tapping when a round ends must not dismiss the result unseen. So the
     * card waits this long, and taps count again only after a lull as long. */
    PLAY_LULL_TICKS = 24,
};

typedef struct TestFlight TestFlight;

typedef struct {
    Screen screen;
    Services *services;
    RoundSource source;
    TestFlight *test_flight; /* or NULL */
    PlaneLayout layout;

    Round *round;
    void *controls;
    Commands commands;
    Particles particles;
    int attempts; /* rounds started on this level */

    bool is_paused;
    bool is_hurried;
    int time_owed;                  /* to the round, in hundredths of a tick */
    Tick clocks[PLAY_MEMORY_TICKS]; /* the round's clock on recent ticks, the newest first */

    RoundSummary summary;
    int result_age; /* in ticks */
    int tap_guard;  /* ticks until a tap or a click can dismiss the result */
    bool hides_card;
    Search hint;
    bool has_peeked; /* at a hint, on this level */
    Buffer help;

    Ghosts ghosts;
} Play;

void play_draw(Screen *screen, Frame *frame);

#endif
