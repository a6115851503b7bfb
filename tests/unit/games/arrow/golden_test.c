/* Pins what the generator makes. A seed is a promise: these hashes hold for every compiler, every
 * machine and every release, and so a failure here is mended in the code, not in the table. */
#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "games/arrow/generator.h"
#include "support/suite.h"

/* Each run of levels takes its difficulties in turn, and its seeds from 1. */
static const struct {
    int first;
    int last;
    int count;
    Hash hash;
} RUNS[] = {
    {0, 0, 12, UINT64_C(0x89000b73f46b9dc7)},
    {1, 20, 20, UINT64_C(0xb30054d147348a1c)},
    {21, 44, 24, UINT64_C(0xccff6904ea82e909)},
};

START_TEST(seeds_give_the_levels_that_they_always_have)
{
    Buffer text = {0};
    for (int i = 0; i < RUNS[_i].count; i++) {
        const int difficulty = RUNS[_i].first + i % (RUNS[_i].last - RUNS[_i].first + 1);
        generator_write((uint64_t)i + 1, difficulty, &text);
    }
    const Hash hash = hash_text(HASH_START, buffer_text(&text));
    ck_assert_msg(hash == RUNS[_i].hash, "the hash is 0x%016" PRIx64, hash);
    buffer_release(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, seeds_give_the_levels_that_they_always_have, 0, COUNT_OF(RUNS));
}
