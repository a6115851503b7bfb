#include "games/track/order.h"

#include "core/random.h"
#include "core/scalar.h"

static RingKind newest_kind(const RingOrder *order, int number)
{
    RingKind newest = RING_PLAIN;
    for (RingKind kind = RING_SLIDING; kind < RING_KINDS; kind++) {
        if (order->debuts[kind] > 0 && order->debuts[kind] <= number) {
            newest = kind;
        }
    }
    return newest;
}

RingKind ring_order_kind(const RingOrder *order, uint64_t seed, int number)
{
    const RingKind newest = newest_kind(order, number);
    if (newest == RING_PLAIN) {
        return RING_PLAIN;
    }
    const int since_debut = number - order->debuts[newest];
    if (since_debut < order->lesson) {
        return since_debut % order->repeat == 0 ? newest : RING_PLAIN;
    }

    Random random = random_seeded(random_stir(seed) + (uint64_t)number);
    const double share = real_min((double)number / order->ramp, 1);
    if (!random_chance(&random, real_mix(order->first_chance, order->last_chance, share))) {
        return RING_PLAIN;
    }
    if (number % 2 == 1) {
        return newest >= RING_CRUMBLING ? RING_CRUMBLING : RING_PLAIN;
    }
    return newest >= RING_FORK && random_chance(&random, 0.5) ? RING_FORK : RING_SLIDING;
}

bool ring_kind_is_wide(RingKind kind)
{
    return kind == RING_SLIDING || kind == RING_FORK;
}
