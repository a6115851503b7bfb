#include "store/levels/typed_path.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/scratch.h"
#include "support/suite.h"

static const char *const CASES[][2] = {
    {"", ""},
    {"  ", ""},
    {"hops.pack", "hops.pack"},
    {" /a/short hops.pack ", "/a/short hops.pack"},
    {"~/hops.pack", "/home/ada/hops.pack"},
    {"~bo/hops.pack", "~bo/hops.pack"},
    {"\"~/short hops.pack\"", "/home/ada/short hops.pack"},
    {"'/a/short hops.pack' ", "/a/short hops.pack"},
    {"'/a/Bo'\\''s.pack'", "/a/Bo's.pack"},
    {"'/a/Bo'\"'\"'s.pack'", "/a/Bo's.pack"},
    {"~/Bo's.pack", "/home/ada/Bo's.pack"},
    {"/a/short\\ hops\\ \\(2\\).pack ", "/a/short hops (2).pack"},
    {"file:///a/Zo%C3%AB%20100%.pack", "/a/Zoë 100%.pack"},
    {"file://localhost/a/b%00.pack", "/a/b?.pack"},
    {"'unclosed\\", "unclosed\\"},
};

START_TEST(a_name_reads_as_a_shell_or_a_terminal_would_write_it)
{
    setenv("HOME", "/home/ada", 1);
    char *const path = typed_path_read(CASES[_i][0]);
    ck_assert_str_eq(path, CASES[_i][1]);
    free(path);
}
END_TEST

START_TEST(the_name_of_a_file_that_exists_is_left_as_it_is)
{
    const Scratch folder = scratch_create();
    scratch_write(&folder, "a\\b ", "");
    const Scratch file = scratch_at(&folder, "a\\b ");
    char *const path = typed_path_read(file.path);
    ck_assert_str_eq(path, file.path);
    free(path);
    scratch_remove(&folder);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_name_reads_as_a_shell_or_a_terminal_would_write_it, 0,
                        COUNT_OF(CASES));
    tcase_add_test(tests, the_name_of_a_file_that_exists_is_left_as_it_is);
}
