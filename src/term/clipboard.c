#include "term/clipboard.h"

#include <string.h>

#include "base/memory.h"
#include "term/probe.h"

#define PATIENCE (2 * ONE_SECOND)
#define CHECK_EVERY (5 * ONE_MILLISECOND)

/* tmux comes first, as the text is worth having there as well as on the desktop. */
static const struct {
    const char *command;
    const char *variable; /* which must be set; or NULL */
    Copying result;
} ROUTES[] = {
    {"tmux load-buffer -w -", "TMUX", COPYING_IN_TMUX}, /* from 3.2, it tells its terminal too */
    {"tmux load-buffer -", "TMUX", COPYING_IN_TMUX},
    {"wl-copy", "WAYLAND_DISPLAY", COPYING_DONE},
    {"xclip -selection clipboard", "DISPLAY", COPYING_DONE},
    {"xsel --input --clipboard", "DISPLAY", COPYING_DONE},
    {"pbcopy", NULL, COPYING_DONE},
};

/* Over SSH, the only desktop that is the player's is a forwarded display, which names a host. */
static bool is_worth_trying(const Clipboard *clipboard)
{
    const char *const variable = ROUTES[clipboard->route].variable;
    const Copying result = ROUTES[clipboard->route].result;
    if (result <= clipboard->copying || (variable != NULL && !environment_has(variable))) {
        return false;
    }
    const bool is_forwarded =
        variable != NULL && strcmp(variable, "DISPLAY") == 0 && *environment_value(variable) != ':';
    return !clipboard->is_remote || result == COPYING_IN_TMUX || is_forwarded;
}

void clipboard_start(Clipboard *clipboard, const char *text, bool is_remote)
{
    clipboard_release(clipboard);
    *clipboard = (Clipboard){.is_busy = true, .is_remote = is_remote};
    buffer_append(&clipboard->text, text, strlen(text));
}

/* Returns whether the route that is being tried needs more time. */
static bool try_route(Clipboard *clipboard, Microseconds now)
{
    Child *const child = &clipboard->child;
    if (child->process == 0) {
        if (!is_worth_trying(clipboard) || !child_start(child, ROUTES[clipboard->route].command)) {
            return false;
        }
        clipboard->sent = 0;
        clipboard->started_at = now;
    }
    clipboard->sent += child_write(child, buffer_text(&clipboard->text) + clipboard->sent,
                                   clipboard->text.length - clipboard->sent);
    const bool is_sent = clipboard->sent == clipboard->text.length;
    if (is_sent) {
        child_end_input(child);
    }
    const ChildState state = child_check(child);
    if (state == CHILD_SUCCEEDED && is_sent) {
        clipboard->copying = ROUTES[clipboard->route].result;
    }
    if (now - clipboard->started_at >= PATIENCE) {
        child_stop(child);
    }
    return child->process != 0;
}

bool clipboard_update(Clipboard *clipboard, Microseconds now)
{
    if (!clipboard->is_busy) {
        return false;
    }
    clipboard->checked_at = now;
    while (clipboard->route < COUNT_OF(ROUTES) && !try_route(clipboard, now)) {
        clipboard->route++;
    }
    clipboard->is_busy = clipboard->route < COUNT_OF(ROUTES);
    return !clipboard->is_busy;
}

Microseconds clipboard_deadline(const Clipboard *clipboard)
{
    return clipboard->is_busy ? clipboard->checked_at + CHECK_EVERY : TIME_NEVER;
}

void clipboard_release(Clipboard *clipboard)
{
    child_stop(&clipboard->child);
    buffer_release(&clipboard->text);
}
