/* The folder of the player's own levels: listing it, and adding to it. Release the paths that are
 * returned with free(). */
#ifndef SWERVE_STORE_LEVELS_LEVEL_FOLDER_H
#define SWERVE_STORE_LEVELS_LEVEL_FOLDER_H

#include "games/game.h"
#include "store/levels/shelf.h"

typedef enum {
    KEEPING_FAILED,
    KEEPING_ADDED,
    KEEPING_NEEDLESS,
} Keeping;

/* Its files in the order of their names, leaving out hidden ones. None is read. */
Paths level_folder_list(Shelf shelf);

/* Replaces `text` with the valid level in a file, which may hold it as a share code. */
bool level_folder_read(Shelf shelf, const Game *game, const char *path, Buffer *text, Error *error);

/* Creates the folder, and returns a path in it that is free; or NULL. */
char *level_folder_new_path(Shelf shelf, Error *error);

/* Saves a valid level there, unless one that plays alike is there under the same name. Among many
 * hundreds, which would take too long to parse, only the very same text counts. */
Keeping level_folder_keep(Shelf shelf, const Game *game, const char *level, Error *error);

/* Whether a file holds just the text `wanted`. It is read into `text` if its size is right. */
bool level_folder_file_is(const char *path, const char *wanted, Buffer *text);

#endif
