#include "games/arrow/view/legend.h"

#include <locale.h>
#include <string.h>

#include "base/lines.h"
#include "base/text.h"
#include "games/arrow/level/campaign.h"
#include "games/game.h"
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

START_TEST(every_level_of_the_campaign_has_a_legend_that_fits_the_help)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    for (int number = 2; number <= CAMPAIGN_LEVELS; number++) {
        Buffer text = legend_of(number);
        Lines lines = lines_open(buffer_text(&text));
        int count = 0;
        for (Line line; lines_next_any(&lines, &line); count++) {
            char words[256];
            text_clean(words, sizeof words, line.whole.start, line.whole.length);
            ck_assert_msg(text_width(words) <= 52, "too wide: %s", words);
        }
        ck_assert(count >= 1 && count <= LEGEND_LINES_MAX);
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
    ck_assert_ptr_null(strstr(buffer_text(&bank_shot), "door"));
    buffer_release(&first);
    buffer_release(&bank_shot);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_level_of_the_campaign_has_a_legend_that_fits_the_help);
    tcase_add_test(tests, it_speaks_only_of_what_is_there);
}
