/* Drags on an 80x24 terminal that earn the author's medals, as tests/data/medal-drags has them. */
#ifndef SWERVE_SUPPORT_MEDAL_DRAG_H
#define SWERVE_SUPPORT_MEDAL_DRAG_H

#include "support/arrow_player.h"

enum {
    DRAG_CORNERS_MAX = 40
};

/* The pointer is pressed at the first corner, moves straight from each to the next through every
 * cell on the way, and is released at the last. Corners are the centres of cells. */
typedef struct {
    int count;
    Vector corners[DRAG_CORNERS_MAX];
} CornerDrag;

typedef struct {
    int arrow_count;
    CornerDrag arrows[LEVEL_ARROWS_MAX];
} MedalDrag;

/* Reads the stored drag for the level called `name`. Fails if there is none. */
bool medal_drag_load(const char *name, MedalDrag *drag, Error *error);

/* Appends it as the file would have it. */
void medal_drag_write(const MedalDrag *drag, const char *name, Buffer *text);

/* Makes the drag through the game's controls, in a round that is ready. That launches it. */
void medal_drag_make(const MedalDrag *drag, ArrowPlayer *player);

#endif
