/* What the progress and score files share: a name and version, one entry a line, and a closing
 * `end`. A damaged one gives up its good lines and is set aside; a newer one is left alone. */
#ifndef SWERVE_STORE_RESULTS_ENTRY_FILE_H
#define SWERVE_STORE_RESULTS_ENTRY_FILE_H

#include "base/lines.h"
#include "store/file.h"
#include "store/notices.h"
#include "store/results/outcome.h"

typedef enum {
    ENTRY_FILE_SOUND, /* or not there yet */
    ENTRY_FILE_DAMAGED,
    ENTRY_FILE_CLOSED, /* of a newer version, or unreadable: it must not be replaced */
} EntryFileState;

typedef struct {
    const char *name; /* on its first line */
    int version;
    size_t text_max; /* bytes */
    bool (*read_entry)(void *entries, Line *line, Error *error);
} EntryFileFormat;

/* Passes each entry in `text` to the format's reader. `error` gets the first fault. */
EntryFileState entry_file_parse(const EntryFileFormat *format, const char *text, void *entries,
                                Error *error);

/* The same for a file, whose `path` may be NULL for none. What is amiss becomes a notice. */
EntryFileState entry_file_load(const EntryFileFormat *format, const char *path, FileOrigin origin,
                               void *entries, Notices *notices);

/* Replaces a file that was loaded in `state` under the lock that is still held. */
bool entry_file_save(const char *path, FileOrigin origin, EntryFileState state, const char *text,
                     Notices *notices);

/* Takes a word of ASCII letters, digits, '.' and '-' that fits in `size` bytes. */
bool entry_file_take_word(Line *line, const char *what, char *word, size_t size, Error *error);

/* Takes, or appends, a result and its time: SCORE STARS LENGTH TIME. */
bool entry_file_take_result(Line *line, Merit *merit, Timestamp *time, Error *error);
void entry_file_append_result(Merit merit, Timestamp time, Buffer *text);

#endif
