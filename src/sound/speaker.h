/* The system's audio player, as a child process fed through a pipe. Nothing here waits for it. */
#ifndef SWERVE_SOUND_SPEAKER_H
#define SWERVE_SOUND_SPEAKER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/child.h"

enum {
    SPEAKER_CHUNK_MAX = 256, /* samples: few enough that any pipe takes them all or none */
};

/* A zeroed Speaker is off and has tried no player. */
typedef struct {
    Child player;
    size_t failures; /* how many of the known players were missing, died or stuck */
    int refused;     /* samples, since the player last had room */
} Speaker;

/* Sees that a player runs, moving on to the next kind when one has died or stopped reading.
 * Returns false once none is left. */
bool speaker_ensure(Speaker *speaker);

/* Sends up to SPEAKER_CHUNK_MAX samples, or drops them if the player is behind. */
void speaker_play(Speaker *speaker, const int16_t *samples, size_t count);

/* Ends the player, and forgets which have failed. */
void speaker_stop(Speaker *speaker);

#endif
