/* Reads the files of the first two releases. First comes what the readers share: the import under
 * way, its files, and their replays. */
#ifndef SWERVE_STORE_IMPORT_OLD_FILES_H
#define SWERVE_STORE_IMPORT_OLD_FILES_H

#include "round/replay.h"
#include "store/file.h"
#include "store/results/result.h"

enum {
    IMPORT_PROGRESS_STEP = 500,
    OLD_VERSION = 1, /* of every result and unfinished round that is imported */
};

/* Told the number of results so far, now and then; and 0 at the end, if it has been told any. */
typedef void ImportProgress(int count);

/* A level in the player's own files, and the hashes by which old files name it. */
typedef struct {
    Hash of_text;
    Hash as_written;
    char pack[32]; /* the name that its pack's results went under; or empty */
    Contest contest;
} KnownLevel;

/* Start from the first three, with the rest zeroed. */
typedef struct {
    Database *database; /* in a transaction */
    Notices *notices;
    ImportProgress *progress; /* may be NULL */
    FileOrigin origin;        /* of the files in hand */
    int count;
    int missed; /* files that could not be read, and may be sound */
    bool knows_levels;
    KnownLevel *levels;
    size_t level_count;
} Import;

/* Returns whether what `mark` stands for is new, and notes that it no longer is. So no later import
 * undoes what has been changed since the first. */
bool old_take(Database *database, Hash mark);

/* Reads one line that holds a word. It returns false for a bad one. */
typedef bool OldLineReader(void *context, Line *line, Error *error);

/* Passes on every line of a file in `format`, however damaged the file is, but for its first line
 * and its `end`. */
void old_read_lines(Import *import, const char *path, const char *format, OldLineReader *read,
                    void *context);

/* Replaces `text` with a file that need not exist. */
bool old_read_text(Import *import, const char *path, size_t limit, Buffer *text);

/* A replay's file. Its text is empty, and its record zeroed, if that is missing or unreadable. */
typedef struct {
    Buffer text;
    Replay replay;
    Contest level;  /* the contest on its level, if it has a valid one; otherwise zeroed */
    bool is_missed; /* it could not be read this time, so its result is to wait for the next */
} OldReplay;

OldReplay old_replay_read(Import *import, const char *path);

/* The same from a text, which it takes over. */
OldReplay old_replay_parse(Buffer text);
void old_replay_release(OldReplay *old);

/* Takes SCORE STARS LENGTH TIME. */
bool old_read_result(Line *line, Result *result, Error *error);

/* The contest on a level of a pack, by the pack's old name and the level's old key. `old` settles
 * it for a pack from a file. */
Contest old_pack_level(Import *import, const Game *game, const char *pack, int key,
                       const OldReplay *old);

/* The same for a level that was named by a hash. */
Contest old_hashed_level(Import *import, const Game *game, Hash hash, const OldReplay *old);

/* Adds a result whose contest has its game and mode. Its replay supplies the rules. */
void old_add_result(Import *import, Result *result, const OldReplay *old);

/* old_tables.c: a folder of score tables. */

#define OLD_SCORE_FILES(name) name, name ".*.added", name ".damaged*"
#define OLD_SCORES_NAMES OLD_SCORE_FILES("high-scores"), OLD_SCORE_FILES("seeded-scores")

/* Imports the names, keys and bans in a folder of tables, and every score not withdrawn. */
void old_tables_import(Import *import, const char *folder);

/* Imports the flights in a folder's `attempts`. */
void old_attempts_import(Import *import, const char *folder);

/* old_unfinished.c: rounds that can be continued. */

/* Imports the unfinished rounds in a player's folder. */
void old_unfinished_import(Import *import, const char *folder, PlayerId owner);

/* old_progress.c: the rest of a player's folder. */

/* Imports those, and the player's bests with their replays, tries and latest replay. */
void old_progress_import(Import *import, const char *folder, PlayerId owner);

/* Imports each folder in a kiosk's `guests` so, with that guest's settings and last visit. */
void old_guests_import(Import *import, const char *kiosk);

#endif
