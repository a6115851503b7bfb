#include "games/arrow/view/view.h"

#include <string.h>

#include "games/arrow/levels/built_in.h"
#include "support/suite.h"

static Buffer legend_of(int number)
{
    Level level;
    Error error;
    Buffer text = {0};
    ck_assert(level_parse(&level, campaign_text(number), &error));
    legend_write(&level, &text);
    return text;
}

START_TEST(every_level_after_the_first_has_a_legend)
{
    for (int number = 2; number <= CAMPAIGN_LEVELS; number++) {
        Buffer text = legend_of(number);
        ck_assert_uint_gt(text.length, 0);
        buffer_release(&text);
    }
}
END_TEST

START_TEST(it_speaks_only_of_what_is_there)
{
    Buffer first = legend_of(1);
    Buffer bank_shot = legend_of(27);
    ck_assert_uint_eq(first.length, 0);
    ck_assert_ptr_nonnull(strstr(buffer_text(&bank_shot), "mirror"));
    ck_assert_ptr_nonnull(strstr(buffer_text(&bank_shot), "takes up your line again"));
    ck_assert_ptr_null(strstr(buffer_text(&bank_shot), "travels with"));
    ck_assert_ptr_null(strstr(buffer_text(&bank_shot), "door"));
    buffer_release(&first);
    buffer_release(&bank_shot);
}
END_TEST

START_TEST(an_echo_is_not_said_to_coast_off_a_mirror_or_to_wait_in_a_portal)
{
    Level level;
    Buffer text = {0};
    level_parse_valid(&level, "swerve-level 1\necho\nstart 11 46 0\ngoal 149 46 7\n"
                              "mirror 40 10 60 10\nportal 40 70 100 70\n");
    legend_write(&level, &text);
    ck_assert_ptr_nonnull(strstr(buffer_text(&text), "reflected by a mirror"));
    ck_assert_ptr_null(strstr(buffer_text(&text), "and coast"));
    ck_assert_ptr_null(strstr(buffer_text(&text), "Let go"));
    buffer_release(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_echo_is_not_said_to_coast_off_a_mirror_or_to_wait_in_a_portal);
    tcase_add_test(tests, every_level_after_the_first_has_a_legend);
    tcase_add_test(tests, it_speaks_only_of_what_is_there);
}
