/* A round as lines that are written while it is played, and read into a Runner as they come. The
 * format is in swerve-files(5). */
#ifndef SWERVE_ROUND_ROUND_LOG_H
#define SWERVE_ROUND_ROUND_LOG_H

#include "base/lines.h"
#include "round/round.h"
#include "round/runner.h"

/* How much of a round has been written. A zeroed RoundLog has none of it. */
typedef struct {
    size_t commands;
    Tick ticks;
    bool is_paused;
    bool has_ended;
} RoundLog;

/* Appends how a round begins. `chapter` is as in a Scene. */
void round_log_begin(const Record *record, int chapter, Buffer *lines);

/* Appends what has become certain since the last call. A late key can still change the last
 * ROUND_REWIND_MAX ticks, so in every game the log is that far behind until the round is final. */
void round_log_extend(RoundLog *log, const Round *round, bool is_paused, Buffer *lines);

/* Takes more of a log into `runner`, which is zeroed at first and begins once the setup has been
 * read. `level` gathers the lines before that. After a line that makes no sense it fails, and the
 * round ends there. */
bool round_log_read(Runner *runner, Buffer *level, Lines *lines, Error *error);

#endif
