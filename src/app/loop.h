/* The event loop: it joins the terminal to the screens, and keeps the time. */
#ifndef SWERVE_APP_LOOP_H
#define SWERVE_APP_LOOP_H

#include "term/terminal.h"
#include "ui/ui.h"

/* Runs until the last screen closes or the terminal asks for the end, and returns true; or until
 * the player has done nothing for `idle_seconds` (0 for no limit), and returns false. */
bool loop_run(Terminal *terminal, Ui *ui, Services *services, int idle_seconds);

#endif
