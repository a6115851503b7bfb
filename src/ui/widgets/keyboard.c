#include "ui/widgets/keyboard.h"

#include "ui/widgets/widgets.h"

enum {
    KEYBOARD_WIDTH = 34
};

static const char *const KEYS[KEYBOARD_ROWS] = {"1234567890-", "qwertyuiop_", "asdfghjkl;",
                                                "zxcvbnm,./"};

void keyboard_draw(Frame *frame, Area area)
{
    for (int row = 0; row < KEYBOARD_ROWS; row++) {
        int column = area.column + (area.width - KEYBOARD_WIDTH) / 2 + row;
        for (const char *key = KEYS[row]; *key != '\0'; key++) {
            const char label[] = {*key, '\0'};
            column = widget_button(frame, column, area.row + row, label, *key, false);
        }
    }
}
