/* Talking from any screen: `/` opens a line to type and the set phrases, which the digits also
 * send.
 */
#ifndef SWERVE_UI_WIDGETS_TALK_BAR_H
#define SWERVE_UI_WIDGETS_TALK_BAR_H

#include "ui/screen.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/text_field.h"

/* A zeroed TalkBar is closed. */
typedef struct {
    bool is_open;
    bool is_typing; /* otherwise it has only the phrases */
    TextField field;
} TalkBar;

/* Returns whether the message was for the bar. Its hotspot items are above any screen's own. */
bool talk_bar_handle(TalkBar *bar, Services *services, const Message *message);

/* It keeps what has been typed. */
void talk_bar_close(TalkBar *bar);

/* Draws the bar if it is open; or else `keys`, in at most `rows`, with a way to open it. */
void talk_bar_draw(const TalkBar *bar, Services *services, Frame *frame, Flow *keys, int rows);

/* Fills `area` from the bottom with what has been said, but for the latest `skipped` remarks. */
void talk_draw_remarks(Services *services, Frame *frame, Area area, int skipped);

#endif
