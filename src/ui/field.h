/* One line of text being typed or pasted. A zeroed Field is empty. */
#ifndef SWERVE_UI_FIELD_H
#define SWERVE_UI_FIELD_H

#include <stddef.h>

#include "base/event.h"
#include "ui/frame.h"

enum {
    FIELD_SIZE = 4096
};

typedef struct {
    char text[FIELD_SIZE];
    size_t length;
} Field;

void field_set(Field *field, const char *text);

/* Takes a typed or pasted character, up to `limit` bytes in all; Backspace; and Ctrl-U, which
 * empties the field. Returns whether the event was one of those. */
bool field_handle(Field *field, const Event *event, size_t limit);

/* Draws the end of the text and a cursor in the first row of `area`. */
void field_draw(const Field *field, Frame *frame, Area area);

#endif
