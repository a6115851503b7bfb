/* Runs a record again: to prove it, to watch it, or as a ghost. */
#ifndef SWERVE_ROUND_PLAYBACK_H
#define SWERVE_ROUND_PLAYBACK_H

#include "round/record.h"

typedef struct Playback Playback;

/* Whether `record` runs exactly as it says. If not, the error names the tick. */
bool playback_verify(const Record *record, Error *error);

/* Starts at tick 0 of a record that is known to run, and that must outlive the playback. */
Playback *playback_create(const Record *record);
void playback_destroy(Playback *playback);

const void *playback_state(const Playback *playback);
Tick playback_tick(const Playback *playback);

/* Runs one tick, unless it is at the end. Replaces `effects`. */
void playback_step(Playback *playback, Effects *effects);

/* Goes to `tick`, or to the nearer end if that is outside the record. */
void playback_seek(Playback *playback, Tick tick);

#endif
