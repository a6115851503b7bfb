/* Undo and redo for a level, without limit. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_HISTORY_H
#define SWERVE_GAMES_ARROW_EDITOR_HISTORY_H

#include "games/arrow/level/level.h"

typedef struct Change Change;

/* Zero it, and set `settled` to the level. */
typedef struct {
    Level settled; /* as of the last commit, undo or redo */
    Change *changes;
    size_t count;
    size_t done; /* the changes from here on have been undone */
} History;

/* Makes whatever has happened to `level` one step. Returns false if nothing has. */
bool history_commit(History *history, const Level *level);

/* Sets `level` a step back, or else forward. Returns false if there is no such step. */
bool history_step(History *history, Level *level, bool goes_back);

void history_release(History *history);

#endif
