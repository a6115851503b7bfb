#include "core/random.h"

#include "core/scalar.h"

Random random_seeded(uint64_t seed)
{
    return (Random){seed};
}

uint64_t random_stir(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

uint64_t random_bits(Random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return random_stir(random->state);
}

int random_below(Random *random, int count)
{
    return (int)(random_bits(random) % (uint64_t)count);
}

double random_between(Random *random, double least, double most)
{
    return real_mix(least, most, (double)(random_bits(random) >> 11) * 0x1p-53);
}

bool random_chance(Random *random, double probability)
{
    return random_between(random, 0, 1) < probability;
}

double random_bell(Random *random)
{
    /* Each of the four has variance 1/3. */
    double sum = 0;
    for (int i = 0; i < 4; i++) {
        sum += random_between(random, -1, 1);
    }
    return sum * sqrt(0.75);
}

Vector random_bell_vector(Random *random, double deviation)
{
    const double x = random_bell(random);
    const double y = random_bell(random);
    return vector_scale((Vector){x, y}, deviation);
}
