/* Runs a round again from the lines of its log, as they come. */
#ifndef SWERVE_ROUND_FOLLOWER_H
#define SWERVE_ROUND_FOLLOWER_H

#include "base/lines.h"
#include "round/record.h"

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
