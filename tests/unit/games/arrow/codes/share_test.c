#include "games/arrow/codes/share.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/random.h"
#include "games/arrow/generator/generator.h"
#include "games/arrow/levels/built_in.h"
#include "support/scratch.h"
#include "support/suite.h"

static const char SYMBOLS[] = "0123456789abcdefghjkmnpqrstvwxyz";
static const char OPENING[] = "swerve1-";
enum {
    OPENING_LENGTH = sizeof OPENING - 1
};

typedef struct {
    char text[SHARE_CODE_MAX + 1];
    size_t length;
    Error remark;
} Code;

static Code encode(const char *text)
{
    Buffer buffer = {0};
    Code code = {.remark.cause = "never set"};
    ck_assert_msg(share_encode(text, &buffer, &code.remark), "%s", code.remark.cause);
    ck_assert_uint_le(buffer.length, SHARE_CODE_MAX);
    code.length = buffer.length;
    memcpy(code.text, buffer.bytes, buffer.length);
    buffer_release(&buffer);
    return code;
}

static Code encode_level(const Level *level)
{
    Buffer text = {0};
    level_write(level, &text);
    const Code code = encode(buffer_text(&text));
    buffer_release(&text);
    return code;
}

static void parse(Level *level, const char *text)
{
    Error error;
    ck_assert_msg(level_parse(level, text, &error), "line %d: %s", error.line, error.cause);
}

static void assert_opens_as(const char *code, const Level *level)
{
    Buffer expected = {0};
    Buffer text = {0};
    Error error;
    level_write(level, &expected);
    ck_assert_msg(share_is_code(code), "%.80s", code);
    ck_assert_msg(share_decode(code, &text, &error), "%s", error.cause);
    ck_assert_msg(strcmp(text.bytes, expected.bytes) == 0, "got:\n%.1500s", text.bytes);
    buffer_release(&expected);
    buffer_release(&text);
}

static void assert_survives(const Level *level)
{
    const Code code = encode_level(level);
    ck_assert_str_eq(code.remark.cause, "");
    ck_assert_mem_eq(code.text, OPENING, OPENING_LENGTH);
    ck_assert_uint_eq(OPENING_LENGTH + strspn(code.text + OPENING_LENGTH, SYMBOLS), code.length);
    assert_opens_as(code.text, level);
}

static void assert_refused(const char *code, const char *cause)
{
    Buffer text = {0};
    Error error;
    ck_assert_msg(!share_decode(code, &text, &error), "%.200s", code);
    ck_assert_msg(strstr(error.cause, cause) != NULL && text.length == 0, "%s", error.cause);
}

START_TEST(every_campaign_level_survives_its_code)
{
    Level level;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        parse(&level, campaign_text(number));
        assert_survives(&level);
    }
}
END_TEST

START_TEST(generated_levels_survive_their_codes)
{
    Level level;
    for (int seed = 0; seed < 120; seed++) {
        generator_make(&level, (LevelRequest){.seed = (uint64_t)seed,
                                              .difficulty = seed % (GENERATOR_HARDEST + 1)});
        assert_survives(&level);
    }
}
END_TEST

START_TEST(the_sample_of_version_1_still_opens)
{
    const Scratch data = {TEST_DATA};
    char *const code = scratch_read(&data, "every-element-1.code");
    char *const text = scratch_read(&data, "every-element-1.level");
    Level level;
    parse(&level, text);
    assert_opens_as(code, &level);
    free(code);
    free(text);
}
END_TEST

/* Two arrows, and a key for any door. */
static const char FRAME[] = "swerve-level 1\nstart 8 8 0 A\nstart 8 16 0 B\ngoal 20 8 4\n"
                            "key 30 8 A\nkey 30 8 F\n";

START_TEST(every_field_survives_at_both_ends_of_its_range)
{
    const ElementKind kind = (ElementKind)_i;
    int tried = 0;
    for (int choice = 0; choice < 4 * element_field_count(kind); choice++) {
        const int index = choice / 4;
        const Field *const field = &element_type(kind)->fields[index];
        const double values[] = {field->least, field->least + 0.1, field->most - 0.1, field->most};
        Element element = element_create(kind, (Vector){120, 60});
        if (kind == ELEMENT_START) {
            element_set(&element, element_field_count(kind) - 1, 3);
        }
        element_set(&element, index, values[choice % 4]);

        Level level;
        Error error;
        parse(&level, FRAME);
        level_add(&level, &element);
        if (level_validate(&level, &error)) {
            assert_survives(&level);
            tried++;
        }
    }
    ck_assert_int_gt(tried, element_field_count(kind));
}
END_TEST

