/* Makes the cues and the music as samples. It reads no clock: time passes as samples are taken. */
#ifndef SWERVE_SOUND_SYNTHESIZER_H
#define SWERVE_SOUND_SYNTHESIZER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/cue.h"

enum {
    SAMPLE_RATE = 22050, /* a second, in one channel */
    SYNTH_VOICES = 8,    /* cues that can sound together */
};

typedef struct {
    Cue cue;
    int left; /* samples; 0 when the voice is free */
} Voice;

/* A zeroed Synth is silent and ready for use. */
typedef struct {
    Voice voices[SYNTH_VOICES];
    bool wants_music;
    double music_level; /* from 0 to 1, as it fades */
    int music_position; /* in samples; it carries on from round to round */
} Synth;

/* Starts a cue, in place of the one nearest its end if every voice is in use. */
void synth_start(Synth *synth, Cue cue);

/* Ends every cue and the music at once. */
void synth_hush(Synth *synth);

/* Whether all samples will be 0 until something is started. */
bool synth_is_silent(const Synth *synth);

/* Takes the next `count` samples. */
void synth_render(Synth *synth, int16_t *samples, size_t count);

#endif
