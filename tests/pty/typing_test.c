/* Levels and share codes as people type, save and paste them, through the real program. */
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "support/capture.h"
#include "support/pty.h"
#include "support/suite.h"

#define HEADER "swerve-level 1\n"
#define BODY "start 80 80 -90\ngoal 80 10 7\n"

static Scratch home;

static void set_up(void)
{
    home = scratch_create();
}

static void tear_down(void)
{
    scratch_remove(&home);
}

static Capture print_level(const char *text, const char *flag)
{
    scratch_write(&home, "mine", text);
    const Capture run = capture_run((Launch){.arguments = {"print", "mine", flag}, .home = &home});
    ck_assert_msg(run.status == 0, "%s", run.errors);
    return run;
}

static const char *const AS_TYPED[][2] = {
    {HEADER "start 80 80 \u221290\ngoal 80 10 7\n", "start 80 80 -90\n"},
    {HEADER "start 80 80 \u201390\ngoal 80 10 7\n", "start 80 80 -90\n"},
    {HEADER "start: 80 80 -90\ngoal 80 10 7\n", "start 80 80 -90\n"},
    {HEADER BODY "par = 200\n", "par 200\n"},
    {HEADER BODY "par=200\n", "par 200\n"},
    {HEADER BODY "solution = 80 50\n", "solution 80 50"},
    {HEADER BODY "name = Café\n", "name Café\n"},
    {HEADER BODY "Name: a = b: c\n", "name a = b: c\n"},
    {HEADER BODY "name =)\n", "name =)\n"},
    {HEADER BODY "name =\n", "name =\n"},
};

START_TEST(a_level_is_read_as_it_was_meant)
{
    Capture run = print_level(AS_TYPED[_i][0], NULL);
    ck_assert_msg(strstr(run.output, AS_TYPED[_i][1]) != NULL, "%s", run.output);
    capture_release(&run);
}
END_TEST

START_TEST(check_passes_a_level_in_another_encoding_and_says_so)
{
    scratch_write(&home, "mine",
                  _i == 0 ? HEADER "name Caf\xE9\n" BODY : HEADER "name Café\n" BODY);
    Capture run = capture_run((Launch){.arguments = {"check", "mine"}, .home = &home});
    ck_assert_int_eq(run.status, 0);
    ck_assert_int_eq(strstr(run.errors, "mine:2: this file is not UTF-8") != NULL, _i == 0);
    capture_release(&run);
}
END_TEST

START_TEST(a_code_is_found_in_a_sentence_on_the_command_line_and_in_the_menu)
{
    Capture code = print_level(HEADER "name Found it\n" BODY, "--code");
    Buffer text = {0};
    buffer_print(&text, "Try this: %.*s. Have fun!", (int)strcspn(code.output, "\n"), code.output);
    Capture run = capture_run((Launch){.arguments = {"print", text.bytes}, .home = &home});
    ck_assert_ptr_nonnull(strstr(run.output, "name Found it"));

    Pty *const pty = pty_start((Launch){.home = &home});
    pty_wait_for(pty, "Settings");
    pty_type(pty, "\033[200~");
    pty_type(pty, text.bytes);
    pty_type(pty, "\033[201~" PTY_ENTER);
    pty_wait_for(pty, "Found it");
    pty_quit(pty);
    buffer_release(&text);
    capture_release(&run);
    capture_release(&code);
}
END_TEST

START_TEST(a_file_that_is_named_after_a_code_is_still_a_file)
{
    Capture code = print_level(HEADER BODY, "--code");
    code.output[strcspn(code.output, "\n")] = '\0';
    scratch_write(&home, code.output, HEADER "name Changed\n" BODY);
    Capture run = capture_run((Launch){.arguments = {"print", code.output}, .home = &home});
    ck_assert_ptr_nonnull(strstr(run.output, "name Changed"));
    capture_release(&run);
    capture_release(&code);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_level_is_read_as_it_was_meant, 0, COUNT_OF(AS_TYPED));
    tcase_add_loop_test(tests, check_passes_a_level_in_another_encoding_and_says_so, 0, 2);
    tcase_add_test(tests, a_code_is_found_in_a_sentence_on_the_command_line_and_in_the_menu);
    tcase_add_test(tests, a_file_that_is_named_after_a_code_is_still_a_file);
}
