/* Where the game's files live, and taking turns to change them. Release paths with free(). */
#ifndef SWERVE_STORE_FOLDER_H
#define SWERVE_STORE_FOLDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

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

/* The same for a name that is `id` in 16 hexadecimal digits, and then a short `ending`. */
char *folder_join_id(const char *folder, uint64_t id, const char *ending);

/* The folder that holds `path`; and the name in that folder, which points into `path`. */
char *folder_of(const char *path);
const char *folder_name_in(const char *path);

/* `path` as it is from any working folder; NULL if it is. */
char *folder_absolute(const char *path);

/* One name for a file, which need not exist, with no link among its folders; or NULL, with errno
 * set. */
char *folder_resolve(const char *path);

/* Whether two paths lead to one folder. Either may be NULL. */
bool folder_is_same(const char *a, const char *b);

/* PATH and `ending`, with "-2" and so on after them if there is such a file already. */
char *folder_unused_path(const char *path, const char *ending);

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
 * Hidden ones are left out unless the prefix asks for them.
 * A folder that is NULL or cannot be listed has none. */
Paths folder_list(const char *folder, const char *prefix, const char *suffix);

/* The same in the order of their names. */
Paths folder_list_in_order(const char *folder, const char *suffix);

/* Whether a list in that order holds `path`. */
bool paths_hold(const Paths *in_order, const char *path);

/* All that FOLDER/NAME holds, in no order. */
Paths folder_list_inside(const char *folder, const char *name);

/* The paths in `folder` whose names match any of the shell's `patterns`, which end with NULL. They
 * are in the order of those. */
Paths folder_find(const char *folder, const char *const *patterns);

/* Takes over `path`. */
void paths_add(Paths *paths, char *path);
void paths_release(Paths *paths);

/* Takes a lock on a folder, and returns a descriptor that holds it until it is closed; or -1, with
 * errno set. It never waits, since the holder may have been stopped. */
int folder_lock(const char *folder, Error *error);
bool folder_is_locked(const char *folder);

#endif
