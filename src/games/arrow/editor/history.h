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

/* Each sets `level` a step back or forward, or returns false if there is no such step. */
bool history_undo(History *history, Level *level);
bool history_redo(History *history, Level *level);

void history_release(History *history);

#endif
