/* A terminal with no window: libvterm, and a record of what it was asked to do. */
#ifndef SWERVE_SUPPORT_EMULATOR_H
#define SWERVE_SUPPORT_EMULATOR_H

#include <stdbool.h>
#include <vterm.h>

#include "base/buffer.h"
#include "support/images.h"
#include "support/launch.h"

/* DEC private modes, by their numbers. */
typedef enum {
    MODE_CURSOR_KEYS = 1,
    MODE_WRAP = 7,
    MODE_CURSOR_SHOWN = 25,
    MODE_CLICKS = 1000,
    MODE_DRAGS = 1002,
    MODE_MOVES = 1003,
    MODE_FOCUS = 1004,
    MODE_SGR_MOUSE = 1006,
    MODE_ALTERNATE_SCREEN = 1049,
    MODE_PASTE = 2004,
    MODE_SYNCHRONIZED = 2026,
    MODE_THEME = 2031,
    MODE_LIMIT,
} EmulatorMode;

typedef struct {
    VTerm *vterm;
    bool silent;
    bool x10;
    bool light;
    const char *name;
    ShownImages images;
    bool is_in_image; /* a graphics command is arriving, which libvterm would print */
    int key_flags;
    int key_pushes; /* of flags for kitty's keyboard protocol, less the pops */
    bool modes[MODE_LIMIT];
    long bells;          /* not counting a BEL that ends a sequence */
    VTermRect watched;   /* for the test to set */
    long watched_writes; /* of any of those cells, changed or not */
    Buffer received;     /* every byte so far */
    Buffer replies;      /* answers, keys and reports that are yet to be sent */
    Buffer text;         /* the last result of emulator_text */
    bool is_feeding;     /* so that what libvterm says now is an answer */
    size_t escape_at;    /* where in `received` the latest sequence began */
} Emulator;

/* Sets up the terminal that `launch` describes. The emulator must not move afterwards. */
void emulator_open(Emulator *emulator, const Launch *launch);

void emulator_close(Emulator *emulator);

/* Acts on output from the program. */
void emulator_feed(Emulator *emulator, const char *bytes, size_t length);

/* The screen in UTF-8, each row in full and ended by a newline. Valid until the next call. */
const char *emulator_text(Emulator *emulator);

/* One cell, counting from 0. A blank one holds a space. */
VTermScreenCell emulator_cell(const Emulator *emulator, int column, int row);

/* The column that is `offset` bytes into a row's text. */
int emulator_column_at(const Emulator *emulator, int row, size_t offset);

/* Whether text written now would have the default colours and no attribute. */
bool emulator_has_plain_pen(const Emulator *emulator);

#endif
