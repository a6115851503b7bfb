/* The help that `?` opens over any screen: that screen's own text, and the common keys. */
#ifndef SWERVE_UI_HELP_SCREEN_H
#define SWERVE_UI_HELP_SCREEN_H

#include "ui/screen.h"

/* `text` must outlive the screen. */
Screen *help_screen_create(const char *text);

bool help_screen_is(const Screen *screen);

#endif
