#include "ui/widgets/chart.h"

#include "support/suite.h"

static void assert_rows(Chart chart, const char *wanted)
{
    Buffer text = {0};
    for (int row = 0; row < chart.height; row++) {
        chart_write_row(&chart, row, &text);
        buffer_print(&text, "|");
    }
    ck_assert_str_eq(buffer_text(&text), wanted);
    buffer_release(&text);
}

START_TEST(a_bar_is_as_high_as_its_score_and_the_least_still_shows)
{
    static const int SCORES[] = {1, 400, 500, 800};
    assert_rows((Chart){SCORES, 4, 800, 2, 2, GLYPHS_BRAILLE}, " ⣸|⣸⣿|");
    assert_rows((Chart){SCORES, 4, 800, 2, 2, GLYPHS_ASCII}, " #|##|");
    assert_rows((Chart){SCORES + 3, 1, 800, 40, 1, GLYPHS_BLOCKS}, "██ |");
    assert_rows((Chart){NULL, 0, 0, 40, 1, GLYPHS_BRAILLE}, "|");
}
END_TEST

START_TEST(a_best_among_many_scores_is_never_lost)
{
    int scores[1001] = {0};
    scores[_i == 0 ? 0 : 1000] = 5;
    assert_rows((Chart){scores, 1001, 5, 3, 1, GLYPHS_BRAILLE}, _i == 0 ? "⡇  |" : "  ⢸|");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_bar_is_as_high_as_its_score_and_the_least_still_shows);
    tcase_add_loop_test(tests, a_best_among_many_scores_is_never_lost, 0, 2);
}
