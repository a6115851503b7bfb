/* A pack as one text: its reader and its writer. swerve-level(5) gives the format. */
#ifndef SWERVE_GAMES_PACK_FILE_H
#define SWERVE_GAMES_PACK_FILE_H

#include "games/game.h"

enum {
    PACK_CHAPTERS_MAX = 32,
    PACK_TITLE_SIZE = 64, /* bytes, with the terminator; an author's name too */
    PACK_CHAPTER_SIZE = 32,
    PACK_TEXT_MAX = (PACK_LEVELS_MAX + 1) * LEVEL_TEXT_MAX,
};

#define PACK_USUAL_TITLE "My levels"

/* A pack that was read from a text, with all that it points to. */
typedef struct PackFile PackFile;

/* Whether `text` opens as a pack does. */
bool pack_file_is_meant(const char *text);

/* Returns NULL, with the line of `text` that is at fault, unless every level is valid. */
PackFile *pack_file_parse(const Game *game, const char *text, Error *error);

/* `file` may be NULL. */
void pack_file_destroy(PackFile *file);

/* It is valid as long as the file. */
const Pack *pack_file_pack(const PackFile *file);

/* The line at which a level begins. */
int pack_file_line(const PackFile *file, int number);

/* Begins the text of a pack. Fails for a title that is blank or too long. */
bool pack_file_write_heading(const char *title, const char *author, Buffer *text, Error *error);

/* Appends a valid level as the `number`th, in chapters that each fill a page of the map. */
void pack_file_write_level(const Game *game, const char *level, int number, Buffer *text);

#endif
