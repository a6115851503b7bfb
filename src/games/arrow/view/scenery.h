/* The look of a chapter: the colours of its walls, and a still, faint backdrop. */
#ifndef SWERVE_GAMES_ARROW_VIEW_SCENERY_H
#define SWERVE_GAMES_ARROW_VIEW_SCENERY_H

#include "games/arrow/level/level.h"

typedef struct {
    Role rim; /* of a wall */
    Role inside;
    Role air;
    Role pattern;
    const char *motifs[2]; /* that the pattern is made of, by turns */
    bool is_scattered;     /* rather than in rows */
} Scenery;

/* That of `chapter`, from 1: the campaign's, then the master pack's, and then round again. */
const Scenery *scenery_of_chapter(int chapter);

/* The same, but for 0 that of the chapter which teaches what `level` holds. */
const Scenery *scenery_choose(const Level *level, int chapter);

/* Draws the backdrop, first of all: one flat colour, as any area of another could be taken for a
 * wall. Its pattern keeps away from what `level` holds. It needs a palette, and a thin link goes
 * without it. */
void scenery_draw(const Scenery *scenery, const Level *level, Canvas *canvas);

#endif
