/* Turns mouse reports into presses, drags and releases of one button at a time. */
#ifndef SWERVE_TERM_INPUT_BUTTONS_H
#define SWERVE_TERM_INPUT_BUTTONS_H

#include <stdbool.h>

#include "base/event.h"
#include "term/input/token.h"

/* With a zeroed Buttons, none is down. */
typedef struct {
    bool is_down;
    Button button;
    bool has_second; /* another went down during the drag, and is being ignored */
} Buttons;

bool buttons_is_report(const Token *token);

/* Gives the event for a report, or returns false if it means nothing. */
bool buttons_read(Buttons *buttons, const Token *report, Event *event);

#endif
