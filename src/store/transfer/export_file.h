/* The text of an export: a list of items, under a checksum. swerve-files(5) has the format. */
#ifndef SWERVE_STORE_TRANSFER_EXPORT_FILE_H
#define SWERVE_STORE_TRANSFER_EXPORT_FILE_H

#include "store/results/save.h"

enum {
    EXPORT_TEXT_MAX = 1 << 30 /* bytes */
};

typedef enum {
    CARGO_RESULT,
    CARGO_UNFINISHED,
    CARGO_TRIES,
    CARGO_STREAK,
    CARGO_DAILY_LEVEL,
    CARGO_LEVEL, /* this and the rest are files */
    CARGO_PACK,
    CARGO_PLAYED_PACK,
    CARGO_KINDS,
} CargoKind;

/* One item of an export. Only the fields of its kind are set. */
typedef struct {
    CargoKind kind;
    Result result; /* its owner and player say only whether it has them; no name is one's own */
    Unfinished unfinished;
    Tries tries;
    Hash tried;       /* their id */
    const Game *game; /* of a streak or a daily level */
    Day first;
    Day last;
    char name[200];   /* of a file. Once read, it has no slash and does not begin with a dot */
    const char *text; /* the replay, the level or the file; NULL or empty for none */
} Cargo;

/* The folder of a kind of file, to be released with free(); and how the names there must end. */
char *cargo_folder(CargoKind kind);
const char *cargo_suffix(CargoKind kind);

/* Whether its rounds are launches at a daily level, of which only so many count. */
bool cargo_is_launch(const Contest *contest);

/* Write the beginning, then each item, and then the end. */
void export_file_begin(Buffer *text);
void export_file_add(Buffer *text, const Cargo *cargo);
void export_file_end(Buffer *text);

/* Fails, with the cause, unless `text` is a whole export that this release can read. */
bool export_file_check(const char *text, Error *error);

/* Calls `visit` for each item of a text that has passed that check, until one call fails. With
 * NULL, it only reads them. */
typedef bool CargoVisitor(void *context, const Cargo *cargo, Error *error);
bool export_file_visit(const char *text, CargoVisitor *visit, void *context, Error *error);

/* A hash of a text that is the same after the journey: it ignores empty lines, a byte-order mark
 * and the kind of line ending. */
Hash export_file_hash(const char *text);

#endif
