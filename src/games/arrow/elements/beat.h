/* The marks by which time can be read off a level: numbered beads, and notes. */
#ifndef SWERVE_GAMES_ARROW_ELEMENTS_BEAT_H
#define SWERVE_GAMES_ARROW_ELEMENTS_BEAT_H

#include "games/arrow/elements/element.h"

/* Marks where something is at a whole `second` after the launch, unless a symbol is too near. */
void beat_draw_bead(Canvas *canvas, Vector at, int second, const Role *role);

/* Where an element, or a chosen part of it, is at some time. */
typedef Vector BeatPlace(const Element *element, double seconds);

/* Tags an element with the time of `moment`, and draws its beads for the next `seconds`. */
void beat_draw_beads(Canvas *canvas, const Element *element, BeatPlace *place, Moment moment,
                     double seconds);

/* Writes `count` short lines beside `subject`, where they hide the least. */
void beat_draw_note(Canvas *canvas, Segment subject, const char *const *lines, int count);

#endif
