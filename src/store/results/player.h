/* Players' names, which come from flags, keyboards and other people's files. */
#ifndef SWERVE_STORE_RESULTS_PLAYER_H
#define SWERVE_STORE_RESULTS_PLAYER_H

#include <stddef.h>

#include "base/buffer.h"

enum {
    PLAYER_NAME_SIZE = 64,
    PLAYER_NAME_CELLS = 16, /* the most that a table shows */
};

/* Trimmed, valid UTF-8 with nothing that a terminal acts on. Names that differ only in the case
 * of ASCII letters are one player. */
typedef struct {
    char text[PLAYER_NAME_SIZE];
} PlayerName;

/* Makes a name of any `length` bytes. It is empty if they are all blank. */
PlayerName player_name(const char *bytes, size_t length);

/* The name that this user logged in with; never empty. */
PlayerName player_login_name(void);

/* Appends `name`, cut or padded to exactly PLAYER_NAME_CELLS in this locale. */
void player_append_column(const PlayerName *name, Buffer *text);

/* Appends a file name that only this player has, made of small letters, digits and '%'. */
void player_append_file_name(const PlayerName *name, Buffer *text);

#endif