/* Every limit is reached, with the kinds that take most bits and no number whole. */
START_TEST(the_largest_level_fits)
{
    Level level;
    parse(&level, "swerve-level 1\nink 9998.9\npar 9998.9\nstart 8.1 8 0\ngoal 20.1 8 4\n");
    memset(level.name, 'x', LEVEL_NAME_SIZE - 1);
    Element patrol = element_create(ELEMENT_PATROL, (Vector){100.1, 60});
    while (patrol.route_count < ELEMENT_ROUTE_MAX) {
        patrol.route[patrol.route_count++] = (Vector){120.1, 70};
    }
    const Element gate = element_create(ELEMENT_GATE, (Vector){100.1, 60});
    while (level.element_count < LEVEL_ELEMENTS_MAX) {
        if (level_add(&level, &patrol) == NULL) {
            level_add(&level, &gate);
        }
    }
    assert_survives(&level);
}
END_TEST

START_TEST(a_solution_that_does_not_fit_is_left_out_with_a_remark)
{
    Level level;
    parse(&level, campaign_text(1));
    Random random = random_seeded(1);
    Solution *const solution = &level.solutions[0];
    for (solution->count = 0; solution->count < SOLUTION_POINTS_MAX; solution->count++) {
        const double x = random_between(&random, 0, PLANE_WIDTH);
        solution->points[solution->count] = solution_point((Vector){x, x / 2});
    }
    const Code code = encode_level(&level);
    ck_assert_str_eq(code.remark.cause,
                     "the solution is too long for a share code, and is left out");
    solution->count = 0;
    assert_opens_as(code.text, &level);
}
END_TEST

START_TEST(an_invalid_level_has_no_code)
{
    Buffer code = {0};
    Error error;
    ck_assert(!share_encode("swerve-level 1\nstart 8 8 0\nbanana\n", &code, &error));
    ck_assert_int_eq(error.line, 3);
    ck_assert_uint_eq(code.length, 0);
}
END_TEST

static const struct {
    const char *before;
    const char *between;
    const char *after;
} WRAPPINGS[] = {
    {"", "\n", "\n"},
    {"  ", "\r\n\t", "  "},
    {"", " ", "."},
    {"> ", "\n> ", ".\n"},
    {">> ", "\n>> ", "\n>"},
    {"| ", "\n| ", ""},
    {"```\n", "\n", "\n```"},
    {"\"", "\\\n", ".\""},
    {"\u201c", "\u00a0", "\u201d"},
    {"\ufeff", "\u200b", ""},
    {"**", "\u00ad", "**"},
    {"<", "\n", ">"},
    {"Try this: ", "", ". Have fun!"},
    {"(", "", ")"},
    {"", "", ","},
    {"", "\n", " and 7 more"},
    {"A swerve1- code, from a/b.txt:\n", "\n", "\n-- \nAda"},
};

START_TEST(a_code_survives_a_chat_program)
{
    Level level;
    parse(&level, campaign_text(20));
    const Code code = encode_level(&level);
    for (int width = 1; width < 80; width += 6) {
        Buffer wrapped = {0};
        for (size_t i = 0; i < code.length; i += (size_t)width) {
            buffer_print(&wrapped, "%s%.*s", i == 0 ? WRAPPINGS[_i].before : WRAPPINGS[_i].between,
                         width, code.text + i);
        }
        buffer_print(&wrapped, "%s", WRAPPINGS[_i].after);
        assert_opens_as(buffer_text(&wrapped), &level);
        buffer_release(&wrapped);
    }
}
END_TEST

START_TEST(capitals_and_hyphenation_make_no_difference)
{
    Level level;
    parse(&level, campaign_text(1));
    const Code code = encode_level(&level);
    Buffer changed = {0};
    for (size_t i = 0; i < code.length; i++) {
        buffer_print(&changed, "%c%s", toupper((unsigned char)code.text[i]), i == 30 ? "-\n" : "");
    }
    assert_opens_as(buffer_text(&changed), &level);
    buffer_release(&changed);
}
END_TEST

START_TEST(any_one_wrong_character_is_noticed)
{
    const Code sound = encode(campaign_text(1));
    for (size_t i = OPENING_LENGTH; i < sound.length; i++) {
        for (const char *symbol = SYMBOLS; *symbol != '\0'; symbol++) {
            Code code = sound;
            code.text[i] = *symbol;
            if (*symbol != sound.text[i]) {
                assert_refused(code.text, "the share code");
            }
        }
    }
}
END_TEST

