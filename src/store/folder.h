/* Where the game's files live, and taking turns to change them. Release paths with free(). */
#ifndef SWERVE_STORE_FOLDER_H
#define SWERVE_STORE_FOLDER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

typedef struct {
    int descriptor;
    bool is_busy; /* why it could not be taken: another process has it */
} FolderLock;

/* A zeroed Paths is empty. */
typedef struct {
    char **items;
    size_t count;
} Paths;

/* $XDG_CONFIG_HOME/swerve and $XDG_DATA_HOME/swerve, or their defaults; NULL with no home. */
char *folder_for_config(void);
char *folder_for_data(void);

/* FOLDER/NAME; NULL if `folder` is. */
char *folder_join(const char *folder, const char *name);

/* The folder that holds `path`; and the name in that folder, which points into `path`. */
char *folder_of(const char *path);
const char *folder_name_in(const char *path);

/* Creates `folder` and those above it, where they are missing: for this user alone, or for
 * whoever the umask allows. What root creates belongs to the owner of the folder above, so that
 * `sudo swerve` shuts no user out of their home. Both fail for NULL. */
bool folder_create(const char *folder, Error *error);
bool folder_create_shared(const char *folder, Error *error);

/* Creates SHARED/NAME, open to whoever `shared` is, whatever the umask. */
bool folder_create_inside_shared(const char *shared, const char *name, Error *error);

/* Removes a folder with all that it holds, or a file, if it is there. No link is followed. */
bool folder_remove(const char *folder, Error *error);

/* The paths in `folder` whose names begin and end so, in no order.
 * A folder that is NULL or cannot be listed has none. */
Paths folder_list(const char *folder, const char *prefix, const char *suffix);

/* Removes the files, as far as it can. */
void paths_remove(const Paths *paths);
void paths_release(Paths *paths);

/* Creates `folder` if need be and becomes its only writer. It never waits, since the holder may
 * have been stopped. The lock ends with the process. Readers need none. */
bool folder_lock(const char *folder, FolderLock *lock, Error *error);
void folder_unlock(FolderLock lock);

#endif
