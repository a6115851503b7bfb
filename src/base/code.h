/* Codes: a little data as one word that survives a chat program or a shell, and that can be found
 * again among other words.
 *
 * A code is its kind's prefix, a version in decimal and a hyphen, and then symbols of five bits
 * each: how many of them hold the data, those, and a checksum. */
#ifndef SWERVE_BASE_CODE_H
#define SWERVE_BASE_CODE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    CODE_SYMBOL_BITS = 5,
    CODE_FRAME_SYMBOLS = 9, /* the count and the checksum */
    CODE_SYMBOLS_MAX = 2000,
};

typedef struct {
    const char *prefix; /* lower-case letters */
    const char *noun;   /* for messages, as in "share code" */
    int version;        /* the one written, and the newest that is read */
    int data_max;       /* symbols; with the frame, at most CODE_SYMBOLS_MAX */
} CodeKind;

typedef struct {
    int count;
    uint8_t items[CODE_SYMBOLS_MAX];
} Symbols;

/* Appends the code for `data`, with no line ending. */
void code_write(const CodeKind *kind, const Symbols *data, Buffer *code);

/* Whether `text` is meant to hold a code, sound or damaged, rather than to name a file. */
bool code_is_in(const CodeKind *kind, const char *text);

/* Gives the data of the first sound code in `text`, and returns its version; or 0, with what is
 * wrong with the first code. Letter case, white space, line breaks, quoting, the kind of
 * hyphen, unseen characters and the words around it make no difference. */
int code_read(const CodeKind *kind, const char *text, Symbols *data, Error *error);

#endif
