/* Challenges: a code that holds a level, a flight that clears it and its player's name, for a
 * friend to race. The line before the code tells people the result, and is never believed. The
 * format is in swerve-files(5). */
#ifndef SWERVE_ROUND_CHALLENGE_H
#define SWERVE_ROUND_CHALLENGE_H

#include "round/replay.h"

enum {
    CHALLENGE_CODE_MAX = 2000 /* characters */
};

/* Appends the line and the code of a round, with a newline between them. Fails unless that cleared
 * a level, and fits. */
bool challenge_write(const Record *record, const char *player, Buffer *text, Error *error);

/* Whether `text` is meant to hold such a code, sound or damaged. */
bool challenge_is_in(const char *text);

/* Flies the code in `text`, and appends its replay. */
bool challenge_read(const char *text, Buffer *replay, Error *error);

#endif
