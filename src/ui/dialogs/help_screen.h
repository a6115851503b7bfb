/* The help that `?` opens over any screen: that screen's own text, and the common keys. */
#ifndef SWERVE_UI_DIALOGS_HELP_SCREEN_H
#define SWERVE_UI_DIALOGS_HELP_SCREEN_H

#include "ui/screen.h"

/* `subject` must outlive the screen, as one below it on the stack does. */
Screen *help_screen_create(const Screen *subject);

bool help_screen_is(const Screen *screen);

#endif
