/* Fish made of ASCII characters, for sizes and glyph sets in which a shape would be a blot. */
#ifndef SWERVE_GAMES_FISH_VIEW_LETTERING_H
#define SWERVE_GAMES_FISH_VIEW_LETTERING_H

#include "games/fish/pond.h"
#include "games/fish/view/species.h"

/* Draws `fish`, level. Returns false, having drawn nothing, if it is too large for letters. */
bool fish_draw_letters(Canvas *canvas, const Fish *fish, const Species *species);

#endif
