/* A round as lines that are written while it is played, and running it again from those lines as
 * they come. The format is in swerve-files(5). */
#ifndef SWERVE_ROUND_ROUND_LOG_H
#define SWERVE_ROUND_ROUND_LOG_H

#include "base/lines.h"
#include "round/round.h"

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

/* Each way between a command and a line `at NUMBER KIND X Y`, whose first word has been taken. */
void round_log_write_command(int number, Command command, Buffer *lines);
bool round_log_read_command(Line *line, int least, int most, int *number, Command *command,
                            Error *error);

typedef struct Follower Follower;

Follower *follower_create(void);
void follower_destroy(Follower *follower);

/* Takes more of the log. After a line that makes no sense it fails, and the round ends there. */
bool follower_read(Follower *follower, Lines *lines, Error *error);

/* The round as far as it is known, without checkpoints; NULL until its setup has been read. */
const Record *follower_record(const Follower *follower);

/* The state that has been reached, and the chapter. Its state is NULL while the record is. */
Scene follower_scene(const Follower *follower);
Tick follower_tick(const Follower *follower);

/* The ticks that are known and have yet to be run. */
Tick follower_backlog(const Follower *follower);

/* Runs one of those, if there is one. Replaces `effects`. */
void follower_step(Follower *follower, Effects *effects);

/* What the log last said of the player. */
bool follower_is_paused(const Follower *follower);
bool follower_has_ended(const Follower *follower);

#endif
