#include "games/track/chain.h"

#include "core/angle.h"
#include "core/scalar.h"

Ring chain_ring(const Chain *chain, int number)
{
    return chain->rings[number % CHAIN_CAPACITY];
}

RingKind chain_kind(const Chain *chain, int number)
{
    return ring_order_kind(chain->order, chain->seed, number);
}

Vector chain_across(const Chain *chain, int number)
{
    const Vector hop =
        vector_subtract(chain_ring(chain, number).centre, chain_ring(chain, number - 1).centre);
    const double side = random_stir(chain->seed + (uint64_t)number) % 2 == 0 ? 1 : -1;
    return vector_scale(vector_perpendicular(vector_unit(hop)), side);
}

static bool is_wide(const Chain *chain, int number)
{
    return ring_kind_is_wide(chain_kind(chain, number));
}

static bool is_within(Vector a, Vector b, double distance)
{
    const Vector between = vector_subtract(a, b);
    return vector_dot(between, between) < distance * distance;
}

static bool blocks_hop(const ChainTuning *tuning, Ring ring, Ring from, Ring to)
{
    const Vector nearest = segment_nearest((Segment){from.centre, to.centre}, ring.centre);
    return is_within(nearest, ring.centre, ring.radius + tuning->hop_gap);
}

/* Whether `ring` can follow the last one planned, among all that will be live beside it. */
static bool has_room(const Chain *chain, Ring ring)
{
    const ChainTuning *const tuning = chain->tuning;
    const double largest = real_max(tuning->most_radius, tuning->wide_radius);
    const double out_of_reach = tuning->most_spacing + largest + tuning->hop_gap;
    const int last = chain->planned - 1;
    const int first = int_max(chain->oldest, chain->planned + 1 - tuning->live);
    for (int number = last; number >= first; number--) {
        const Ring other = chain_ring(chain, number);
        if (!is_within(ring.centre, other.centre, out_of_reach)) {
            continue;
        }
        if (is_within(ring.centre, other.centre, ring.radius + other.radius + tuning->gap)) {
            return false;
        }
        if (number < last && (blocks_hop(tuning, other, chain_ring(chain, last), ring) ||
                              blocks_hop(tuning, ring, other, chain_ring(chain, number + 1)))) {
            return false;
        }
    }
    return true;
}

/* One coordinate after a step of `stride`, or after its mirror image if that leaves `least` to
 * `most`. */
static double step_within(double from, double stride, double least, double most)
{
    return from + stride < least || from + stride > most ? from - stride : from + stride;
}

static Vector next_direction(Chain *chain, double turn)
{
    if (chain->planned == 1) {
        return angle_direction(chain->tuning->start_heading);
    }
    const Vector way = vector_subtract(chain_ring(chain, chain->planned - 1).centre,
                                       chain_ring(chain, chain->planned - 2).centre);
    const Vector change = angle_direction(random_between(&chain->random, -turn, turn));
    return vector_place((Vector){0, 0}, vector_unit(way), change);
}

static double next_radius(Chain *chain)
{
    return random_between(&chain->random, chain->tuning->least_radius, chain->tuning->most_radius);
}

static Ring propose_ring(Chain *chain, double turn)
{
    const ChainTuning *const tuning = chain->tuning;
    const Vector direction = next_direction(chain, turn);
    const bool needs_room = is_wide(chain, chain->planned);
    const double radius = needs_room ? tuning->wide_radius : next_radius(chain);
    const double least = needs_room || is_wide(chain, chain->planned - 1) ? tuning->wide_spacing
                                                                          : tuning->least_spacing;
    const double spacing = random_between(&chain->random, least, tuning->most_spacing);
    const Vector from = chain_ring(chain, chain->planned - 1).centre;
    const Vector stride = vector_scale(direction, spacing);
    const double inset = tuning->margin + radius;
    return (Ring){{step_within(from.x, stride.x, inset, tuning->arena.x - inset),
                   step_within(from.y, stride.y, inset, tuning->arena.y - inset)},
                  radius};
}

static bool is_inside_margin(const ChainTuning *tuning, Ring ring)
{
    const Box arena = {0, 0, tuning->arena.x, tuning->arena.y};
    return box_contains(box_grown(arena, -tuning->margin - ring.radius), ring.centre);
}

static bool plan_ring(Chain *chain, double turn)
{
    for (int attempt = 0; attempt < chain->tuning->tries; attempt++) {
        const Ring ring = propose_ring(chain, turn);
        if (is_inside_margin(chain->tuning, ring) && has_room(chain, ring)) {
            chain->rings[chain->planned++ % CHAIN_CAPACITY] = ring;
            return true;
        }
    }
    return false;
}

/* Plans rings up to number `goal`, turning wider where it must. Returns false if it gets stuck. */
static bool plan_onward(Chain *chain, int goal)
{
    const ChainTuning *const tuning = chain->tuning;
    while (chain->planned < goal) {
        if (!plan_ring(chain, tuning->turn) && !plan_ring(chain, tuning->wide_turn)) {
            return false;
        }
    }
    return true;
}

/* Backs up by `rings` and plans again. A failure keeps the old plan, which may hold a lucky way
 * through a narrow place. */
static bool plan_again(Chain *chain, int rings, int goal)
{
    Chain draft = *chain;
    draft.planned = int_max(chain->shown, chain->planned - rings);
    if (!plan_onward(&draft, goal)) {
        chain->random = draft.random;
        return false;
    }
    *chain = draft;
    return true;
}

/* The mistake may lie many rings before the place where it shows, so each try backs up further.
 * If it lies among the rings shown, only the death of old ones can open a way. */
static void plan_ahead(Chain *chain, int goal)
{
    if (plan_onward(chain, goal)) {
        return;
    }
    for (int failures = 0; !plan_again(chain, 1 + failures % CHAIN_HIDDEN, goal); failures++) {
        const bool is_out_of_patience = (failures + 1) % chain->tuning->patience == 0;
        if (is_out_of_patience && chain->oldest < chain->shown - CHAIN_FIRST_SHOWN) {
            chain->oldest++;
        }
    }
}

void chain_begin(Chain *chain, const ChainTuning *tuning, const RingOrder *order, uint64_t seed)
{
    *chain = (Chain){.tuning = tuning,
                     .order = order,
                     .seed = seed,
                     .random = random_seeded(seed),
                     .shown = 1,
                     .planned = 1};
    chain->rings[0] = (Ring){tuning->start, next_radius(chain)};
    plan_ahead(chain, CHAIN_FIRST_SHOWN + CHAIN_HIDDEN);
    chain->shown = CHAIN_FIRST_SHOWN;
}

void chain_extend(Chain *chain)
{
    chain->shown++;
    chain->oldest = int_max(chain->oldest, chain->shown - chain->tuning->live);
    plan_ahead(chain, chain->shown + CHAIN_HIDDEN);
}

Hash chain_hash(Hash hash, const Chain *chain)
{
    hash = hash_unsigned(hash, chain->random.state);
    hash = hash_integer(hash_integer(hash, chain->oldest), chain->shown);
    for (int number = chain->oldest; number < chain->planned; number++) {
        const Ring ring = chain_ring(chain, number);
        hash = hash_real(hash_vector(hash, ring.centre), ring.radius);
    }
    return hash;
}
