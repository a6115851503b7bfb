#include "store/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/folder.h"
#include "support/home.h"
#include "support/suite.h"

static void assert_refused(const char *path, FileOrigin origin, const char *cause)
{
    Buffer text = {0};
    Error error;
    ck_assert_int_eq(file_read(path, origin, 8, &text, &error), FILE_UNFIT);
    ck_assert_msg(strstr(error.cause, cause) != NULL, "%s", error.cause);
    ck_assert_uint_eq(text.length, 0);
    buffer_release(&text);
}

static void assert_holds(const Scratch *home, const char *name, const char *expected)
{
    char *const text = scratch_read(home, name);
    ck_assert_str_eq(text, expected);
    free(text);
}

START_TEST(what_is_not_a_small_text_file_is_refused_by_name)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "long", "123456789");
    scratch_write(&home, "wide", "\xFF\xFEs");
    ck_assert_int_eq(mkfifo(scratch_at(&home, "pipe").path, 0600), 0);
    ck_assert_int_eq(symlink("long", scratch_at(&home, "link").path), 0);

    assert_refused(scratch_at(&home, "long").path, FILE_NAMED, "limit is 8 bytes");
    assert_refused(scratch_at(&home, "wide").path, FILE_NAMED, "UTF-16");
    assert_refused(TEST_PROGRAM, FILE_NAMED, "binary");
    assert_refused(home.path, FILE_NAMED, "a folder");
    assert_refused("/dev/null", FILE_NAMED, "a device");
    assert_refused(scratch_at(&home, "pipe").path, FILE_OWN, "a pipe");
    assert_refused(scratch_at(&home, "pipe").path, FILE_NAMED, "nothing was written");
    assert_refused(scratch_at(&home, "link").path, FILE_SHARED, "a link");
    scratch_remove(&home);
}
END_TEST

START_TEST(a_dash_reads_standard_input_up_to_the_very_limit)
{
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(write(ends[1], "12345678", 8), 8);
    close(ends[1]);
    dup2(ends[0], STDIN_FILENO);

    Buffer text = {0};
    Error error;
    ck_assert_int_eq(file_read("-", FILE_NAMED, 8, &text, &error), FILE_READ);
    ck_assert_str_eq(buffer_text(&text), "12345678");
    buffer_release(&text);
}
END_TEST

START_TEST(an_own_file_keeps_its_link_and_its_mode)
{
    const Scratch home = scratch_create();
    const Scratch link = scratch_at(&home, "link");
    const Scratch real = scratch_at(&home, "kept/real");
    scratch_write(&home, "kept/other", "");
    ck_assert_int_eq(symlink("kept/real", link.path), 0);

    Error error;
    ck_assert(file_write(link.path, FILE_OWN, "first", &error));
    ck_assert_int_eq(chmod(real.path, 0660), 0);
    ck_assert(file_write(link.path, FILE_OWN, "second", &error));

    struct stat status;
    ck_assert(lstat(link.path, &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat(real.path, &status) == 0 && (status.st_mode & 0777) == 0660);
    assert_holds(&home, "kept/real", "second");
    ck_assert_int_eq(home_count_files(&home, "kept"), 2);
    scratch_remove(&home);
}
END_TEST

START_TEST(only_a_file_is_ever_replaced)
{
    const Scratch home = scratch_create();
    const Scratch pipe = scratch_at(&home, "pipe");
    ck_assert_int_eq(mkfifo(pipe.path, 0600), 0);
    Error error;
    ck_assert(!file_write(pipe.path, FILE_NAMED, "text", &error));
    ck_assert_str_eq(error.cause, "nothing is reading from it");
    ck_assert(!file_write(home.path, FILE_NAMED, "text", &error));
    ck_assert_str_eq(error.cause, "this is a folder, not a file");
    ck_assert(!file_write(scratch_at(&home, "no/such").path, FILE_NAMED, "text", &error));
    ck_assert_int_eq(home_count_files(&home, "."), 1);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_killed_writers_draft_is_cleared_away_and_a_live_ones_is_not)
{
    const Scratch home = scratch_create();
    scratch_write(&home, ".swerve-1.tmp", "half");
    scratch_write(&home, ".swerve-2.tmp", "half");
    scratch_write(&home, ".swerve-3.tmp", "");
    const int live = open(scratch_at(&home, ".swerve-2.tmp").path, O_WRONLY);
    ck_assert_int_eq(flock(live, LOCK_EX), 0);
    Error error;
    ck_assert(file_write(scratch_at(&home, "file").path, FILE_OWN, "whole", &error));
    ck_assert(!scratch_has(&home, ".swerve-1.tmp"));
    ck_assert(scratch_has(&home, ".swerve-2.tmp"));
    ck_assert(scratch_has(&home, ".swerve-3.tmp"));
    close(live);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_relative_or_empty_xdg_folder_is_ignored)
{
    setenv("HOME", "/home/ada/", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    setenv("XDG_DATA_HOME", "", 1);
    char *const config = folder_for_config();
    char *const data = folder_for_data();
    ck_assert_str_eq(config, "/home/ada/.config/swerve");
    ck_assert_str_eq(data, "/home/ada/.local/share/swerve");
    free(config);
    free(data);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_is_not_a_small_text_file_is_refused_by_name);
    tcase_add_test(tests, a_dash_reads_standard_input_up_to_the_very_limit);
    tcase_add_test(tests, an_own_file_keeps_its_link_and_its_mode);
    tcase_add_test(tests, only_a_file_is_ever_replaced);
    tcase_add_test(tests, a_killed_writers_draft_is_cleared_away_and_a_live_ones_is_not);
    tcase_add_test(tests, a_relative_or_empty_xdg_folder_is_ignored);
}
