/* What version 2 of the generator promises, and some of the levels that it has promised. */
#include <inttypes.h>

#include "base/memory.h"
#include "games/arrow/arrow.h"
#include "games/arrow/generator/generator.h"
#include "games/arrow/players/players.h"
#include "support/audit.h"
#include "support/suite.h"

/* These hold for every compiler and machine. Other levels would need a new GENERATOR_VERSION. */
static const struct {
    int first; /* difficulty; each level takes the next, and the next seed from 1 */
    int count;
    bool is_short;
    Hash hash;
} RUNS[] = {
    {0, 17, false, UINT64_C(0x83424d5c8aaec225)},
    {26, 5, false, UINT64_C(0xc337d033e0fb8c4c)},
    {0, 6, true, UINT64_C(0x6cf0e47dea78df96)},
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
        const LevelRequest request = {(uint64_t)i + 1, RUNS[_i].first + i, RUNS[_i].is_short};
        ARROW_GAME.levels->generate(request, &text);
    }
    assert_hash(&text, RUNS[_i].hash);
    buffer_release(&text);
}
END_TEST

START_TEST(layouts_are_drawn_as_they_always_have_been)
{
    Random random = random_seeded(1);
    Buffer text = {0};
    for (int i = 0; i < 1000; i++) {
        Level level;
        const LevelRequest request = {0, i % (GENERATOR_HARDEST + 1), i % 8 == 0};
        const Recipe recipe = recipe_for(&random, request);
        (void)recipe_draft(&recipe, &level, &random);
        level_write(&level, &text);
    }
    assert_hash(&text, UINT64_C(0xf233f2129794a6c7));
    buffer_release(&text);
}
END_TEST

START_TEST(a_day_is_fair_to_the_hand_and_needs_thought)
{
    const int difficulty = ARROW_GAME.levels->week[_i];
    Level level;
    generator_make(&level, (LevelRequest){100 + (uint64_t)_i, difficulty, false});
    ck_assert_int_eq(audit_solution(&level).stars, 3);
    ck_assert_int_ge(audit_shaken_clears(&level), AUDIT_CLEARS_MIN);
    ck_assert(difficulty < GENERATOR_MIDDLING || naive_player_try(&level).stars < 3);
}
END_TEST

START_TEST(each_day_is_harder_than_the_last_and_has_many_kinds_of_level)
{
    const int *const week = ARROW_GAME.levels->week;
    ck_assert(_i == 0 || week[_i] > week[_i - 1]);
    Random random = random_seeded(1);
    Features leads = 0;
    for (int i = 0; i < 200; i++) {
        leads |= 1U << recipe_for(&random, (LevelRequest){0, week[_i], false}).lead;
    }
    const Features wanted = 1U << FEATURE_PORTAL | 1U << FEATURE_FLOCK | 1U << FEATURE_GATE;
    ck_assert_uint_eq(leads & wanted, wanted);
}
END_TEST

START_TEST(a_short_level_is_quick_and_has_a_risk_on_its_short_way)
{
    Level level;
    generator_make(&level, (LevelRequest){200 + (uint64_t)_i, 0, true});
    ck_assert_int_eq(level_count(&level, ELEMENT_START), 1);
    const int gems = level_count(&level, ELEMENT_GEM);
    ck_assert(gems >= 1 && gems <= 3);
    const Status status = audit_solution(&level);
    ck_assert_int_eq(status.stars, 3);
    ck_assert_int_le(status.length, 2400);
    ck_assert_int_lt(naive_player_try(&level).stars, 3);
    ck_assert_int_ge(audit_shaken_clears(&level), AUDIT_CLEARS_MIN);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, layouts_are_drawn_as_they_always_have_been);
    tcase_add_loop_test(tests, seeds_give_the_levels_that_they_always_have, 0, COUNT_OF(RUNS));
    tcase_add_loop_test(tests, a_day_is_fair_to_the_hand_and_needs_thought, 0, 7);
    tcase_add_loop_test(tests, each_day_is_harder_than_the_last_and_has_many_kinds_of_level, 0, 7);
    tcase_add_loop_test(tests, a_short_level_is_quick_and_has_a_risk_on_its_short_way, 0, 5);
}
