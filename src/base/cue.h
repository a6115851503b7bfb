/* The moments in a round that deserve a sound or a spark. */
#ifndef SWERVE_BASE_CUE_H
#define SWERVE_BASE_CUE_H

typedef enum {
    CUE_START,
    CUE_TAP,     /* a flap, a hop, a bounce */
    CUE_COLLECT, /* something eaten, passed or picked up */
    CUE_CRASH,
    CUE_CLEAR,
    CUE_LOCK,    /* a line has reached what it was meant for */
    CUE_WARNING, /* danger that can still be avoided */
    CUE_COUNT,
} Cue;

/* A set of cues: bit `1U << cue` for each. */
typedef unsigned CueSet;

#endif
