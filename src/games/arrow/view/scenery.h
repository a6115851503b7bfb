/* The look of a chapter: the colours of its walls, and a still, faint backdrop. */
#ifndef SWERVE_GAMES_ARROW_VIEW_SCENERY_H
#define SWERVE_GAMES_ARROW_VIEW_SCENERY_H

#include "games/arrow/level/level.h"

enum {
    SCENERY_BANDS = 5
};

typedef enum {
    RELIEF_NONE,
    RELIEF_TOWERS,
    RELIEF_PEAKS,
    RELIEF_SWELLS,
} ReliefShape;

/* A far skyline. Lengths are in units. */
typedef struct {
    ReliefShape shape;
    double period;
    double lowest;
    double highest;
    Role role;
    bool is_hung; /* from the top as well */
} Relief;

typedef struct {
    Role rim; /* of a wall */
    Role inside;
    const Role *sky[SCENERY_BANDS]; /* from the top, up to the first NULL */
    Relief relief;
    Role pattern;
    const char *motifs[2]; /* that the pattern is made of, by turns */
    bool is_scattered;     /* rather than in rows */
} Scenery;

/* That of `chapter`, from 1: the campaign's, then the master pack's, and then round again. */
const Scenery *scenery_of_chapter(int chapter);

/* The same, but for 0 that of the chapter which teaches what `level` holds. */
const Scenery *scenery_choose(const Level *level, int chapter);

/* Draws the backdrop, first of all. It needs a palette, and a thin link goes without it.
 * It is one flat colour if `level` has zones, which a band or a skyline could be taken for. */
void scenery_draw(const Scenery *scenery, const Level *level, Canvas *canvas);

#endif
