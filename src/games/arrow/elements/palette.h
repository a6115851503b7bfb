/* The colours and small marks that the arrow game's elements and view have in common. */
#ifndef SWERVE_GAMES_ARROW_ELEMENTS_PALETTE_H
#define SWERVE_GAMES_ARROW_ELEMENTS_PALETTE_H

#include "core/collide.h"
#include "gfx/canvas.h"

enum {
    QUADRILATERAL_CORNERS = 4
};

/* A small shape that faces east, in units from its centre. */
typedef struct {
    Vector corners[QUADRILATERAL_CORNERS];
} Quadrilateral;

extern const Role ROLE_ALARM; /* of a crash, which is often on red */
extern const Role ROLE_ROUTE; /* where a moving thing goes */

/* The colour of a letter from 1 to ELEMENT_LETTERS, or `unlettered` for 0. */
const Role *palette_letter_role(int letter, const Role *unlettered);

/* The ASCII stroke that lies along `octant`. */
Glyph palette_slant_glyph(Octant octant);

/* Whether the picture is large enough for labels and patterns, as a thumbnail is not. */
bool palette_shows_detail(const Canvas *canvas);

/* Whether it is so large that a thing shown by one glyph needs a body as well. */
bool palette_is_roomy(const Canvas *canvas);

/* For filled shapes: blocks, but dots in a thumbnail, where they are twice as fine. */
Brush palette_fill(const Canvas *canvas, const Role *role);

/* Where a label of `words` lies wholly on the plane, as near to `at` as it can. */
Vector palette_label_place(const Canvas *canvas, Vector at, const char *words);

/* Writes `words` near `at`, where they cover nothing that has been drawn; or nowhere, if there is
 * no such place. */
void palette_label_near(Canvas *canvas, Vector at, const char *words, Style style);

/* `box` with its sides moved to the nearest places where blocks can have an edge, so that its
 * corners come out square. A side on the plane's edge goes well beyond it. */
Box palette_tidy_box(const Canvas *canvas, Box box);

/* Puts a bold glyph at `at`, if the picture shows detail. */
void palette_mark(Canvas *canvas, Vector at, Glyph glyph, const Role *role);

/* The same in reverse video, to stand out or to label a solid of that role. */
void palette_badge(Canvas *canvas, Vector at, Glyph glyph, const Role *role);

/* Whether the picture is large and fine enough for the shape of a figure to be made out. */
bool palette_shows_figures(const Canvas *canvas);

/* If it is, fills `figure` with dots, turned to `heading` in radians. */
void palette_figure(Canvas *canvas, const Quadrilateral *figure, Vector at, double heading,
                    const Role *role);

/* Draws the ring that an arrow starts from. */
void palette_pad(Canvas *canvas, Vector at, const Role *role);

/* dart.c: the arrow itself: a dart round the glyph that tells its direction. It is made of dots,
 * since only the glyph is about the size of what can crash, unless solids are fine enough to make
 * it small. */

typedef struct {
    Vector at;
    double heading; /* radians */
    Octant octant;  /* the heading as shown */
    int letter;     /* or 0 */
} Dart;

/* The colour of the arrow with `letter`, which may be 0. */
const Role *dart_role(int letter);

/* Paints its shape as a solid, for an emblem. It is 9 times as long as `forward`. */
void dart_paint(Canvas *canvas, Vector at, Vector forward, const Role *role);

/* Draw the body before anything solid, which then hides the part that would seem to touch it. Draw
 * the glyph last. */
void dart_draw_body(Canvas *canvas, Dart dart);
void dart_draw_glyph(Canvas *canvas, Dart dart);

#endif
