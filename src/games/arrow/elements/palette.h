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

/* `box` with its sides moved to the nearest places where blocks can have an edge, so that its
 * corners come out square. A side on the plane's edge goes well beyond it. */
Box palette_tidy_box(const Canvas *canvas, Box box);

/* Puts a bold glyph at `at`, if the picture shows detail. */
void palette_mark(Canvas *canvas, Vector at, Glyph glyph, const Role *role);

/* The same in reverse video, to stand out or to label a solid of that role. */
void palette_badge(Canvas *canvas, Vector at, Glyph glyph, const Role *role);

/* Labels a door or a gate with how the arrow will find it, clear of keys and other labels. */
void palette_verdict(Canvas *canvas, Vector at, const char *words, bool is_open);

/* Whether the picture is large and fine enough for the shape of a figure to be made out. */
bool palette_shows_figures(const Canvas *canvas);

/* If it is, fills `figure` with dots, turned to `heading` in radians. */
void palette_figure(Canvas *canvas, const Quadrilateral *figure, Vector at, double heading,
                    const Role *role);

/* Draws the ring that an arrow starts from. */
void palette_pad(Canvas *canvas, Vector at, const Role *role);

/* dart.c: the arrow itself: a solid dart round the glyph that tells its direction. */

/* The colour of the arrow with `letter`, which may be 0. */
const Role *dart_role(int letter);

/* Paints the shape alone. The length of `forward` is its size, which is 1 in play. */
void dart_paint(Canvas *canvas, Vector at, Vector forward, const Role *role);

/* Draws an arrow that faces `heading`, in radians, and shows it as `octant`. */
void dart_draw(Canvas *canvas, Vector at, double heading, Octant octant, int letter);

/* The same in another colour than its own. */
void dart_draw_in(Canvas *canvas, Vector at, double heading, Octant octant, int letter,
                  const Role *role);

#endif