START_TEST(any_two_neighbours_swapped_are_noticed)
{
    const Code sound = encode(campaign_text(20));
    for (size_t i = OPENING_LENGTH + 3; i + 1 < sound.length; i++) {
        Code code = sound;
        code.text[i] = sound.text[i + 1];
        code.text[i + 1] = sound.text[i];
        if (sound.text[i] != sound.text[i + 1]) {
            assert_refused(code.text, "damaged: its checksum does not match");
        }
    }
}
END_TEST

START_TEST(a_code_of_the_wrong_length_says_by_how_much)
{
    Code code = encode(campaign_text(1));
    code.text[code.length - 5] = '\0';
    assert_refused(code.text, "is cut short by 5 characters");
    for (size_t length = code.length - 6; length >= OPENING_LENGTH; length--) {
        code.text[length] = '\0';
        assert_refused(code.text, "is cut short");
    }
}
END_TEST

START_TEST(each_other_fault_has_its_own_cause)
{
    assert_refused("", "begins with swerve1-");
    assert_refused("swerve0-000", "begins with swerve1-");
    assert_refused("swerve2-ANY+thing", "version 2, which needs a newer swerve");
    assert_refused("swerve1-00a?", "no code holds '?'");
    assert_refused("swerve1-00a\033[2J", "a strange character");
    assert_refused("swerve1-zzz000", "damaged near its start");

    char endless[2 * SHARE_CODE_MAX] = "swerve1-";
    memset(endless + OPENING_LENGTH, '0', sizeof endless - OPENING_LENGTH - 1);
    assert_refused(endless, "its checksum does not match");
}
END_TEST

START_TEST(a_file_is_not_taken_for_a_code)
{
    static const char *const NAMES[] = {"",
                                        "12",
                                        "swerve",
                                        "swerve-1",
                                        "swerve1",
                                        "swerve1-a.level",
                                        "swerve1-a/b",
                                        "my-swerve1-maze",
                                        "./swerve1-abc"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        ck_assert_msg(!share_is_code(NAMES[i]), "%s", NAMES[i]);
    }
    ck_assert(share_is_code("swerve1-dam?ged"));
    ck_assert(share_is_code("swerve27-"));
    ck_assert(share_is_code("Half of one: swerve1-0a0123456789abcdefghjkmnpq. Sorry."));
}
END_TEST

static const char *const HYPHENS[] = {
    "\u2010", "\u2011", "\u2012",        "\u2013",        "\u2014",        "\u2015",
    "\u2212", "\uff0d", "\u00ad-\u00ad", "\u200b-\u200c", "\u200d\u2060-", "\u200e\u2011\ufe0f",
};

START_TEST(any_hyphen_and_any_unseen_character_will_do)
{
    Level level;
    parse(&level, campaign_text(1));
    const Code code = encode_level(&level);
    const char *const symbols = strchr(code.text, '-') + 1;
    Buffer changed = {0};
    buffer_print(&changed, "swerve1%s%.9s%s%s", HYPHENS[_i], symbols, HYPHENS[_i], symbols + 9);
    ck_assert(share_is_code(changed.bytes));
    assert_opens_as(changed.bytes, &level);
    buffer_release(&changed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_campaign_level_survives_its_code);
    tcase_add_test(tests, generated_levels_survive_their_codes);
    tcase_add_test(tests, the_sample_of_version_1_still_opens);
    tcase_add_loop_test(tests, every_field_survives_at_both_ends_of_its_range, 0, ELEMENT_KINDS);
    tcase_add_test(tests, the_largest_level_fits);
    tcase_add_test(tests, a_solution_that_does_not_fit_is_left_out_with_a_remark);
    tcase_add_test(tests, an_invalid_level_has_no_code);
    tcase_add_loop_test(tests, a_code_survives_a_chat_program, 0, COUNT_OF(WRAPPINGS));
    tcase_add_test(tests, capitals_and_hyphenation_make_no_difference);
    tcase_add_test(tests, any_one_wrong_character_is_noticed);
    tcase_add_test(tests, any_two_neighbours_swapped_are_noticed);
    tcase_add_test(tests, a_code_of_the_wrong_length_says_by_how_much);
    tcase_add_test(tests, each_other_fault_has_its_own_cause);
    tcase_add_test(tests, a_file_is_not_taken_for_a_code);
    tcase_add_loop_test(tests, any_hyphen_and_any_unseen_character_will_do, 0, COUNT_OF(HYPHENS));
}
