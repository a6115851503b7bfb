/* The control sequences that terminfo has no names for. A terminal ignores those it lacks. */
#ifndef SWERVE_TERM_ESCAPES_H
#define SWERVE_TERM_ESCAPES_H

#include <stdbool.h>

#include "base/buffer.h"

/* Reports of the mouse in SGR form; of focus; of pastes; and of a change of theme. */
#define ESCAPE_REPORTS_ON "\033[?1006h\033[?1004h\033[?2004h\033[?2031h"
#define ESCAPE_REPORTS_OFF "\033[?1003l\033[?1002l\033[?1006l\033[?1004l\033[?2004l\033[?2031l"

/* kitty's keyboard protocol, with KEYS_FLAGS. Each screen has its own stack of such flags. */
#define ESCAPE_KEYS_ON "\033[>31u"
#define ESCAPE_KEYS_OFF "\033[<u"
#define ESCAPE_ASK_KEYS "\033[?u"

#define ESCAPE_DRAGS_ON "\033[?1002h"
#define ESCAPE_DRAGS_OFF "\033[?1002l"

/* Turning off bare moves turns off drags too, in most terminals. */
#define ESCAPE_MOVES_ON "\033[?1003h"
#define ESCAPE_MOVES_OFF "\033[?1003l"

/* What comes between these is shown all at once. */
#define ESCAPE_HOLD "\033[?2026h"
#define ESCAPE_SHOW "\033[?2026l"

/* Unlike terminfo's, this leaves the character set alone. */
#define ESCAPE_PLAIN "\033[m"

/* Parts two pieces of text, by selecting the character set that is in use already. */
#define ESCAPE_NOTHING "\017"

/* Lets the whole screen scroll, whatever its size now is. */
#define ESCAPE_NO_MARGINS "\033[r"

#define ESCAPE_ASK_IDENTITY "\033[c"
#define ESCAPE_ASK_CURSOR "\033[6n"
#define ESCAPE_ASK_STATUS "\033[5n"

#define ESCAPE_BELL "\a"

/* Adds to `output` what moves the cursor to a cell, counting from 0. */
void escapes_move(Buffer *output, int column, int row);

/* Adds `bytes` to `output`, in base64. */
void escapes_base64(Buffer *output, const char *bytes, size_t length);

/* Adds to `output` what puts `text` on the clipboard, from inside GNU screen or not. */
void escapes_copy(Buffer *output, const char *text, bool is_in_screen);

#endif
