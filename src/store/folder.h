/* Where the game's files live, and taking turns to change them. Release paths with free(). */
#ifndef SWERVE_STORE_FOLDER_H
#define SWERVE_STORE_FOLDER_H

#include <stdbool.h>

#include "base/error.h"

typedef struct {
    int descriptor;
} FolderLock;

/* $XDG_CONFIG_HOME/swerve and $XDG_DATA_HOME/swerve, or their defaults; NULL with no home. */
char *folder_for_config(void);
char *folder_for_data(void);

/* FOLDER/NAME; NULL if `folder` is. */
char *folder_join(const char *folder, const char *name);

/* The folder that holds `path`. */
char *folder_of(const char *path);

/* Creates `folder` and those above it, where they are missing, for this user alone.
 * It fails for NULL. */
bool folder_create(const char *folder, Error *error);

/* Creates `folder` if need be and waits to be its only writer: for 3 seconds, or for up to 30
 * while others are getting their turns. The lock ends with the process. Readers need none. */
bool folder_lock(const char *folder, FolderLock *lock, Error *error);
void folder_unlock(FolderLock lock);

#endif
