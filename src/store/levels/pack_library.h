/* The packs that a player has: those built in, the club's in a shared folder, the files in their
 * folder of packs, and a copy of each pack that they have played from elsewhere, without which its
 * scores could not be shown. */
#ifndef SWERVE_STORE_LEVELS_PACK_LIBRARY_H
#define SWERVE_STORE_LEVELS_PACK_LIBRARY_H

#include "games/pack_file.h"
#include "store/levels/level_folder.h"

#define PACK_SUFFIX ".pack"
#define PACK_FOLDER "packs" /* in the player's data folder, and in a shared one */

typedef struct {
    const Pack *pack; /* NULL for a file that is not a valid pack, or has yet to be read */
    Error problem;    /* of such a file */
    PackFile *file;
    char *path;     /* NULL if it is built in */
    bool is_shared; /* the club's, and not the player's at all */
    bool is_copy;   /* made by pack_library_remember, and so not the player's own work */
} LibraryEntry;

/* The built-in packs come first, in their order. A zeroed PackLibrary is empty. */
typedef struct {
    const Game *game;
    LibraryEntry *entries;
    int count;
} PackLibrary;

/* The folder of the player's own packs, or of the copies; NULL with no home. Release it with
 * free(). */
char *pack_library_folder(bool is_copy);

/* It is empty for a game without levels. `shared` may be NULL. A guest has no files of their own.
 */
PackLibrary pack_library_open(const Game *game, const char *shared, bool is_guest);
void pack_library_release(PackLibrary *library);

/* An entry, whose file is read the first time that it is asked for: there may be hundreds. */
const LibraryEntry *pack_library_read(const PackLibrary *library, int index);

/* The index of the built-in pack or the club's that is called `name`, in any letter case; or -1.
 * The club's go by their files' names, with or without the suffix. */
int pack_library_find(const PackLibrary *library, const char *name);

/* That pack itself; NULL unless it is there and valid. */
const Pack *pack_library_named(const PackLibrary *library, const char *name);

/* Keeps a copy of `text`, which reads as `pack`, in place of any copy of an earlier edition. It
 * keeps none if the pack is among the player's own files. */
bool pack_library_remember(const Pack *pack, const char *text, Error *error);

/* Adds the pack in `text` to the player's files, never over another, unless the very same is there.
 * Unless that fails, it sets `path` to the file, to be released with free(). */
Keeping pack_library_add(const Game *game, const char *text, char **path, Error *error);

/* The files that are named as packs, in the folders where a friend's may have been saved. */
Paths pack_library_find_received(void);

#endif
