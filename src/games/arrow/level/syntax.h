/* A level's text a line at a time, for the editor, which keeps comments. parse.c and write.c are
 * built on these. */
#ifndef SWERVE_GAMES_ARROW_LEVEL_SYNTAX_H
#define SWERVE_GAMES_ARROW_LEVEL_SYNTAX_H

#include "base/lines.h"
#include "games/arrow/level/level.h"

/* The lines that a level has besides its header and elements, in the order that they are written:
 * those before SETTING_SOLUTION come ahead of the elements, and the solution after. */
typedef enum {
    SETTING_NAME,
    SETTING_INK,
    SETTING_PAR,
    SETTING_ECHO,
    SETTING_NOCROSS,
    SETTING_SOLUTION,
    LEVEL_SETTING_COUNT,
} LevelSetting;

extern const char *const LEVEL_SETTING_KEYWORDS[LEVEL_SETTING_COUNT];

/* The setting that a line opening with `keyword` gives, or LEVEL_SETTING_COUNT. */
LevelSetting level_find_setting(Span keyword);

/* Takes the rest of `line` as the level's name, or fails and changes nothing. */
bool level_read_name(Level *level, Line *line, Error *error);

/* Appends one element's line without its ending. */
void level_write_element(const Element *element, Buffer *text);

/* Appends a setting without its last line ending, or nothing if the level goes without it. Only a
 * solution can take more than one line. */
void level_write_setting(const Level *level, LevelSetting setting, Buffer *text);

#endif
