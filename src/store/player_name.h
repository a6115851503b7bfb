/* Players' names, which come from flags, keyboards and other people's files. */
#ifndef SWERVE_STORE_PLAYER_NAME_H
#define SWERVE_STORE_PLAYER_NAME_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

/* What follows the name of a racer who is no live player. No new name may hold either. */
#define PLAYER_MARK_BOT "(bot)"
#define PLAYER_MARK_PAST "(past)"

enum {
    PLAYER_NAME_SIZE = 64,
    PLAYER_NAME_CELLS = 16, /* the most that a table shows */
};

/* Trimmed, valid UTF-8 with nothing that a terminal acts on. */
typedef struct {
    char text[PLAYER_NAME_SIZE];
} PlayerName;

/* Makes a name of any `length` bytes. It is empty if they are all blank. */
PlayerName player_name(const char *bytes, size_t length);

/* What is left of a name in small letters, without spaces or invisible characters. It is the same
 * in every locale. Names that fold alike are one player; letters that only look alike are not. */
PlayerName player_fold(const char *name);
bool player_is_same(const char *a, const char *b);

/* The same without punctuation or symbols, unless it has nothing else. */
PlayerName player_letters(const char *name);

/* Whether a name has Latin letters beside Cyrillic or Greek ones, as an imitation would. */
bool player_mixes_scripts(const char *name);

/* The name that this user logged in with; never empty. */
PlayerName player_login_name(void);

/* The name that earlier releases spelt as a file's, in small letters, digits and '%'. */
PlayerName player_from_file_name(const char *file_name);

#endif
