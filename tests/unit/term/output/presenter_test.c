#include "term/output/presenter.h"

#include <stdlib.h>
#include <string.h>
#include <vterm.h>

#include "base/memory.h"
#include "core/random.h"
#include "support/suite.h"
#include "term/charset.h"

/* A presenter whose bytes go to an emulator. */
typedef struct {
    Presenter *presenter;
    VTerm *vterm;
    Grid grid;
    Random random;
} Rig;

static const Look LOOK = {GLYPHS_BRAILLE, THEME_DARK, THRIFT_NONE, true, true, true, false, false};

static Rig rig_open(const char *type, int columns, int rows)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    charset_choose();
    Error error;
    Rig rig = {presenter_create(type, &error), vterm_new(rows, columns), {0}, random_seeded(1)};
    ck_assert_ptr_nonnull(rig.presenter);
    vterm_set_utf8(rig.vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(rig.vterm), 1);
    grid_begin(&rig.grid, columns, rows, LOOK);
    return rig;
}

static void rig_close(Rig *rig)
{
    presenter_destroy(rig->presenter);
    vterm_free(rig->vterm);
    grid_release(&rig->grid);
}

static Colour colour_of(const VTermColor *colour)
{
    return VTERM_COLOR_IS_INDEXED(colour) ? colour->indexed.idx : COLOUR_DEFAULT;
}

static bool shows(const Rig *rig, int column, int row)
{
    const Cell *const cell = grid_cell(&rig->grid, column, row);
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(rig->vterm), (VTermPos){row, column}, &shown);
    if (cell->glyph == GLYPH_COVERED) {
        return shown.chars[0] == UINT32_MAX;
    }
    const bool is_blank = cell->glyph == ' ' && !(cell->attributes & ATTRIBUTE_REVERSE);
    return (shown.chars[0] == 0 ? ' ' : shown.chars[0]) == cell->glyph &&
           (shown.chars[0] == 0 || shown.chars[1] == cell->mark) &&
           colour_of(&shown.bg) == cell->paper &&
           shown.attrs.reverse == ((cell->attributes & ATTRIBUTE_REVERSE) != 0) &&
           (is_blank || (colour_of(&shown.fg) == cell->ink &&
                         shown.attrs.bold == ((cell->attributes & ATTRIBUTE_BOLD) != 0)));
}

/* Presents the grid, checks the screen against it, and returns the bytes that it took. */
static size_t present(Rig *rig)
{
    Buffer output = {0};
    presenter_draw(rig->presenter, &rig->grid, &output);
    const size_t length = output.length;
    vterm_input_write(rig->vterm, buffer_text(&output), length);
    buffer_release(&output);
    for (int row = 0; row < rig->grid.rows; row++) {
        for (int column = 0; column < rig->grid.columns; column++) {
            if (!shows(rig, column, row)) {
                ck_abort_msg("column %d of row %d is wrong", column, row);
            }
        }
    }
    return length;
}

static void scribble(Rig *rig, int colours)
{
    static const char *const texts[] = {"     ",    "⣿⠶",           "日本", "e\u0301x",
                                        "▀▀▀▀▀▀▀▀", "aaaaaaaaaaaa", " "};
    static const Attributes attributes[] = {
        0, 0, 0, ATTRIBUTE_BOLD, ATTRIBUTE_DIM, ATTRIBUTE_REVERSE};
    const Role ink = {.dark = (uint8_t)(colours > 0 ? random_below(&rig->random, colours) : 0)};
    const Role paper = {.dark = (uint8_t)(random_below(&rig->random, 3) == 0 && colours > 0
                                              ? random_below(&rig->random, colours)
                                              : 0)};
    const Style style = {&ink, &paper,
                         attributes[random_below(&rig->random, COUNT_OF(attributes))]};
    const int column = random_below(&rig->random, rig->grid.columns);
    const int row = random_below(&rig->random, rig->grid.rows);
    grid_write(&rig->grid, column, row, texts[random_below(&rig->random, COUNT_OF(texts))], style);
}

static const struct {
    const char *type;
    int colours;
} TYPES[] = {{"xterm-256color", 256},
             {"tmux-256color", 256},
             {"screen-256color", 256},
             {"xterm", 8},
             {"linux", 8},
             {"vt100", 0},
             {"no-such-terminal", 256}};

