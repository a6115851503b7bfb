/* The file behind the editor, and the recovery copy that outlives a session cut short. */
#ifndef SWERVE_STORE_LEVELS_LEVEL_FILE_H
#define SWERVE_STORE_LEVELS_LEVEL_FILE_H

#include "games/game.h"
#include "store/levels/shelf.h"

typedef struct {
    const Game *game;
    Shelf shelf;
    char *path;
    char *recovery_path; /* NULL with no home */
    Buffer saved;        /* as last read or written; empty for a new file */
    Hash base;           /* of the text that the work in hand began from */
    Hash recovery_base;  /* the same for the recovery copy; 0 if it does not say */
} LevelFile;

typedef enum {
    DISK_SAME,
    DISK_CHANGED, /* to another valid level */
    DISK_UNFIT,   /* to something else, which must never be overwritten */
} DiskState;

/* Reads a valid level, or notes that the file is new. Fails too if it could not be saved. On
 * failure there is nothing to release. */
bool level_file_open(LevelFile *file, const Game *game, Shelf shelf, const char *path,
                     Error *error);
void level_file_release(LevelFile *file);

/* A name for a new level: "hops" for hops.level, and "Level 3" for level-003.level. */
void level_file_suggest_name(const LevelFile *file, char *name, size_t size);

/* What other programs have done to the file since the work in hand began from it. */
DiskState level_file_check(const LevelFile *file, Error *error);

/* Replaces the file all at once, and removes any recovery copy. */
bool level_file_save(LevelFile *file, const char *text, Error *error);

/* `origin` is FILE_UNSYNCED while editing goes on, and FILE_OWN at its end. */
bool level_file_keep_recovery(const LevelFile *file, const char *text, FileOrigin origin,
                              Error *error);
void level_file_drop_recovery(const LevelFile *file);

/* Replaces `text` with the file's recovery copy, and returns whether it has one. The cause in
 * `error` is empty unless there is a copy that cannot be read. */
bool level_file_read_recovery(LevelFile *file, Buffer *text, Error *error);

/* Makes the copy that was read the work in hand. */
void level_file_adopt_recovery(LevelFile *file);

/* Appends the path of some level that has a recovery copy, and returns whether any has. The cause
 * in `error` is empty unless a copy could not be read on the way. */
bool level_file_find_recovery(Shelf shelf, Buffer *path, Error *error);

#endif
