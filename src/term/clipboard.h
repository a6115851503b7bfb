/* Copies text through the programs of the desktop and of tmux, as many terminals ignore OSC 52.
 * They are tried one at a time, and nothing here waits for them. */
#ifndef SWERVE_TERM_CLIPBOARD_H
#define SWERVE_TERM_CLIPBOARD_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/child.h"
#include "base/copying.h"
#include "base/microseconds.h"

/* A zeroed Clipboard is at rest. */
typedef struct {
    Buffer text; /* the last to be copied */
    bool is_busy;
    bool is_remote;
    Copying copying;
    size_t route; /* being tried */
    Child child;
    size_t sent;
    Microseconds started_at;
    Microseconds checked_at;
} Clipboard;

/* Begins to copy `text`, in place of any before it. */
void clipboard_start(Clipboard *clipboard, const char *text, bool is_remote);

/* Carries on. Returns true once, when `copying` tells how it ended. */
bool clipboard_update(Clipboard *clipboard, Microseconds now);

/* When to call clipboard_update again, or TIME_NEVER. */
Microseconds clipboard_deadline(const Clipboard *clipboard);

void clipboard_release(Clipboard *clipboard);

#endif
