#include "games/pack_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "support/scratch.h"
#include "support/suite.h"

#define HEAD "swerve-pack 1\nname Mine\n"
#define LEVEL "swerve-level 1\nstart 16 44 0\ngoal 144 44 7\n"

static PackFile *parse(const char *text)
{
    Error error;
    PackFile *const file = pack_file_parse(registry_game_with_levels(), text, &error);
    ck_assert_msg(file != NULL, "%d: %s", error.line, error.cause);
    return file;
}

START_TEST(the_sample_opens_whole_under_the_names_that_results_have)
{
    char *const text = scratch_read(&(Scratch){TEST_DATA "/packs"}, "sample-1.pack");
    PackFile *const file = parse(text);
    const Pack *const pack = pack_file_pack(file);
    ck_assert_str_eq(pack->title, "Short hops");
    ck_assert_str_eq(pack->author, "Ada Byron");
    ck_assert_int_eq(pack->count, 3);
    ck_assert_str_eq(pack->chapters[pack_chapter_of(pack, 2)].name, "Open sky");
    ck_assert_str_eq(pack->chapters[pack_chapter_of(pack, 3)].name, "Indoors");
    ck_assert(strcmp(game_level_facts(pack->game, pack_level(pack, 2)).name, "Round the post") ==
              0);
    ck_assert_int_eq(pack_file_line(file, 2), 12);
    ck_assert_str_eq(pack->name, "shorthops-7cf9aa25");
    ck_assert_int_eq(pack_find(pack, game_level_facts(pack->game, pack_level(pack, 3)).identity),
                     3);
    ck_assert_int_eq(pack_find(pack, 1), 0);
    /* Old files name a level of a pack by this number. */
    ck_assert_uint_eq(pack->game->levels->hash_as_written(pack_level(pack, 1)) % 1000000 + 1,
                      200792);
    pack_file_destroy(file);
    free(text);
}
END_TEST

static const struct {
    const char *text;
    int line;
    const char *cause;
} FAULTS[] = {
    {LEVEL, 1, "expected 'swerve-pack 1'"},
    {"swerve-pack 2\n", 1, "needs a newer swerve"},
    {"swerve-pack 1\n" LEVEL, 1, "needs a 'name'"},
    {HEAD, 2, "has no levels"},
    {HEAD "name Again\n" LEVEL, 3, "given twice"},
    {HEAD "start 1 1 0\n", 3, "a level opens with"},
    {HEAD "chapter\n" LEVEL, 3, "name is missing"},
    {HEAD "chapter One\nchapter Two\n" LEVEL, 4, "'One' has no levels"},
    {HEAD LEVEL "chapter Two\n", 6, "'Two' has no levels"},
    {HEAD LEVEL "\n" LEVEL "wall 1 2 3\n" LEVEL, 10, "level 2: height is missing"},
    {HEAD "swerve-level 1\nstart 16 44 0\n\n# next\n" LEVEL, 4, "level 1: the level has no goal"},
};

START_TEST(a_fault_is_named_by_its_line)
{
    Error error;
    ck_assert_ptr_null(pack_file_parse(registry_game_with_levels(), FAULTS[_i].text, &error));
    ck_assert_msg(strstr(error.cause, FAULTS[_i].cause) != NULL, "%s", error.cause);
    ck_assert_int_eq(error.line, FAULTS[_i].line);
}
END_TEST

START_TEST(it_holds_200_levels_and_twins_share_an_identity)
{
    const Game *const game = registry_game_with_levels();
    Buffer text = {0};
    Error error;
    ck_assert(pack_file_write_heading("Many", "", &text, &error));
    for (int number = 1; number <= 200; number++) {
        pack_file_write_level(game, LEVEL, number, &text);
    }
    PackFile *const file = parse(buffer_text(&text));
    const Pack *const pack = pack_file_pack(file);
    ck_assert_int_eq(pack->count, 200);
    ck_assert_int_eq(pack_find(pack, pack->identities[199]), 1);
    pack_file_write_level(game, LEVEL, 201, &text);
    ck_assert_ptr_null(pack_file_parse(game, buffer_text(&text), &error));
    ck_assert_str_eq(error.cause, "a pack holds at most 200 levels");
    pack_file_destroy(file);
    buffer_release(&text);
}
END_TEST

START_TEST(a_file_from_another_system_reads_like_a_clean_one)
{
    PackFile *const clean = parse(HEAD LEVEL);
    PackFile *const other = parse("\xEF\xBB\xBFSWERVE-PACK 1\r\n\r\nName:\tMine # mine\r\n"
                                  "\xEF\xBB\xBF  Swerve-Level 1\r\nstart 16 44 0\r\ngoal 144 44 7");
    ck_assert_str_eq(pack_file_pack(other)->name, pack_file_pack(clean)->name);
    ck_assert_uint_eq(pack_file_pack(other)->identities[0], pack_file_pack(clean)->identities[0]);
    pack_file_destroy(clean);
    pack_file_destroy(other);
}
END_TEST

START_TEST(a_lone_hash_stays_in_every_name)
{
    Buffer text = {0};
    Error error;
    ck_assert(pack_file_write_heading("Set # 2", "# bob # 2", &text, &error));
    buffer_print(&text, "chapter Part \\# 0 # a comment\n");
    pack_file_write_level(registry_game_with_levels(), LEVEL "name No \\# 1 # a comment", 2, &text);
    PackFile *const file = parse(text.bytes);
    const Pack *const pack = pack_file_pack(file);
    ck_assert_str_eq(pack->title, "Set # 2");
    ck_assert_str_eq(pack->author, "# bob # 2");
    ck_assert_str_eq(pack->chapters[0].name, "Part # 0");
    const LevelFacts facts = game_level_facts(pack->game, pack_level(pack, 1));
    ck_assert_str_eq(facts.name, "No # 1");
    pack_file_destroy(file);
    buffer_release(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_sample_opens_whole_under_the_names_that_results_have);
    tcase_add_loop_test(tests, a_fault_is_named_by_its_line, 0, COUNT_OF(FAULTS));
    tcase_add_test(tests, it_holds_200_levels_and_twins_share_an_identity);
    tcase_add_test(tests, a_file_from_another_system_reads_like_a_clean_one);
    tcase_add_test(tests, a_lone_hash_stays_in_every_name);
}
