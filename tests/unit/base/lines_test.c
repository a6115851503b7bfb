#include "base/lines.h"

#include <string.h>

#include "base/memory.h"
#include "support/suite.h"

static Line first_line(const char *text)
{
    Lines lines = lines_open(text);
    Line line;
    ck_assert(lines_next(&lines, &line));
    return line;
}

static const char *const SPELLINGS[] = {
    "demo 1\nsize 2.5\n",
    "demo 1\r\nsize 2.5\r\n",
    "demo 1\rsize 2.5",
    "\uFEFFDEMO\t1\n  Size\xC2\xA0+2.50  \n\n\x1A",
    "demo 1 # a comment\nsize 2.5# another\n# and a last",
};

START_TEST(files_as_people_save_them_read_alike)
{
    Lines lines = lines_open(SPELLINGS[_i]);
    Line line;
    Error error;
    int version = 0;
    double size = 0;
    ck_assert(lines_header(&lines, "demo", 1, &version, &error));
    ck_assert(lines_next(&lines, &line));
    ck_assert_int_eq(line.number, 2);
    ck_assert(span_is(line_word(&line), "size"));
    ck_assert(line_real(&line, "size", 0, 10, &size, &error));
    ck_assert_double_eq(size, 2.5);
    ck_assert(line_finish(&line, &error));
    ck_assert(!lines_next(&lines, &line));
}
END_TEST

static const char *const BAD_NUMBERS[][2] = {
    {"x", "missing"},       {"x nan", "not a finite"}, {"x inf", "not a finite"},
    {"x 1e9", "decimal"},   {"x 2,5", "not a comma"},  {"x 2, 5", "not commas"},
    {"x -1", "negative"},   {"x 11", "from 0 to 10"},  {"x .", "not a finite"},
    {"x 1.2.3", "decimal"}, {"x \033[2J", "'?[2J'"},   {"x 99999999999999999999999", "from 0"},
};

START_TEST(a_bad_number_is_refused_with_its_cause)
{
    Line line = first_line(BAD_NUMBERS[_i][0]);
    Error error;
    double value = 0;
    line_word(&line);
    ck_assert(!line_real(&line, "x", 0, 10, &value, &error));
    ck_assert_msg(strstr(error.cause, BAD_NUMBERS[_i][1]) != NULL, "%s", error.cause);
}
END_TEST

START_TEST(a_whole_number_has_no_fraction)
{
    Line line = first_line("3.0 3.5");
    Error error;
    int value = 0;
    ck_assert(line_int(&line, "x", 0, 9, &value, &error));
    ck_assert_int_eq(value, 3);
    ck_assert(!line_int(&line, "x", 0, 9, &value, &error));
}
END_TEST

START_TEST(hexadecimal_reads_in_either_case_up_to_64_bits)
{
    Line line = first_line("FFffFFffFFffFF0a 10000000000000000");
    Error error;
    uint64_t value = 0;
    ck_assert(line_hex(&line, "x", &value, &error));
    ck_assert_uint_eq(value, UINT64_C(0xffffffffffffff0a));
    ck_assert(!line_hex(&line, "x", &value, &error));
}
END_TEST

START_TEST(free_text_keeps_a_hash_that_is_part_of_a_word)
{
    Line line = first_line("name  Level #2   # the second");
    line_word(&line);
    ck_assert(span_is(line_rest(&line), "Level #2"));
    ck_assert(span_is(line_comment(&line), "# the second"));
}
END_TEST

START_TEST(a_newer_version_is_named_as_such)
{
    Lines lines = lines_open("# top\n\ndemo 2\n");
    Error error;
    int version = 0;
    ck_assert(!lines_header(&lines, "demo", 1, &version, &error));
    ck_assert_int_eq(error.line, 3);
    ck_assert_ptr_nonnull(strstr(error.cause, "newer"));
}
END_TEST

START_TEST(binary_and_utf16_are_not_text)
{
    Error error;
    ck_assert(lines_check_text("abc", 3, &error));
    ck_assert(!lines_check_text("a\0c", 3, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "binary"));
    ck_assert(!lines_check_text("\xFF\xFEz\0", 4, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "UTF-16"));
}
END_TEST

static const char *const ESCAPES[][2] = {
    {"Set # 2", "Set \\# 2"},
    {"#", "\\#"},
    {"# # #2 a#", "\\# \\# #2 a#"},
    {"\\# \\\\# \\ \\#2", "\\\\# \\\\\\# \\ \\#2"},
    {"a\u3000#\u2009b", "a\u3000\\#\u2009b"},
};

START_TEST(free_text_is_written_so_that_it_reads_back_whole)
{
    Buffer written = {0};
    char text[32];
    lines_write_text(ESCAPES[_i][0], &written);
    ck_assert_str_eq(written.bytes, ESCAPES[_i][1]);
    buffer_print(&written, " # a comment");
    Line line = line_of(written.bytes);
    ck_assert_uint_eq(line_text(&line, text, sizeof text), strlen(ESCAPES[_i][0]));
    ck_assert_str_eq(text, ESCAPES[_i][0]);
    buffer_release(&written);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, files_as_people_save_them_read_alike, 0, COUNT_OF(SPELLINGS));
    tcase_add_loop_test(tests, a_bad_number_is_refused_with_its_cause, 0, COUNT_OF(BAD_NUMBERS));
    tcase_add_test(tests, a_whole_number_has_no_fraction);
    tcase_add_test(tests, hexadecimal_reads_in_either_case_up_to_64_bits);
    tcase_add_test(tests, free_text_keeps_a_hash_that_is_part_of_a_word);
    tcase_add_test(tests, a_newer_version_is_named_as_such);
    tcase_add_test(tests, binary_and_utf16_are_not_text);
    tcase_add_loop_test(tests, free_text_is_written_so_that_it_reads_back_whole, 0,
                        COUNT_OF(ESCAPES));
}
