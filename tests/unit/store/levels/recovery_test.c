#include "store/levels/recovery.h"

#include <string.h>

#include "games/game.h"
#include "store/file.h"
#include "support/suite.h"

START_TEST(the_sample_of_version_2_reads_and_is_what_is_written)
{
    Buffer sample = {0};
    Buffer written = {0};
    Error error;
    Recovery recovery;
    ck_assert(file_read(TEST_DATA "/store/recovery-2.level", FILE_NAMED, LEVEL_TEXT_MAX, &sample,
                        &error) == FILE_READ);
    ck_assert(recovery_parse(sample.bytes, &recovery));
    ck_assert_uint_eq(recovery.base, 0xc0ffee12345678);
    ck_assert_uint_eq(recovery.path.length, strlen("/home/ada/two words.level"));
    recovery_write(recovery.base, "/home/ada/two words.level", recovery.level, &written);
    ck_assert_str_eq(written.bytes, sample.bytes);
    buffer_release(&sample);
    buffer_release(&written);
}
END_TEST

START_TEST(a_path_with_a_newline_leaves_the_level_whole)
{
    Buffer text = {0};
    Recovery recovery;
    recovery_write(1, "/a\nb", "swerve-level 1\n", &text);
    ck_assert(recovery_parse(text.bytes, &recovery));
    ck_assert_str_eq(recovery.level, "swerve-level 1\n");
    buffer_release(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_sample_of_version_2_reads_and_is_what_is_written);
    tcase_add_test(tests, a_path_with_a_newline_leaves_the_level_whole);
}
