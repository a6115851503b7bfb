#include "games/track/chain.h"

#include "core/angle.h"
#include "core/scalar.h"

Ring chain_ring(const Chain *chain, int number)
{
    return chain->rings[number % CHAIN_CAPACITY];
}

static bool is_within(Vector a, Vector b, double distance)
{
    const Vector between = vector_subtract(a, b);
    return vector_dot(between, between) < distance * distance;
}

/* A hop may leave from any side of one ring and land on any side of the other. */
static bool blocks_hop(Ring ring, Ring from, Ring to)
{
    const double distance =
        segment_distance_to_point((Segment){from.centre, to.centre}, ring.centre);
    return distance < ring.radius + real_max(from.radius, to.radius);
}

/* Whether `ring` can follow the last one planned, among all that will be live beside it. */
static bool has_room(const Chain *chain, Ring ring)
{
    const ChainTuning *const tuning = chain->tuning;
    const double out_of_reach = tuning->most_spacing + 2 * tuning->most_radius;
    const int last = chain->planned - 1;
    const int first = int_max(chain->oldest, chain->planned + 1 - CHAIN_LIVE_MAX);
    for (int number = last; number >= first; number--) {
        const Ring other = chain_ring(chain, number);
        if (!is_within(ring.centre, other.centre, out_of_reach)) {
            continue;
        }
        if (is_within(ring.centre, other.centre, ring.radius + other.radius + tuning->gap)) {
            return false;
        }
        if (number < last && (blocks_hop(other, chain_ring(chain, last), ring) ||
                              blocks_hop(ring, other, chain_ring(chain, number + 1)))) {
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

static double next_heading(Chain *chain, double turn)
{
    if (chain->planned == 1) {
        return chain->tuning->start_heading;
    }
    const Vector way = vector_subtract(chain_ring(chain, chain->planned - 1).centre,
                                       chain_ring(chain, chain->planned - 2).centre);
    return angle_of(way) + random_between(&chain->random, -turn, turn);
}

static double next_radius(Chain *chain)
{
    return random_between(&chain->random, chain->tuning->least_radius, chain->tuning->most_radius);
}

static Ring propose_ring(Chain *chain, double turn)
{
    const ChainTuning *const tuning = chain->tuning;
    const double heading = next_heading(chain, turn);
    const double radius = next_radius(chain);
    const double spacing =
        random_between(&chain->random, tuning->least_spacing, tuning->most_spacing);
    const Vector from = chain_ring(chain, chain->planned - 1).centre;
    const Vector stride = vector_scale(angle_direction(heading), spacing);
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

/* Each failure backs up further, as the mistake may lie many rings before the place where it
 * shows. If it lies among the rings shown, only the death of old ones can open a way. */
static void plan_ahead(Chain *chain, int goal)
{
    const ChainTuning *const tuning = chain->tuning;
    int failures = 0;
    while (chain->planned < goal) {
        if (plan_ring(chain, tuning->turn) || plan_ring(chain, tuning->wide_turn)) {
            continue;
        }
        failures++;
        chain->planned = int_max(chain->shown, chain->planned - 1 - failures % CHAIN_HIDDEN);
        if (failures > tuning->patience && chain->oldest < chain->shown - CHAIN_FIRST_SHOWN) {
            chain->oldest++;
        }
    }
}

void chain_begin(Chain *chain, const ChainTuning *tuning, uint64_t seed)
{
    *chain = (Chain){.tuning = tuning, .random = random_seeded(seed), .shown = 1, .planned = 1};
    chain->rings[0] = (Ring){tuning->start, next_radius(chain)};
    plan_ahead(chain, CHAIN_FIRST_SHOWN + CHAIN_HIDDEN);
    chain->shown = CHAIN_FIRST_SHOWN;
}

void chain_extend(Chain *chain)
{
    chain->shown++;
    chain->oldest = int_max(chain->oldest, chain->shown - CHAIN_LIVE_MAX);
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
