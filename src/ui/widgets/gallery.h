/* Every game's picture with its title underneath, in as many rows as suit the screen. */
#ifndef SWERVE_UI_WIDGETS_GALLERY_H
#define SWERVE_UI_WIDGETS_GALLERY_H

#include "ui/frame.h"

/* Whether `room` rows are enough for pictures. With fewer, the titles stand alone. */
bool gallery_has_pictures(const Frame *frame, int room);

/* The rows that the gallery takes, given at most `room`; never less than 1. */
int gallery_height(const Frame *frame, int room);

/* Draws the gallery and marks out the game at index `chosen`, if there is one. The games can be
 * clicked as the items from `first_item` on, unless that is NO_ITEM. */
void gallery_draw(Frame *frame, Area area, int chosen, int first_item);

#endif
