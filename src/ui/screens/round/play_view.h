/* Draws a Play: the round, the bars, and the card that the moment calls for. */
#ifndef SWERVE_UI_SCREENS_ROUND_PLAY_VIEW_H
#define SWERVE_UI_SCREENS_ROUND_PLAY_VIEW_H

#include "play/play.h"
#include "ui/widgets/plane_layout.h"

enum {
    /* A player who is still tapping when a round ends must not dismiss the result unseen. So the
     * card waits this long, and taps count again only after a lull as long. */
    PLAY_LULL_TICKS = 24,
};

/* A Play, with what only its picture depends on. */
typedef struct {
    const Play *play;
    PlaneLayout layout;
    Particles particles;
    int result_age; /* in ticks */
    bool hides_card;
} PlayView;

/* Whether there is a level, and a moment's rest in which to do more with it. */
bool play_can_share(const Play *play);

/* Notes in `view` where the plane fell. */
void play_view_draw(PlayView *view, Frame *frame);

#endif
