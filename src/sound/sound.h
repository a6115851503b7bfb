/* Plays a round's cues, on the bell or through the system's audio player. It never blocks. */
#ifndef SWERVE_SOUND_SOUND_H
#define SWERVE_SOUND_SOUND_H

#include <stdbool.h>

#include "base/cue.h"
#include "base/microseconds.h"
#include "store/settings/settings.h"

typedef struct Sound Sound;

/* `may_play` says that the player's ears are at this machine, and that programs may be run.
 * Otherwise audio falls back to the bell. */
Sound *sound_create(bool may_play);
void sound_destroy(Sound *sound);

/* Call on every pass of the event loop, with the cues since the last. Music plays while
 * `is_playing`, and everything is cut off at once if `is_paused`. Returns whether to ring the
 * bell. */
bool sound_update(Sound *sound, SoundMode mode, CueSet cues, bool is_playing, bool is_paused,
                  Microseconds now);

/* When sound_update must next be called; TIME_NEVER in silence. */
Microseconds sound_deadline(const Sound *sound);

#endif
