/* A level of a pack in miniature. */
#ifndef SWERVE_UI_WIDGETS_PACK_PICTURE_H
#define SWERVE_UI_WIDGETS_PACK_PICTURE_H

#include "games/game.h"
#include "ui/frame.h"

/* Draws it in its chapter's scenery, filling `area` as far as the plane's shape allows. */
void pack_picture_draw(const Pack *pack, int level, Frame *frame, Area area);

#endif
