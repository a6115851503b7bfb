/* One line of text being typed or pasted. A zeroed TextField is empty. */
#ifndef SWERVE_UI_WIDGETS_TEXT_FIELD_H
#define SWERVE_UI_WIDGETS_TEXT_FIELD_H

#include <stddef.h>

#include "base/event.h"
#include "ui/frame.h"

enum {
    TEXT_FIELD_SIZE = 4096
};

typedef struct {
    char text[TEXT_FIELD_SIZE];
    size_t length;
} TextField;

void text_field_set(TextField *field, const char *text);

/* Takes a typed or pasted character, up to `limit` bytes in all; Backspace; Alt-Backspace or
 * Ctrl-W, for a word; and Ctrl-U, for it all. Returns whether the event was one of those. */
bool text_field_handle(TextField *field, const Event *event, size_t limit);

/* Draws the end of the text and a cursor in the first row of `area`. */
void text_field_draw(const TextField *field, Frame *frame, Area area);

#endif
