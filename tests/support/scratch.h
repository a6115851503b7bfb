/* Temporary folders and the files in them. Whatever goes wrong fails the test. */
#ifndef SWERVE_SUPPORT_SCRATCH_H
#define SWERVE_SUPPORT_SCRATCH_H

#include <stdbool.h>

enum {
    SCRATCH_PATH_SIZE = 512
};

/* A folder, or a place inside one. */
typedef struct {
    char path[SCRATCH_PATH_SIZE];
} Scratch;

/* Makes a new, empty folder under $TMPDIR. */
Scratch scratch_create(void);

/* Removes the folder and all that it holds. A test that fails sooner leaves it for inspection. */
void scratch_remove(const Scratch *folder);

/* The place called `name`, which may hold slashes, inside `folder`. It need not exist. */
Scratch scratch_at(const Scratch *folder, const char *name);

bool scratch_has(const Scratch *folder, const char *name);

/* Writes a file, making the folders on the way to it. */
void scratch_write(const Scratch *folder, const char *name, const char *text);

/* Returns a file's text. Release it with free(). */
char *scratch_read(const Scratch *folder, const char *name);

#endif
