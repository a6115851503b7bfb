#include "base/hash.h"

#include <string.h>

static Hash fold(Hash hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

Hash hash_bytes(Hash hash, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        hash = fold(hash, (uint8_t)bytes[i]);
    }
    return hash;
}

Hash hash_text(Hash hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text));
}

Hash hash_unsigned(Hash hash, uint64_t value)
{
    for (int shift = 0; shift < 64; shift += 8) {
        hash = fold(hash, (uint8_t)(value >> shift));
    }
    return hash;
}

Hash hash_integer(Hash hash, int64_t value)
{
    return hash_unsigned(hash, (uint64_t)value);
}

Hash hash_real(Hash hash, double value)
{
    uint64_t bits = 0;
    if (value != 0) {
        memcpy(&bits, &value, sizeof bits);
    }
    return hash_unsigned(hash, bits);
}
