/* Every game's picture in a row across the screen, each with its title underneath. */
#ifndef SWERVE_UI_WIDGETS_GALLERY_H
#define SWERVE_UI_WIDGETS_GALLERY_H

#include "ui/frame.h"

/* The rows that the gallery takes, given at most `room`. With too few for pictures it is 1, for
 * the titles alone. */
int gallery_height(const Frame *frame, int room);

/* Draws the gallery and marks out the game at index `chosen`, if there is one. The games can be
 * clicked as the items from `first_item` on, unless that is NO_ITEM. */
void gallery_draw(Frame *frame, int row, int height, int chosen, int first_item);

#endif
