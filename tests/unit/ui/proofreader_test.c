/* Plants each kind of fault that the walk of the screens is meant to find. */
#include "support/proofreader.h"

#include <locale.h>
#include <string.h>

#include "base/memory.h"
#include "support/offscreen.h"
#include "support/suite.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/widgets.h"

static const Area BOX = {10, 4, 20, 5};

static void say(Frame *frame, int column, int row, const char *text)
{
    grid_write(&frame->grid, column, row, text, STYLE_PLAIN);
}

static void write_in_too_little(Frame *frame)
{
    grid_write_within(&frame->grid, 0, 0, 6, "Game over", STYLE_PLAIN);
}

static void cut_own_name(Frame *frame)
{
    grid_write_within(&frame->grid, 0, 0, 10, "Hello " OWN_MARK "rstuvw", STYLE_PLAIN);
}

static void cut_after_own_name(Frame *frame)
{
    grid_write_within(&frame->grid, 0, 0, 6, OWN_MARK "rstuvw has won", STYLE_PLAIN);
}

static void write_off_the_left(Frame *frame)
{
    say(frame, -1, 0, "Game over");
}

static void write_off_the_bottom(Frame *frame)
{
    say(frame, 0, frame->grid.rows, "Game over");
}

static void lose_a_row(Frame *frame)
{
    prose_draw_centred(frame, (Area){0, 0, 10, 1}, "Drag to the goal.", STYLE_PLAIN);
}

static void scroll_to_a_row(Frame *frame)
{
    prose_draw(frame, (Area){0, 0, 10, 1}, "Drag to the goal.", STYLE_PLAIN, 0);
    say(frame, 11, 0, "▼");
}

static void break_a_word(Frame *frame)
{
    prose_draw(frame, (Area){0, 0, 6, 2}, "helicopter", STYLE_PLAIN, 0);
}

static void wrap_twice(Frame *frame)
{
    prose_draw(frame, (Area){0, 0, 16, 4}, "Lead the jets to their\nrunways.\n", STYLE_PLAIN, 0);
}

static void write_on_text(Frame *frame)
{
    say(frame, 0, 0, "Game over");
    say(frame, 8, 0, "retry");
}

static void paint_on_text(Frame *frame)
{
    say(frame, 0, 0, "Game over");
    grid_fill(&frame->grid, (Area){2, 0, 1, 1}, U'█', STYLE_PLAIN);
}

static void write_out_of_a_box(Frame *frame)
{
    widget_box(frame, BOX, NULL, STYLE_PLAIN);
    say(frame, 25, 5, "Game over");
}

static void put_a_card_on_text(Frame *frame)
{
    say(frame, 5, 5, "Game over");
    widget_box(frame, BOX, NULL, STYLE_PLAIN);
}

static void put_a_dialog_on_text(Frame *frame)
{
    frame->is_covered = true;
    say(frame, 5, 5, "Game over");
    frame->is_covered = false;
    widget_box(frame, BOX, "Help", STYLE_PLAIN);
    ck_assert_int_eq(grid_cell(&frame->grid, 5, 5)->glyph, ' ');
}

static void put_a_notice_on_text(Frame *frame)
{
    say(frame, 12, frame->grid.rows - 2, "Game over");
    notices_draw_message(frame, "Saved");
}

static void put_a_dialog_on_a_card(Frame *frame)
{
    frame->is_covered = true;
    widget_box(frame, (Area){2, 2, 12, 4}, NULL, STYLE_PLAIN);
    frame->is_covered = false;
    widget_box(frame, BOX, "Help", STYLE_PLAIN);
}

static const struct {
    void (*draw)(Frame *frame);
    const char *fault; /* empty for none */
} CASES[] = {
    {write_in_too_little, "cut"},    {cut_own_name, ""},
    {cut_after_own_name, "cut"},     {write_off_the_left, "cut"},
    {write_off_the_bottom, "cut"},   {lose_a_row, "cut"},
    {scroll_to_a_row, ""},           {break_a_word, "cut"},
    {wrap_twice, "rewrapped"},       {write_on_text, "overdrawn"},
    {paint_on_text, "overdrawn"},    {write_out_of_a_box, "overdrawn"},
    {put_a_card_on_text, "covered"}, {put_a_dialog_on_text, ""},
    {put_a_notice_on_text, ""},      {put_a_dialog_on_a_card, "half hidden"},
};

START_TEST(a_planted_fault_is_found_and_named)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    Frame frame = {0};
    Buffer faults = {0};
    grid_begin(&frame.grid, 40, 14, offscreen_look(0));
    Proofreader *const reader = proofreader_begin(&frame);
    CASES[_i].draw(&frame);
    proofreader_finish(reader, &faults);
    char kind[16];
    const char *const place = strstr(buffer_text(&faults), " at ");
    text_format(kind, sizeof kind, "%.*s", place != NULL ? (int)(place - faults.bytes) : 0,
                buffer_text(&faults));
    ck_assert_str_eq(kind, CASES[_i].fault);
    buffer_release(&faults);
    grid_release(&frame.grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_planted_fault_is_found_and_named, 0, COUNT_OF(CASES));
}
