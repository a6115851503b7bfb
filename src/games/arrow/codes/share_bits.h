/* A level as a short string of bits: the contents of a share code. */
#ifndef SWERVE_GAMES_ARROW_CODES_SHARE_BITS_H
#define SWERVE_GAMES_ARROW_CODES_SHARE_BITS_H

#include "games/arrow/level/level.h"

enum {
    BITS_MAX = 9900
};

/* A zeroed Bits is empty. */
typedef struct {
    int count;
    int cursor;  /* the next to be taken */
    bool is_bad; /* more were put than fit, or taken than there are, or a value was too wide */
    bool items[BITS_MAX];
} Bits;

/* Appends `value` as `width` bits, at most 30, the highest first. */
void bits_put(Bits *bits, int width, int value);

/* Takes a value that bits_put appended. Bits past the end read as 0. */
int bits_take(Bits *bits, int width);

/* Makes `bits` hold a valid level, which always fits. Returns false if its solution did not, and
 * is left out. */
bool bits_pack_level(const Level *level, Bits *bits);

/* Reads a level into `level`, which is zeroed, and returns false if the bits make none. It may not
 * be a valid level, but it is fit for level_write. */
bool bits_unpack_level(Bits *bits, Level *level);

#endif
