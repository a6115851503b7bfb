/* Stand-ins for the system's audio player, and finding cues in what they were sent. */
#ifndef SWERVE_SUPPORT_LISTEN_H
#define SWERVE_SUPPORT_LISTEN_H

#include <stddef.h>
#include <stdint.h>

#include "base/cue.h"
#include "support/scratch.h"

/* Installs shell `commands` as the program FOLDER/NAME. */
void listen_install(const Scratch *folder, const char *name, const char *commands);

/* Whether the opening of `cue` sounds anywhere in `count` samples, even under music. */
bool listen_finds(Cue cue, const int16_t *samples, size_t count);

#endif
