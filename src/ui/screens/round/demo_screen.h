/* A game's bot playing round after round. Nothing is saved. */
#ifndef SWERVE_UI_SCREENS_ROUND_DEMO_SCREEN_H
#define SWERVE_UI_SCREENS_ROUND_DEMO_SCREEN_H

#include "ui/play/round_source.h"
#include "ui/screen.h"

/* Takes over `source`, whose level must be valid. */
Screen *demo_screen_create(Services *services, RoundSource source);

#endif
