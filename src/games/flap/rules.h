/* The rules of flap: a bird that falls unless it is tapped, and pipes that come to meet it.
 * Lengths are in plane units and speeds in units a second. */
#ifndef SWERVE_GAMES_FLAP_RULES_H
#define SWERVE_GAMES_FLAP_RULES_H

#include "core/collide.h"
#include "core/random.h"
#include "games/game.h"

enum {
    FLAP_RULES = 1,
    FLAP_PIPES = 4, /* enough to span the plane, with the next one out of sight */
};

typedef enum {
    FLAP_MODE_CLASSIC,
    FLAP_MODE_EXPERT, /* begins part of the way up the difficulty curve */
} FlapMode;

/* A figure that moves evenly from `easy` at the first pipe to `hard`, and stays there. */
typedef struct {
    double easy;
    double hard;
} FlapCurve;

typedef struct {
    double ground; /* the y of its surface */
    Vector perch;  /* where the bird starts; it keeps this x */
    Vector body;   /* the size of the part of the bird that can be hit */
    double gravity;
    double lift; /* the upward speed that a tap gives */
    double fastest_fall;

    double first_pipe; /* its x at the start */
    double pipe_width;
    double pipe_spacing;
    double shortest_pipe;

    int curve_pipes; /* how many it takes to reach `hard` */
    int expert_start;
    FlapCurve pace;
    FlapCurve gap;
    FlapCurve shift; /* the most that a gap's middle lies above or below the one before */

    int first_sway; /* from this pipe on, a gap may rise and sink as it comes */
    double sway_chance;
    double sway_reach;
    double sway_allowance; /* such a gap is this much wider */
    double sway_length;    /* how far a pipe travels in one rise and fall */
} FlapTuning;

/* A pair of pipes, one hanging and one standing, with a gap between them. */
typedef struct {
    double x;      /* of the left side, on the plane */
    double middle; /* the y about which the gap sways */
    double gap;
    double sway; /* how far it does; the sign says which way first */
} FlapPipe;

typedef struct {
    const FlapTuning *tuning;
    Phase phase;
    Random random;
    int head_start; /* pipes of the difficulty curve that the mode skips */
    int score;
    double distance; /* flown so far */

    double height;   /* the y of the bird's centre */
    double fall;     /* its downward speed */
    int glide;       /* ticks since the last tap */
    bool is_stunned; /* it has hit a pipe, and drops to the ground whatever the player does */

    int laid;                   /* pipes so far, counting those out of sight */
    FlapPipe pipes[FLAP_PIPES]; /* number n, from 0, is at n % FLAP_PIPES */
} Flap;

/* These are the hooks of the same names in Game. */
bool flap_create(void *state, const Setup *setup, Error *error);
void flap_step(void *state, const Command *commands, size_t count, Effects *effects);
Status flap_status(const void *state);
Hash flap_hash(const void *state);

/* How fast the pipes come now. */
double flap_pace(const Flap *flap);

/* The bird's centre. */
Vector flap_position(const Flap *flap);

/* The part of the bird that can be hit. */
Box flap_body(const Flap *flap);

/* The first pipe that the bird has not wholly passed. */
const FlapPipe *flap_next_pipe(const Flap *flap);

/* Where `pipe`'s gap is now. Everything above and below it is pipe. */
Box flap_gap(const Flap *flap, const FlapPipe *pipe);

#endif
