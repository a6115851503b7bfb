/* Where a player's levels and their recovery copies are kept: in files; or, for a guest, in rows of
 * the arcade's database that are named as files would be. Release the paths with free(). */
#ifndef SWERVE_STORE_LEVELS_SHELF_H
#define SWERVE_STORE_LEVELS_SHELF_H

#include "store/database/database.h"
#include "store/file.h"

#define SHELF_LEVELS "levels"
#define SHELF_RECOVERY "recovery"

enum {
    GUEST_LEVELS_MAX = 20
};

typedef struct {
    Database *database; /* NULL for files */
    int64_t guest;      /* 0 for one who has no name, and can keep nothing */
} Shelf;

#define SHELF_OF_FILES ((Shelf){0})

/* The path of SHELF_LEVELS or SHELF_RECOVERY; NULL with no home. It may not exist yet. */
char *shelf_folder(Shelf shelf, const char *name);

/* What is in such a folder, in the order of the names. */
Paths shelf_list(Shelf shelf, const char *folder, const char *suffix);

/* As the functions of file.h, for the player's own files. */
FileResult shelf_read(Shelf shelf, const char *path, size_t limit, Buffer *text, Error *error);
bool shelf_check_writable(Shelf shelf, const char *path, Error *error);
bool shelf_write(Shelf shelf, const char *path, FileOrigin origin, const char *text, Error *error);
bool shelf_delete(Shelf shelf, const char *path, Error *error);

/* Creates a folder, where there are folders. */
bool shelf_prepare(Shelf shelf, const char *folder, Error *error);

#endif
