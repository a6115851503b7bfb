/* Reshaping a line: each bend pulls one place aside, and its neighbours less and less. The line
 * underneath is kept, so that any number of bends can be taken back exactly. */
#ifndef SWERVE_GAMES_KIT_BENDS_H
#define SWERVE_GAMES_KIT_BENDS_H

#include "core/path.h"

enum {
    BENDS_MAX = 128
};

typedef struct {
    int point; /* the index of the control point that is pulled; never the first */
    Vector offset;
} Bend;

typedef struct {
    int count;
    Bend items[BENDS_MAX];
} Bends;

/* Moves the control points of `path`, within the plane. Their number stays, and so does the first.
 * The last moves only if it is itself pulled. A longer pull bends a longer part. */
void bends_apply(const Bends *bends, Path *path);

#endif
