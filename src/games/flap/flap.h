/* Flap: tap to keep a bird in the air, and thread it through the gaps in a row of pipes. */
#ifndef SWERVE_GAMES_FLAP_FLAP_H
#define SWERVE_GAMES_FLAP_FLAP_H

#include "core/collide.h"
#include "games/bot.h"

extern const Game FLAP_GAME;

/* rules.c: a bird that falls unless it is tapped, and pipes that come to meet
 * it. Lengths are in plane units and speeds in units a second. */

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

/* As in a Mode. */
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

/* bot.c: the bot lets the bird sink to a line near the bottom of the next gap, then taps.
 */

typedef struct {
    double misjudgement; /* of the line, in units, until the next tap */
} FlapBot;

/* As in a Mode. */
void flap_bot(Bot *bot, const void *state, Commands *commands);

/* view.c: pipes and a bird in front of the scenery. */
void flap_show(const Scene *scene, Canvas *canvas, Caption *caption);
void flap_picture(Canvas *canvas);
void flap_expert_picture(Canvas *canvas);

/* bird.c: the bird's portrait, at any size and in every glyph set. */

typedef struct {
    Vector centre;
    double size;     /* 1 in play */
    double tilt;     /* radians; positive is beak down */
    double wingbeat; /* from 0 to 1 the wing goes down and comes back up */
    bool is_dazed;
} FlapPose;

/* The tilt of a bird that is falling at `fall` units a second. */
double flap_tilt(double fall);

void flap_draw_bird(Canvas *canvas, FlapPose pose);

/* scenery.c: what flap is played in front of. Each layer scrolls at its own speed and wraps without
 * a seam. `ground` is the y of the ground's surface, and `distance` is how far the bird has flown.
 */

/* `length` rounded to a multiple of `dots` of a solid's steps, across the screen or down it. A
 * shape that is placed so keeps its outline as it moves, and changes fewer cells. */
double flap_snap(const Canvas *canvas, double length, int dots);
double flap_snap_down(const Canvas *canvas, double length, int dots);

/* The sky and the skyline. */
void flap_draw_backdrop(Canvas *canvas, double ground, double distance);

void flap_draw_ground(Canvas *canvas, double ground, double distance);

#endif
