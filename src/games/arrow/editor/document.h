/* Writes an edited level back into the text that it came from. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_DOCUMENT_H
#define SWERVE_GAMES_ARROW_EDITOR_DOCUMENT_H

#include "games/arrow/level/level.h"

/* Appends `source` with only those lines changed that must be for it to read as `level`, which was
 * read from it and then edited. Every comment stays, even that of a line which is removed. */
void document_write(const char *source, const Level *level, Buffer *text);

#endif
