/* The event loop: it joins the terminal to the screens, and keeps the time. */
#ifndef SWERVE_APP_LOOP_H
#define SWERVE_APP_LOOP_H

#include "hosting/door.h"
#include "term/terminal.h"
#include "ui/ui.h"

typedef struct {
    int idle_seconds; /* 0 for no limit */
    const Door *door; /* whose closing ends the game; or NULL */
} LoopLimits;

/* Runs until the last screen closes or the terminal asks for the end. If a limit or the host ends
 * it sooner, `ending` has the cause; otherwise it has none. */
void loop_run(Terminal *terminal, Ui *ui, Services *services, LoopLimits limits, Error *ending);

#endif
