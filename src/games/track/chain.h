/* An endless chain of rings that winds about an arena, in constant memory.
 *
 * Rings are numbered from 0. The newest are planned but hidden, so that a plan that leads into a
 * corner can be taken back unseen. A ring of a wide kind is planned as the circle that it stays
 * within. Lengths are in the arena's units. */
#ifndef SWERVE_GAMES_TRACK_CHAIN_H
#define SWERVE_GAMES_TRACK_CHAIN_H

#include "core/collide.h"
#include "core/random.h"
#include "games/track/order.h"

enum {
    CHAIN_FIRST_SHOWN = 8,
    CHAIN_LIVE_MAX = 60,
    CHAIN_HIDDEN = 24,
    CHAIN_CAPACITY = CHAIN_LIVE_MAX + CHAIN_HIDDEN,
};

typedef struct {
    Vector arena; /* its width and height */
    double margin;
    Vector start;
    double start_heading;
    double least_radius;
    double most_radius;
    double least_spacing; /* between centres */
    double most_spacing;
    double wide_radius;
    double wide_spacing; /* the least to or from a wide ring */
    double gap;          /* the least between any two live rings */
    double hop_gap;      /* the least between a ring and the line that joins two others */

    int live;         /* the most rings that are, up to CHAIN_LIVE_MAX */
    int tries;        /* at each width of turn */
    double turn;      /* the most that the heading changes from one ring to the next, */
    double wide_turn; /* unless there is no room */
    int patience;     /* failures to plan that make the oldest ring die early */
} ChainTuning;

typedef struct {
    Vector centre;
    double radius;
} Ring;

typedef struct {
    const ChainTuning *tuning;
    const RingOrder *order;
    uint64_t seed;
    Random random;
    int oldest; /* the live rings are those from `oldest` up to, but not including, `shown` */
    int shown;
    int planned;
    Ring rings[CHAIN_CAPACITY];
} Chain;

/* Begins a chain with CHAIN_FIRST_SHOWN live rings. `tuning` and `order` must outlive it. */
void chain_begin(Chain *chain, const ChainTuning *tuning, const RingOrder *order, uint64_t seed);

/* Shows one more ring. It clears every live ring and hop, and no live ring blocks the hop to it. */
void chain_extend(Chain *chain);

/* A ring that is live or planned. */
Ring chain_ring(const Chain *chain, int number);

RingKind chain_kind(const Chain *chain, int number);

/* The unit vector across the hop to a ring, along which a wide one lies. */
Vector chain_across(const Chain *chain, int number);

Hash chain_hash(Hash hash, const Chain *chain);

#endif
