/* Track: hop from ring to ring along an endless chain, letting go at just the right moment. */
#ifndef SWERVE_GAMES_TRACK_TRACK_H
#define SWERVE_GAMES_TRACK_TRACK_H

#include "games/bot.h"
#include "games/track/chain.h"

extern const Game TRACK_GAME;

/* rules.c: an arrow circles a ring, and a tap lets it go toward the next.
 * Lengths are in the arena's units, angles in radians, and speeds are by the second. */

enum {
    TRACK_RULES = 2
};

typedef enum {
    TRACK_MODE_CLASSIC,
    TRACK_MODE_EXPERT, /* begins part of the way up the difficulty curve */
    TRACK_MODES,
} TrackMode;

typedef struct {
    ChainTuning chain;
    RingOrder orders[TRACK_MODES];
    double grace;    /* a ring catches what passes this near its rim */
    double bullseye; /* a hit is centred if its line passes this near the ring's centre */
    int most_points; /* for one hop, however long the streak */

    int curve_hops; /* how many it takes to reach the top pace */
    int expert_start;
    double top_pace; /* times the first pace; it scales both speeds below */
    double turning;  /* of an arrow that points at the next ring */
    double hurry;    /* how many times faster it turns when it points away */
    double flying;

    double sliding_radius;
    double slide_seconds; /* there and back */
    double safe_radius;   /* of a fork's rings */
    double rich_radius;
    int rich_points;        /* besides those for the hop */
    double crumble_seconds; /* at the first pace; enough for more than a lap */

    double overshoot;   /* how far a miss flies beyond the next ring's distance */
    double camera_ease; /* the share of its way that the camera moves in a tick */
} TrackTuning;

typedef enum {
    TRACK_MISS,
    TRACK_HIT,
    TRACK_CENTRED,
} TrackOutcome;

/* Which of a fork's rings is meant. Any other kind has only the first. */
typedef enum {
    TRACK_WAY_SAFE,
    TRACK_WAY_RICH,
} TrackWay;

/* What comes of leaving along the arrow's heading. */
typedef struct {
    TrackOutcome outcome;
    TrackWay way;  /* that catches the arrow, or that it misses by the least */
    Ring ring;     /* of that way, where it is as the arrow comes by */
    double length; /* of the flight, up to the catch or the end of a miss */
    double offset; /* of its centre from the line: positive to the arrow's right */
} TrackShot;

typedef struct {
    const TrackTuning *tuning;
    Phase phase;
    Chain chain;
    /* The rings that caught the arrow, kept apart so that play cannot change the chain's plan. */
    Ring caught[CHAIN_CAPACITY];
    int head_start; /* hops of the difficulty curve that the mode skips */
    int hops;       /* also the number of the ring that the arrow is on, or has just left */
    int score;
    int streak; /* centred hits in a row */

    double bearing; /* from that ring's centre to the arrow, or to where it left */
    int spin;       /* 1 for clockwise, or -1 */
    bool is_flying;
    double flown;
    int ticks_on_ring; /* it stops as the arrow leaves */

    Vector focus; /* eases from hop to hop, for the camera to follow; no rule depends on it */
} Track;

/* As in a Mode. */
bool track_create(void *state, const Setup *setup, Error *error);
void track_step(void *state, const Command *commands, size_t count, Effects *effects);
Status track_status(const void *state);
Hash track_hash(const void *state);

/* From 1 up to the tuning's `top_pace`. */
double track_pace(const Track *track);

Vector track_position(const Track *track);
double track_heading(const Track *track);

/* The flight that a tap would begin now, or the one under way. */
TrackShot track_shot(const Track *track);

/* Where a live ring is now. One that slides does so only while it is the next. */
Ring track_ring(const Track *track, int number, TrackWay way);

/* The next ring, where it will be when an arrow that leaves now comes by. */
Ring track_target(const Track *track, TrackWay way);

/* How far the arrow has yet to turn to point at `point`, which is outside its ring. It is within
 * half a turn, and negative once the arrow has turned past. */
double track_turn_left(const Track *track, Vector point);

/* How much of the arrow's ring has crumbled, from 0 to 1. At 1 the round is lost. */
double track_crumbled(const Track *track);

/* The middle of the hop that starts `hops` rings ahead, leaning toward where it ends. */
Vector track_hop_focus(const Track *track, int hops);

/* The share flown of a flight that will be caught; otherwise 0. */
double track_hop_progress(const Track *track);

/* bot.c: the bot taps on the tick when the arrow points most nearly at the next centre. A
 * perfect one takes every rich way, and a fair one half of them. */

typedef struct {
    double lateness; /* of the next tap, in ticks; negative for early */
    bool plays_safe; /* on the next hop */
    bool was_early;  /* a tap on the tick before would have been */
} TrackBot;

/* As in a Mode. */
void track_bot(Bot *bot, const void *state, Commands *commands);

/* view.c: the arrow and its aim, under a camera that follows them; and each mode's emblem. */
void track_show(const Scene *scene, Canvas *canvas, Caption *caption);
void track_picture(Canvas *canvas);
void track_expert_picture(Canvas *canvas);

/* rings.c: the chain. Each kind of ring has a shape of its own, and the next one is the boldest. */

enum {
    TRACK_RINGS_A_SKY = 10 /* after which the sky and the rings change colour */
};

/* `shot` is the round's, as track_shot gives it. */
void track_draw_rings(Canvas *canvas, const Track *track, TrackShot shot);

/* scenery.c: what track shows besides the play: stars and a planet far behind it, and a map of the
 * whole arena. Both are drawn on the plane, with no camera set. */

/* The sky stands still, so that it costs no bytes, and changes as `hops` grows. */
void track_draw_sky(Canvas *canvas, int hops);

/* The map covers the top right corner, which a hop never reaches. */
void track_draw_map(Canvas *canvas, const Track *track);

#endif
