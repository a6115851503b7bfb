/* Share codes: a level as one line that can be pasted into a chat program or a shell.
 * swerve-level(5) gives the format. */
#ifndef SWERVE_GAMES_ARROW_CODES_SHARE_H
#define SWERVE_GAMES_ARROW_CODES_SHARE_H

#include "games/levels.h"

enum {
    SHARE_VERSION = 1,
    SHARE_CODE_MAX = 2000, /* characters */
};

/* Whether `argument` is meant to hold a code, sound or damaged, rather than to name a file. */
bool share_is_code(const char *argument);

/* Appends the code for the level in `text`, with no line ending. Fails only if the text is not a
 * valid level. Comments are left out. So is a solution that would not fit, and then `error` says so
 * although the code is good; after any other success its cause is empty. */
bool share_encode(const char *text, Buffer *code, Error *error);

/* Appends the text of the valid level that `code` holds. Letter case, white space, line breaks,
 * quoting and other words make no difference. It appends nothing if the code is damaged. */
bool share_decode(const char *code, Buffer *text, Error *error);

/* The Levels table's `pack_flight` and `unpack_flight`. */
bool share_pack_flight(const char *text, const Commands *launch, Symbols *data);
bool share_unpack_flight(const Symbols *data, int first, Buffer *text, Commands *launch,
                         Error *error);

#endif