/* Over all the frames, far more pairs of colours are used than ncurses is given. */
START_TEST(the_screen_shows_each_of_many_random_frames)
{
    Rig rig = rig_open(TYPES[_i].type, 40, 12);
    ck_assert_int_eq(presenter_colours(rig.presenter), TYPES[_i].colours);
    for (int frame = 0; frame < 600; frame++) {
        if (frame % 5 == 0) {
            grid_begin(&rig.grid, 40, 12, LOOK);
        }
        for (int i = 0; i < 10; i++) {
            scribble(&rig, TYPES[_i].colours);
        }
        present(&rig);
    }
    rig_close(&rig);
}
END_TEST

START_TEST(only_changes_that_can_be_seen_cost_bytes)
{
    Rig rig = rig_open("xterm-256color", 80, 24);
    grid_fill(&rig.grid, (Area){0, 0, 80, 12}, U'⣿', (Style){0});
    const size_t whole = present(&rig);
    ck_assert_uint_eq(present(&rig), 0);
    grid_fill(&rig.grid, (Area){0, 12, 80, 12}, ' ', (Style){.ink = &ROLE_GOOD});
    ck_assert_uint_eq(present(&rig), 0);
    grid_write(&rig.grid, 40, 5, "x", (Style){0});
    ck_assert_uint_le(present(&rig), strlen("\033[6;41Hx"));
    grid_write(&rig.grid, 41, 5, "y", (Style){.ink = &(Role){.dark = 200}});
    ck_assert_uint_eq(present(&rig), strlen("\033[38;5;200my"));
    grid_write(&rig.grid, 42, 5, " z", (Style){.ink = &(Role){.dark = 200}});
    ck_assert_uint_eq(present(&rig), strlen(" z"));
    presenter_forget(rig.presenter);
    ck_assert_uint_gt(present(&rig), whole - 20);
    rig_close(&rig);
}
END_TEST

/* ncurses would scroll here if the amended description had not reached it. */
START_TEST(rows_that_move_up_are_painted_and_not_scrolled)
{
    Rig rig = rig_open(TYPES[_i].type, 40, 12);
    for (int shift = 0; shift < 2; shift++) {
        for (int row = 0; row < 12; row++) {
            grid_fill(&rig.grid, (Area){0, row, 40, 1}, (Glyph)('a' + row + shift), (Style){0});
        }
        ck_assert_uint_ge(present(&rig), (size_t)40 * 12);
    }
    rig_close(&rig);
}
END_TEST

START_TEST(a_frame_many_times_the_size_of_the_spool_gets_through)
{
    Rig rig = rig_open("xterm-256color", 300, 100);
    for (int frame = 0; frame < 2; frame++) {
        for (int i = 0; i < 300 * 100; i++) {
            const Cell cell = {U'⣿', 0, (Colour)(100 + (i + frame) % 11), (Colour)(200 + i % 7),
                               i % 2 ? ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE | ATTRIBUTE_UNDERLINE
                                     : 0};
            grid_set(&rig.grid, i % 300, i / 300, cell);
        }
        ck_assert_uint_gt(present(&rig), 500000);
    }
    rig_close(&rig);
}
END_TEST

START_TEST(it_follows_the_size_of_the_grid)
{
    Rig rig = rig_open("xterm-256color", 80, 24);
    for (int i = 0; i < 30; i++) {
        const int columns = 1 + random_below(&rig.random, 200);
        const int rows = 1 + random_below(&rig.random, 60);
        vterm_free(rig.vterm);
        rig.vterm = vterm_new(rows, columns);
        vterm_set_utf8(rig.vterm, 1);
        vterm_screen_reset(vterm_obtain_screen(rig.vterm), 1);
        grid_begin(&rig.grid, columns, rows, LOOK);
        grid_fill(&rig.grid, (Area){0, 0, columns, rows}, '#', (Style){.ink = &ROLE_GOOD});
        present(&rig);
    }
    rig_close(&rig);
}
END_TEST

START_TEST(a_dumb_terminal_is_refused)
{
    Error error;
    ck_assert_ptr_null(presenter_create("dumb", &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "'dumb'"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_screen_shows_each_of_many_random_frames, 0, COUNT_OF(TYPES));
    tcase_add_test(tests, only_changes_that_can_be_seen_cost_bytes);
    tcase_add_loop_test(tests, rows_that_move_up_are_painted_and_not_scrolled, 0, COUNT_OF(TYPES));
    tcase_add_test(tests, a_frame_many_times_the_size_of_the_spool_gets_through);
    tcase_add_test(tests, it_follows_the_size_of_the_grid);
    tcase_add_test(tests, a_dumb_terminal_is_refused);
}
