/* A caption's figures as a wide status line shows them. */
#ifndef SWERVE_SUPPORT_FIGURES_H
#define SWERVE_SUPPORT_FIGURES_H

#include "games/game.h"

typedef struct {
    char text[256];
} FiguresLine;

FiguresLine figures_line(Figures figures);

#endif
