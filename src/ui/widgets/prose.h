/* Text that wraps to the room it is given.
 *
 * A newline ends a paragraph. A tab in one parts a term from its meaning: the meanings of a text
 * line up, and wrap under themselves. */
#ifndef SWERVE_UI_WIDGETS_PROSE_H
#define SWERVE_UI_WIDGETS_PROSE_H

#include "ui/frame.h"

/* The rows that `text` takes in `width` cells; 0 if it is empty. */
int prose_height(const char *text, int width);

/* The cells that its longest row then takes. */
int prose_width(const char *text, int width);

/* Draws as much as fits in `area`, leaving out the first `skipped` rows. */
void prose_draw(Frame *frame, Area area, const char *text, Style style, int skipped);

/* Draws as much as fits in `area`, with each row centred. Returns the row after the last. */
int prose_draw_centred(Frame *frame, Area area, const char *text, Style style);

#endif
