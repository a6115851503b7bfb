#include "term/escapes.h"

#include "support/suite.h"

START_TEST(the_clipboard_gets_base64_so_no_text_can_act_on_the_terminal)
{
    Buffer output = {0};
    escapes_copy(&output, "\033\\★");
    escapes_copy(&output, "foo");
    escapes_copy(&output, "foob");
    ck_assert_str_eq(buffer_text(&output), "\033]52;c;G1zimIU=\033\\"
                                           "\033]52;c;Zm9v\033\\"
                                           "\033]52;c;Zm9vYg==\033\\");
    buffer_release(&output);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_clipboard_gets_base64_so_no_text_can_act_on_the_terminal);
}
