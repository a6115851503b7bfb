/* A 64-bit checksum (FNV-1a) that is the same on every machine. Replays and seeds depend on its
 * values, so it never changes. Each function folds one value into `hash`: start at HASH_START. */
#ifndef SWERVE_BASE_HASH_H
#define SWERVE_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t Hash;

#define HASH_START UINT64_C(0xcbf29ce484222325)

Hash hash_bytes(Hash hash, const char *bytes, size_t length);
Hash hash_text(Hash hash, const char *text);
Hash hash_unsigned(Hash hash, uint64_t value);
Hash hash_integer(Hash hash, int64_t value);

/* Folds in every bit of `value`, but for the sign of a zero. */
Hash hash_real(Hash hash, double value);

/* Folds in `value` many times faster than the others do. It is for caches, and may change. */
static inline Hash hash_stir(Hash hash, uint64_t value)
{
    const Hash product = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return product ^ product >> 32;
}

#endif
