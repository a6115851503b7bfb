/* The points by which an element is reshaped. They follow from the roles of its fields, so a new
 * kind of element needs nothing here. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_GRIPS_H
#define SWERVE_GAMES_ARROW_EDITOR_GRIPS_H

#include "games/arrow/elements/kinds.h"

/* Grips are numbered from 0. The first is the one to pull when drawing a new element. */
int grip_count(const Element *element);

Vector grip_position(const Element *element, int grip);

/* Pulls a grip toward `to`, a point of the plane, as far as the element's limits allow. */
void grip_move(Element *element, int grip, Vector to);

#endif
