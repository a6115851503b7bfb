/* The high scores as text. The format is in swerve-files(5). */
#ifndef SWERVE_STORE_SCORES_SCORES_FILE_H
#define SWERVE_STORE_SCORES_SCORES_FILE_H

#include "store/results/additions.h"
#include "store/scores/scores.h"

/* Each adds the good entries of a text, or of a file and its additions, to `scores`. */
EntryFileState scores_parse(Scores *scores, const char *text, Error *error);
EntryFileState scores_load(Scores *scores, const char *path, FileOrigin origin, Paths *additions,
                           Notices *notices);

/* The same for a file that has no additions of its own. */
EntryFileState scores_load_plain(Scores *scores, const char *path, FileOrigin origin,
                                 Notices *notices);

/* Appends the whole file, in the oldest version that can hold it. */
void scores_write(const Scores *scores, Buffer *text);

#endif
