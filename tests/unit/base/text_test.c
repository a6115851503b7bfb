#include "base/text.h"

#include <string.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "base/memory.h"
#include "support/suite.h"

START_TEST(every_character_survives_encoding)
{
    int wrong = 0;
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        char bytes[TEXT_CHARACTER_MAX];
        const char *cursor = bytes;
        const char *const end = bytes + text_encode(character, bytes);
        const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
        wrong += text_decode(&cursor, end) != (is_surrogate ? TEXT_MALFORMED : character);
    }
    ck_assert_int_eq(wrong, 0);
}
END_TEST

static const char *const CLEANINGS[][2] = {
    {"a\033]0;title\007b", "a?]0;title?b"},
    {"\xC2\x9B"
     "2J",
     "?2J"},
    {"\x9B\xC0\x9B\xE2\x82", "?????"},
    {"tab\there", "tab here"},
    {"\xE2\x80\x8F名前", "?名前"},
};

START_TEST(cleaning_leaves_nothing_for_a_terminal_to_act_on)
{
    char clean[32];
    text_clean(clean, sizeof clean, CLEANINGS[_i][0], strlen(CLEANINGS[_i][0]));
    ck_assert_str_eq(clean, CLEANINGS[_i][1]);
}
END_TEST

START_TEST(text_is_cut_between_characters)
{
    char cut[6];
    text_format(cut, sizeof cut, "%s", "名前");
    ck_assert_str_eq(cut, "名");
}
END_TEST

START_TEST(a_buffer_grows_and_stays_terminated)
{
    Buffer buffer = {0};
    ck_assert_str_eq(buffer_text(&buffer), "");
    for (int i = 0; i < 1000; i++) {
        buffer_print(&buffer, "%03d", i);
    }
    ck_assert_uint_eq(strlen(buffer_text(&buffer)), 3000);
    ck_assert_str_eq(buffer_text(&buffer) + 2994, "998999");
    buffer_release(&buffer);
}
END_TEST

START_TEST(the_hash_is_fnv_1a_and_ignores_the_sign_of_zero)
{
    ck_assert_uint_eq(hash_text(HASH_START, "foobar"), UINT64_C(0x85944171f73967e8));
    ck_assert_uint_eq(hash_real(HASH_START, -0.0), hash_real(HASH_START, 0.0));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_character_survives_encoding);
    tcase_add_loop_test(tests, cleaning_leaves_nothing_for_a_terminal_to_act_on, 0,
                        COUNT_OF(CLEANINGS));
    tcase_add_test(tests, text_is_cut_between_characters);
    tcase_add_test(tests, a_buffer_grows_and_stays_terminated);
    tcase_add_test(tests, the_hash_is_fnv_1a_and_ignores_the_sign_of_zero);
}
