/* The text of a recovery copy, in which the editor keeps unsaved work. It is a level under one line
 * of comment, as swerve-files(5) describes. */
#ifndef SWERVE_STORE_LEVELS_RECOVERY_H
#define SWERVE_STORE_LEVELS_RECOVERY_H

#include "base/buffer.h"
#include "base/hash.h"
#include "base/lines.h"

/* Its parts, which point into its text. */
typedef struct {
    Hash base; /* of the text that the work began from; 0 in version 1 */
    Span path; /* of the file that was being edited */
    const char *level;
} Recovery;

/* Appends one in the newest version. */
void recovery_write(Hash base, const char *path, const char *level, Buffer *text);

/* Returns false for a text that is no recovery copy. It does not check the level. */
bool recovery_parse(const char *text, Recovery *recovery);

#endif
