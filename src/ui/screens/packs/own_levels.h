/* The player's own levels as a list with a picture, for the screens that choose among them. */
#ifndef SWERVE_UI_SCREENS_PACKS_OWN_LEVELS_H
#define SWERVE_UI_SCREENS_PACKS_OWN_LEVELS_H

#include "ui/widgets/table.h"

typedef struct {
    char *path;
    char title[96]; /* the level's name, or else the file's; empty until it is first in view */
} LevelRow;

/* The first row is the screen's own, and has no path. The files follow. */
typedef struct {
    const Game *game;
    Shelf shelf;
    LevelRow *rows;
    List list;

    /* The row with the focus. For the first, that is a blank level. */
    Buffer text;
    bool is_valid;
    Error problem;
} OwnLevels;

/* If there is nowhere to keep levels, says so in a notice and fails, with nothing to release. */
bool own_levels_open(OwnLevels *levels, Services *services, const Game *game);
void own_levels_release(OwnLevels *levels);

/* Lists the folder again. */
void own_levels_scan(OwnLevels *levels);

/* Moves the focus as `message` asks, and returns whether it has moved. */
bool own_levels_move(OwnLevels *levels, const Message *message);

/* That of any row but the first. */
const char *own_levels_title(const OwnLevels *levels, int row);

/* Fills the frame's body with `table`, and a picture of the focus over `caption`, unless that is
 * NULL. */
void own_levels_draw(OwnLevels *levels, const Table *table, const char *caption, Frame *frame);

#endif
