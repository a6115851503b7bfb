/* Words in a picture. Unlike a label, which is part of the drawing, they are whole, inside the
 * picture, clear of other words, and on top of whatever is drawn later. */
#ifndef SWERVE_GFX_WORDS_H
#define SWERVE_GFX_WORDS_H

#include "gfx/canvas.h"

/* Centres `text`, of narrow glyphs, on `point` or on the nearest row where it hides neither the
 * player nor a bold symbol. Text that is wider than the picture takes several rows. */
void words_write(Canvas *canvas, Vector point, const char *text, Style style);

#endif
