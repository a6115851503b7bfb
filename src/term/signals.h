/* Signals. An ordinary one is noted for the event loop; a fatal one runs a last rescue. */
#ifndef SWERVE_TERM_SIGNALS_H
#define SWERVE_TERM_SIGNALS_H

#include <stdbool.h>

#include "base/microseconds.h"

typedef enum {
    SIGNAL_RESIZE,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE, /* after a stop that could not be caught */
    SIGNAL_COUNT,
} SignalKind;

/* Installs the handlers, before ncurses can install its own. `rescue` is called from the handler
 * of a fatal signal, so it must be safe there. */
void signals_catch(void (*rescue)(void));

/* Puts back the handlers that signals_catch found. */
void signals_release(void);

/* The signal that has asked for the end, or 0. */
int signals_ending(void);

/* Whether a signal of that kind has come since it was last taken. */
bool signals_take(SignalKind kind);

/* Sleeps until one of two descriptors can be read, `deadline` passes, or there is a signal to act
 * on. `other` may be -1. Returns the one that can be read, with `first` before `other`; or -1. */
int signals_wait(int first, int other, Microseconds deadline);

/* Stops the whole job, as Ctrl-Z does in a shell, and returns when it is continued. */
void signals_stop_job(void);

#endif
