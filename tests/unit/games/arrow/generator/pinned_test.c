/* Some of the levels that this version of the generator gives, on every compiler and machine. Other
 * levels need a new GENERATOR_VERSION, and then pin.sh writes their hashes here. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/generator/generator.h"
#include "support/suite.h"

static const struct {
    LevelRequest first; /* each further level takes the next seed, difficulty and day */
    int count;
    Hash hash;
} SERIES[] = {
    {{.seed = 1}, 12, UINT64_C(0xa5fd5648c7afca6a)},
    {{.seed = 1, .difficulty = 26}, 5, UINT64_C(0x3e90246801cb37c1)},
    {{.seed = 1, .difficulty = 8, .day = 1}, 15, UINT64_C(0x42cc81d32c7473e5)},
    {{.seed = 1, .is_short = true}, 6, UINT64_C(0x1e52d33bf83164d9)},
};
static const Hash LAYOUTS = UINT64_C(0x26e8cb108e0e1b35);

static void assert_hash(const Buffer *text, Hash pinned)
{
    const Hash hash = hash_text(HASH_START, buffer_text(text));
    ck_assert_msg(hash == pinned, "0x%016" PRIx64 " is now 0x%016" PRIx64, pinned, hash);
}

START_TEST(seeds_give_the_levels_that_they_always_have)
{
    Buffer text = {0};
    LevelRequest request = SERIES[_i].first;
    for (int i = 0; i < SERIES[_i].count; i++) {
        generator_generate(request, &text);
        request.seed++;
        request.difficulty++;
        request.day += request.day > 0;
    }
    assert_hash(&text, SERIES[_i].hash);
    buffer_release(&text);
}
END_TEST

START_TEST(layouts_are_drawn_as_they_always_have_been)
{
    Random random = random_seeded(1);
    Plan *const plan = memory_zeroed(1, sizeof *plan);
    Buffer text = {0};
    for (int i = 0; i < 300; i++) {
        Level level;
        const LevelRequest request = {
            .seed = (uint64_t)i, .difficulty = i % (GENERATOR_HARDEST + 1), .is_short = i % 8 == 0};
        const Recipe recipe = recipe_for(&random, request);
        (void)recipe_draft(&recipe, &level, plan, &random);
        level_write(&level, &text);
    }
    assert_hash(&text, LAYOUTS);
    buffer_release(&text);
    free(plan);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, layouts_are_drawn_as_they_always_have_been);
    tcase_add_loop_test(tests, seeds_give_the_levels_that_they_always_have, 0, COUNT_OF(SERIES));
}
