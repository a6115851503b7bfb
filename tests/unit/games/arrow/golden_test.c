/* Pins what the generator makes. A seed is a promise: these hashes hold for every compiler, every
 * machine and every release, and so a failure here is mended in the code, not in the table. */
#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "games/arrow/generator/generator.h"
#include "games/arrow/generator/recipe.h"
#include "support/suite.h"

/* Each run of levels takes its difficulties in turn, and its seeds from 1. */
static const struct {
    int first;
    int last;
    int count;
    Hash hash;
} RUNS[] = {
    {0, 0, 8, UINT64_C(0x404f091facaa6753)},
    {1, 20, 20, UINT64_C(0xb30054d147348a1c)},
    {27, 34, 8, UINT64_C(0x96fce1461aac1db9)},
};

static void assert_hash(const Buffer *text, Hash expected)
{
    const Hash hash = hash_text(HASH_START, buffer_text(text));
    ck_assert_msg(hash == expected, "the hash is 0x%016" PRIx64, hash);
}

START_TEST(seeds_give_the_levels_that_they_always_have)
{
    Buffer text = {0};
    for (int i = 0; i < RUNS[_i].count; i++) {
        const int difficulty = RUNS[_i].first + i % (RUNS[_i].last - RUNS[_i].first + 1);
        generator_write((uint64_t)i + 1, difficulty, &text);
    }
    assert_hash(&text, RUNS[_i].hash);
    buffer_release(&text);
}
END_TEST

/* Those few levels miss some layouts. Without the solver, it is quick to draw them all many times.
 */
START_TEST(layouts_are_drawn_as_they_always_have_been)
{
    Random random = random_seeded(1);
    Buffer text = {0};
    for (int i = 0; i < 1000; i++) {
        Level level;
        const Recipe recipe = recipe_choose(&random, i % (GENERATOR_HARDEST + 1));
        (void)recipe_draft(&recipe, &level, &random);
        level_write(&level, &text);
    }
    assert_hash(&text, UINT64_C(0x3d62bb6a0243bde7));
    buffer_release(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, layouts_are_drawn_as_they_always_have_been);
    tcase_add_loop_test(tests, seeds_give_the_levels_that_they_always_have, 0, COUNT_OF(RUNS));
}
