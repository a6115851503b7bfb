/* The stack of screens, and what is common to all of them: key bindings, clicks on hotspots, help,
 * the look, notices and the link's figures. It knows nothing of the terminal. */
#ifndef SWERVE_UI_UI_H
#define SWERVE_UI_UI_H

#include <stdint.h>

#include "base/link.h"
#include "ui/screen.h"

typedef struct Ui Ui;

/* Takes over `first`. `services` must outlive the stack. */
Ui *ui_create(Services *services, Screen *first);
void ui_destroy(Ui *ui);

/* Whether the last screen has closed. Nothing but ui_destroy may be called after that. */
bool ui_is_finished(const Ui *ui);

/* Says what the next events and frames are shown on, and how the link stands. */
void ui_observe(Ui *ui, Display display, Cutback cutback, Link link);

/* Screens get a held key again only where that is of use: to move, to scroll or to type. */
void ui_handle(Ui *ui, Event event);

/* Shows a notice that the keys of a round do not dismiss before it can be read. */
void ui_announce(Ui *ui, const char *text);

/* Shows a line in the place of the keys for some seconds, where it disturbs no round. */
void ui_whisper(Ui *ui, const char *text);

/* Lets a sixtieth of a second pass. */
void ui_tick(Ui *ui);

/* The ticks so far: the stamp by which Link.seen names a frame. */
int64_t ui_clock(const Ui *ui);

Activity ui_activity(const Ui *ui);

/* Draws a frame, which is valid until the next call of any function here. */
const Grid *ui_draw(Ui *ui);

/* For tests: the frame that ui_draw fills, and what kind of screen is on top. */
Frame *ui_frame(Ui *ui);
const ScreenType *ui_top_type(const Ui *ui);

#endif
