/* The player's terminal: events come in, frames go out, and it is always left as it was found. */
#ifndef SWERVE_TERM_TERMINAL_H
#define SWERVE_TERM_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "base/event.h"
#include "base/link.h"
#include "gfx/grid.h"
#include "gfx/look.h"
#include "term/clock.h"

typedef struct Terminal Terminal;

typedef enum {
    WAKE_TIME,   /* the deadline passed, or the link has room for a frame again */
    WAKE_EVENT,  /* the player did something */
    WAKE_REDRAW, /* the screen must be drawn again: more is known of the display, or Ctrl-L */
    WAKE_OTHER,  /* the descriptor given to terminal_wake_on can be read */
    WAKE_QUIT,   /* Ctrl-C, SIGTERM or a hang-up */
} Wake;

/* Sets LC_CTYPE for UTF-8 where the environment allows. Call it once, before anything measures
 * text; commands that only print need it too. */
void terminal_choose_locale(void);

/* Whether the player has come by SSH. */
bool terminal_is_remote(void);

/* Takes over the terminal, or returns NULL with a one-line cause. Only one may be open. */
Terminal *terminal_open(bool can_suspend, Error *error);

/* Restores the terminal, once the answers that it still owes have been drained. If a signal asked
 * for the end, returns its number; otherwise 0. */
int terminal_close(Terminal *terminal);

/* Chooses how the frames that follow are drawn. */
void terminal_choose_output(Terminal *terminal, OutputMode mode);

/* What is known so far. Answers to the opening queries may change it, with a WAKE_REDRAW. */
Display terminal_display(const Terminal *terminal);

/* Sleeps until something happens or `deadline`; input already received is returned first. Ctrl-Z
 * is handled here, and gives EVENT_AWAY on resuming; so does a link that stalls for a second. */
Wake terminal_wait(Terminal *terminal, Microseconds deadline, Event *event);

/* Makes terminal_wait also end when `descriptor` can be read; -1 for none. */
void terminal_wake_on(Terminal *terminal, int descriptor);

/* The earliest time at which the link can take a frame, at no more than `fps` a second. It is
 * TIME_NEVER while that depends on an answer, whose arrival will end terminal_wait. */
Microseconds terminal_frame_time(const Terminal *terminal, int fps);

/* Sends the cells that changed. `stamp`, which never decreases, names the frame in Link.seen. */
void terminal_present(Terminal *terminal, const Grid *grid, int64_t stamp);

/* The state of the link as of the event last returned. */
Link terminal_link(const Terminal *terminal);

/* How much decoration the link cannot afford. */
Cutback terminal_cutback(const Terminal *terminal);

typedef enum {
    POINTER_DRAGS,      /* with presses, releases and the wheel; as at the start */
    POINTER_MOVES,      /* with no button down, as well */
    POINTER_UNREPORTED, /* the terminal selects text with it */
} PointerReports;

void terminal_report_pointer(Terminal *terminal, PointerReports reports);

/* Offers `text` to the player's clipboard by OSC 52. The terminal may ignore it. */
void terminal_copy(Terminal *terminal, const char *text);

void terminal_bell(Terminal *terminal);

#endif
