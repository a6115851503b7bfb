/* Stands in for a screen whose level is still being generated. */
#ifndef SWERVE_UI_SCREENS_ROUND_GENERATING_SCREEN_H
#define SWERVE_UI_SCREENS_ROUND_GENERATING_SCREEN_H

#include "ui/play/round_source.h"
#include "ui/screen.h"

/* Takes over a source whose level, if it has one, is ready. */
typedef Screen *SourceOpener(Services *services, RoundSource source);

/* Takes over `source`. Returns what `open` makes of it if its level is ready within a moment, and
 * otherwise a screen that gives way to that when it is. */
Screen *generating_screen_create(Services *services, RoundSource source, SourceOpener *open);

#endif
