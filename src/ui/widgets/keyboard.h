/* Keys drawn on the screen, for a player who can only tap or click. */
#ifndef SWERVE_UI_WIDGETS_KEYBOARD_H
#define SWERVE_UI_WIDGETS_KEYBOARD_H

#include "ui/frame.h"

enum {
    KEYBOARD_ROWS = 4
};

/* Draws them in the middle of `area`, from its top. A key is clicked as the item that is its
 * character. */
void keyboard_draw(Frame *frame, Area area);

#endif
