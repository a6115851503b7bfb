/* Seeded random numbers (SplitMix64) that are the same on every machine.
 *
 * Never draw twice in one expression or initializer: compilers order the calls differently. */
#ifndef SWERVE_CORE_RANDOM_H
#define SWERVE_CORE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

#include "core/vector.h"

typedef struct {
    uint64_t state;
} Random;

Random random_seeded(uint64_t seed);

/* 64 random bits. */
uint64_t random_bits(Random *random);

/* A whole number from 0 to `count` - 1; `count` is positive. */
int random_below(Random *random, int count);

/* A number from `least` up to, but not including, `most`. */
double random_between(Random *random, double least, double most);

/* True with the given probability. */
bool random_chance(Random *random, double probability);

/* A bell-shaped number with mean 0 and standard deviation 1, within 3.5 of the mean. */
double random_bell(Random *random);

/* A displacement with such a number, times `deviation`, on each axis. */
Vector random_bell_vector(Random *random, double deviation);

/* Spreads each bit over all 64. It never changes, as replays and identities depend on it. */
uint64_t random_stir(uint64_t bits);

#endif
