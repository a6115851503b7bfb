/* The order in which the kinds of ring come. Each kind first comes by itself, and then they are
 * mixed, ever more thickly. */
#ifndef SWERVE_GAMES_TRACK_ORDER_H
#define SWERVE_GAMES_TRACK_ORDER_H

#include <stdbool.h>
#include <stdint.h>

/* In the order that they are first met. */
typedef enum {
    RING_PLAIN,
    RING_SLIDING,   /* it moves from side to side until it catches the arrow */
    RING_FORK,      /* two rings, either of which leads on: a safe one and a rich one */
    RING_CRUMBLING, /* it holds the arrow only for a while */
    RING_KINDS,
} RingKind;

typedef struct {
    /* The number of each kind's first ring, or 0 if it has none. Kinds that are wide have even
     * numbers and the others odd ones, so that two wide rings are never neighbours. */
    int debuts[RING_KINDS];

    int lesson;          /* rings from a debut, among which no other kind comes */
    int repeat;          /* how often the new kind comes among those; an even number */
    double first_chance; /* that a later ring is not plain, at the start of the chain, */
    double last_chance;  /* and from the ring numbered `ramp` on */
    int ramp;
} RingOrder;

/* The kind of the ring with that number, in the chain that `seed` gives. */
RingKind ring_order_kind(const RingOrder *order, uint64_t seed, int number);

/* Whether it needs room on both sides. */
bool ring_kind_is_wide(RingKind kind);

#endif
