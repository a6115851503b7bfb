/* Writes an edited level back into the text that it came from. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_REWRITE_H
#define SWERVE_GAMES_ARROW_EDITOR_REWRITE_H

#include "games/arrow/level/level.h"

/* Appends `source` with only those lines changed that must be for it to read as `level`, which is
 * an edit of the `original` that was read from it. Every comment stays, even a removed line's. */
void rewrite_level(const char *source, const Level *original, const Level *level, Buffer *text);

#endif
