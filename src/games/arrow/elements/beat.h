/* The marks by which time can be read off a level: numbered beads, and notes. Those of an element
 * keep off the player's line, so draw them after it. */
#ifndef SWERVE_GAMES_ARROW_ELEMENTS_BEAT_H
#define SWERVE_GAMES_ARROW_ELEMENTS_BEAT_H

#include "games/arrow/elements/element.h"

/* Marks where an arrow is at a whole `second` after the launch, unless a symbol is too near. */
void beat_draw_bead(Canvas *canvas, Vector at, int second, const Role *role);

/* Where an element, or a chosen part of it, is at some time. */
typedef struct {
    Vector at;
    Vector aside; /* the unit vector across its way, to the side on which its beads go */
} BeatPlace;

/* How an element moves. */
typedef struct {
    BeatPlace (*place)(const Element *element, double seconds);
    Vector tag;    /* where its time is written */
    double speed;  /* of that place, in units a second; above 0 */
    double period; /* in seconds, after which it looks the same again */
} Motion;

/* Tags an element with the time at which it is shown, and draws its beads for up to one period:
 * the next, or else that round the focus. */
void beat_draw_beads(Canvas *canvas, const Element *element, Motion motion, Beats beats);

/* Writes `count` short lines beside `subject`, where they hide the least. */
void beat_draw_note(Canvas *canvas, Segment subject, const char *const *lines, int count,
                    Style style);

extern const Style STYLE_NOTE;

/* For a note on how the arrow will find a door or a gate. */
Style beat_verdict_style(bool is_open);

#endif
