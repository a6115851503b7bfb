/* The parts of a record that replays and live logs write and read alike. */
#ifndef SWERVE_ROUND_RECORD_TEXT_H
#define SWERVE_ROUND_RECORD_TEXT_H

#include "base/lines.h"
#include "games/game.h"

/* Appends a `level` line for each line of `level`, which may be NULL. */
void record_text_write_level(const char *level, Buffer *text);

/* Appends what is left of such a line to `level`. */
void record_text_read_level(Line *line, Buffer *level);

/* Each way between a command and the next three words of a line. */
void record_text_write_command(Command command, Buffer *text);
bool record_text_read_command(Line *line, Command *command, Error *error);

/* Each looks up a `name` that was on `line`, and fails with NULL or with -1. */
const Game *record_text_find_game(Span name, const Line *line, Error *error);
int record_text_find_mode(const Game *game, Span name, const Line *line, Error *error);

#endif
