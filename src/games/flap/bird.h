/* The bird's portrait, at any size and in every glyph set. */
#ifndef SWERVE_GAMES_FLAP_BIRD_H
#define SWERVE_GAMES_FLAP_BIRD_H

#include "gfx/canvas.h"

typedef struct {
    Vector centre;
    double size;     /* 1 in play */
    double tilt;     /* radians; positive is beak down */
    double wingbeat; /* from 0 to 1 the wing goes down and comes back up */
    bool is_dazed;
} FlapPose;

/* The tilt of a bird that is falling at `fall` units a second. */
double flap_tilt(double fall);

void flap_draw_bird(Canvas *canvas, FlapPose pose);

#endif
