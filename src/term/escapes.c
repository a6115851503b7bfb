#include "term/escapes.h"

#include <stdint.h>
#include <string.h>

void escapes_move(Buffer *output, int column, int row)
{
    buffer_print(output, "\033[%d;%dH", row + 1, column + 1);
}

void escapes_base64(Buffer *output, const char *bytes, size_t length)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char text[256];
    size_t used = 0;
    for (size_t start = 0; start < length; start += 3) {
        uint32_t group = 0;
        for (size_t i = start; i < start + 3; i++) {
            group = group << 8 | (i < length ? (unsigned char)bytes[i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            const bool is_padding = start + i > length;
            text[used++] = (char)(is_padding ? '=' : digits[group >> (18 - 6 * i) & 63]);
        }
        if (used == sizeof text || start + 3 >= length) {
            buffer_append(output, text, used);
            used = 0;
        }
    }
}

/* GNU screen drops OSC 52, and prints any string past its 767th byte. But it passes on what comes
 * in short DCS strings, which ST would end. */
void escapes_copy(Buffer *output, const char *text, bool is_in_screen)
{
    enum {
        PIECE_MAX = 240 /* older versions hold only 256 bytes */
    };
    Buffer whole = {0};
    buffer_print(&whole, "\033]52;c;");
    escapes_base64(&whole, text, strlen(text));
    if (is_in_screen) {
        buffer_print(&whole, ESCAPE_BELL);
        for (size_t start = 0; start < whole.length; start += PIECE_MAX) {
            buffer_print(output, "\033P%.*s\033\\", PIECE_MAX, whole.bytes + start);
        }
    } else {
        buffer_print(output, "%s\033\\", whole.bytes);
    }
    buffer_release(&whole);
}
