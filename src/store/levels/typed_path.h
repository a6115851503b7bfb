/* A file's name as a player types it, or as a terminal pastes it when the file is dropped there. */
#ifndef SWERVE_STORE_LEVELS_TYPED_PATH_H
#define SWERVE_STORE_LEVELS_TYPED_PATH_H

/* The path that `typed` means: itself, if there is such a file. Otherwise it may be quoted or
 * escaped as for a shell, begin with ~/, or be a file:// address. Release it with free(). */
char *typed_path_read(const char *typed);

#endif
