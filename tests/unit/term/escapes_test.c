#include "term/escapes.h"

#include <string.h>

#include "support/suite.h"

START_TEST(the_clipboard_gets_base64_so_no_text_can_act_on_the_terminal)
{
    Buffer output = {0};
    escapes_copy(&output, "\033\\★", false);
    escapes_copy(&output, "foo", false);
    escapes_copy(&output, "foob", false);
    ck_assert_str_eq(buffer_text(&output), "\033]52;c;G1zimIU=\033\\"
                                           "\033]52;c;Zm9v\033\\"
                                           "\033]52;c;Zm9vYg==\033\\");
    buffer_release(&output);
}
END_TEST

START_TEST(gnu_screen_gets_a_long_text_in_pieces_that_it_passes_on)
{
    char text[3001] = "";
    memset(text, 'x', sizeof text - 1);
    Buffer plain = {0};
    Buffer wrapped = {0};
    Buffer passed = {0};
    escapes_copy(&plain, text, false);
    escapes_copy(&wrapped, text, true);
    for (const char *piece = wrapped.bytes; *piece != '\0';) {
        const char *const end = strstr(piece, "\033\\");
        ck_assert(strncmp(piece, "\033P", 2) == 0 && end != NULL && end - piece < 256);
        buffer_append(&passed, piece + 2, (size_t)(end - piece - 2));
        piece = end + 2;
    }
    ck_assert_uint_eq(passed.length, plain.length - 1);
    ck_assert_mem_eq(buffer_text(&passed), plain.bytes, passed.length - 1);
    ck_assert_int_eq(buffer_text(&passed)[passed.length - 1], '\a');
    buffer_release(&plain);
    buffer_release(&wrapped);
    buffer_release(&passed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, gnu_screen_gets_a_long_text_in_pieces_that_it_passes_on);
    tcase_add_test(tests, the_clipboard_gets_base64_so_no_text_can_act_on_the_terminal);
}
