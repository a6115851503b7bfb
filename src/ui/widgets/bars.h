/* The status line along the top of a screen, and the keys along the bottom. */
#ifndef SWERVE_UI_WIDGETS_BARS_H
#define SWERVE_UI_WIDGETS_BARS_H

#include "ui/widgets/flow.h"

enum {
    KEY_ROWS_MAX = 4
};

/* The status line: a badge and a title on the left, and figures that end `margin` cells from the
 * right. To keep the title whole it gives up the lesser figures, then the badge, and then parts
 * of the title that " · " sets off. If that is not enough, a long name is cut, and a short
 * one is left out. `figures` may be NULL. Returns the figures that it left out. */
Figures widget_status_line(Frame *frame, const char *badge, const char *title,
                           const Figures *figures, int margin);

/* Adds the speed, in per cent, unless it is the normal one. */
void figures_add_speed(Figures *figures, int speed);

/* The way out of the screen, named for what it will do. */
Offer widget_back_offer(const Frame *frame);

/* The keys: `offers`, which end with ACTION_NONE, and then help and back at the right. They take
 * the rows that they need, so draw them before asking for frame_body. */
void widget_key_row(Frame *frame, const Offer *offers);

/* The same in at most `rows`, leaving out the last of `keys` if need be. The screen must then
 * give another way to those. */
void widget_key_rows(Frame *frame, const Flow *keys, int rows);

#endif
