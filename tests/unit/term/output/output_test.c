/* Both presenters are held to the same picture: the grid, as libvterm shows their bytes. */
#include "term/output/output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <vterm.h>

#include "base/memory.h"
#include "core/random.h"
#include "gfx/paint.h"
#include "support/suite.h"
#include "term/probe.h"

/* An Output whose standard output is a file, from which an emulator is fed. */
typedef struct {
    Output *output;
    const Presenter *presenter;
    VTerm *vterm;
    off_t fed;
    Buffer sent; /* for the last frame */
    Grid grid;
    Random random;
} Rig;

static const Look LOOK = {.glyphs = GLYPHS_BRAILLE,
                          .theme = THEME_DARK,
                          .has_unicode = true,
                          .has_symbols = true,
                          .has_palette = true};

static const Presenter *const PRESENTERS[] = {&CURSES_PRESENTER, &COMPACT_PRESENTER};

static const struct {
    const char *type;
    int colours;
} TYPES[] = {{"xterm-256color", 256},
             {"tmux-256color", 256},
             {"screen-256color", 256},
             {"xterm-direct", 256},
             {"xterm", 8},
             {"screen", 8},
             {"vt100", 0},
             {"no-such-terminal", 256}};

static void resize(Rig *rig, int columns, int rows)
{
    vterm_set_size(rig->vterm, rows, columns);
    grid_begin(&rig->grid, columns, rows, LOOK);
    output_forget(rig->output);
}

static Rig rig_open(const char *type, const Presenter *presenter, int columns, int rows)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    charset_choose();
    FILE *const file = tmpfile();
    ck_assert_ptr_nonnull(file);
    ck_assert_int_ge(dup2(fileno(file), STDOUT_FILENO), 0);
    ck_assert_int_eq(fclose(file), 0);

    Error error;
    Rig rig = {.output = output_open(type, &error),
               .presenter = presenter,
               .vterm = vterm_new(rows, columns),
               .random = random_seeded(1)};
    ck_assert_ptr_nonnull(rig.output);
    vterm_set_utf8(rig.vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(rig.vterm), 1);
    output_enter(rig.output);
    resize(&rig, columns, rows);
    return rig;
}

static void rig_close(Rig *rig)
{
    output_leave(rig->output);
    output_close(rig->output);
    vterm_free(rig->vterm);
    buffer_release(&rig->sent);
    grid_release(&rig->grid);
}

/* Feeds the emulator what has been written since the last time. */
static void catch_up(Rig *rig)
{
    char bytes[4096];
    buffer_clear(&rig->sent);
    for (ssize_t count; (count = pread(STDOUT_FILENO, bytes, sizeof bytes, rig->fed)) > 0;) {
        buffer_append(&rig->sent, bytes, (size_t)count);
        rig->fed += count;
    }
    /* libvterm would print an image's command. */
    const char *rest = buffer_text(&rig->sent);
    for (const char *image; (image = strstr(rest, "\033_G")) != NULL;) {
        vterm_input_write(rig->vterm, rest, (size_t)(image - rest));
        rest = strstr(image, "\033\\") + 2;
    }
    vterm_input_write(rig->vterm, rest,
                      rig->sent.length - (size_t)(rest - buffer_text(&rig->sent)));
}

static Colour colour_of(const VTermColor *colour)
{
    return VTERM_COLOR_IS_INDEXED(colour) ? colour->indexed.idx : COLOUR_DEFAULT;
}

static VTermScreenCell shown_at(const Rig *rig, int column, int row)
{
    VTermScreenCell shown;
    vterm_screen_get_cell(vterm_obtain_screen(rig->vterm), (VTermPos){row, column}, &shown);
    return shown;
}

/* libvterm does not keep the dim attribute. */
static bool shows(const Rig *rig, int column, int row)
{
    const Cell *const cell = grid_cell(&rig->grid, column, row);
    const VTermScreenCell shown = shown_at(rig, column, row);
    if (cell->glyph == GLYPH_COVERED) {
        return shown.chars[0] == UINT32_MAX;
    }
    return (shown.chars[0] == 0 ? ' ' : shown.chars[0]) == cell->glyph &&
           (shown.chars[0] == 0 ? 0 : shown.chars[1]) == cell->mark &&
           colour_of(&shown.bg) == cell->paper &&
           shown.attrs.reverse == ((cell->attributes & ATTRIBUTE_REVERSE) != 0) &&
           shown.attrs.underline == ((cell->attributes & ATTRIBUTE_UNDERLINE) != 0) &&
           (cell_is_blank(cell) ||
            (colour_of(&shown.fg) == cell->ink &&
             shown.attrs.bold == ((cell->attributes & ATTRIBUTE_BOLD) != 0)));
}

static void draw_and_catch_up(Rig *rig)
{
    Buffer pending = {0};
    output_draw(rig->output, rig->presenter, &rig->grid, &pending);
    ck_assert_int_eq(write(STDOUT_FILENO, buffer_text(&pending), pending.length), pending.length);
    buffer_release(&pending);
    catch_up(rig);
}

/* Presents the grid, checks the screen against it, and returns the bytes that it took. */
static const char *present(Rig *rig)
{
    draw_and_catch_up(rig);
    for (int row = 0; row < rig->grid.rows; row++) {
        for (int column = 0; column < rig->grid.columns; column++) {
            if (!shows(rig, column, row)) {
                ck_abort_msg("column %d of row %d is wrong, in %d by %d", column, row,
                             rig->grid.columns, rig->grid.rows);
            }
        }
    }
    return buffer_text(&rig->sent);
}

/* One time in four, a place among the last few. */
static int place_below(Random *random, int limit)
{
    return limit - 1 - random_below(random, random_chance(random, 0.25) && limit > 4 ? 4 : limit);
}

static void scribble(Rig *rig, int colours)
{
    static const char *const texts[] = {"     ",    "⣿⠶",           "日本", "語", "e\u0301x",
                                        "▀▀▀▀▀▀▀▀", "aaaaaaaaaaaa", " ",    "▟ ", "b"};
    static const Attributes attributes[] = {
        0, 0, 0, ATTRIBUTE_BOLD, ATTRIBUTE_DIM, ATTRIBUTE_REVERSE, ATTRIBUTE_UNDERLINE};
    Random *const random = &rig->random;
    const Role ink = {.dark = (uint8_t)(colours > 0 ? random_below(random, colours) : 0)};
    const bool has_paper = colours > 0 && random_chance(random, 0.3);
    const Role paper = {.dark = (uint8_t)(has_paper ? random_below(random, colours) : 0)};
    const Style style = {&ink, &paper, attributes[random_below(random, COUNT_OF(attributes))]};
    const int column = place_below(random, rig->grid.columns);
    const int row = place_below(random, rig->grid.rows);
    grid_write(&rig->grid, column, row, texts[random_below(random, COUNT_OF(texts))], style);
}

/* Now and then, does one of the things that can come between two frames. */
static void disturb(Rig *rig)
{
    static const char LITTER[] = "\033[2;3r\033[2;2H\033[1;41mwall: good night";
    switch (random_below(&rig->random, 100)) {
    case 0: {
        const int columns = 8 + random_below(&rig->random, 120);
        resize(rig, columns, 4 + random_below(&rig->random, 24));
        break;
    }
    case 1: /* Ctrl-Z, and fg */
        output_leave(rig->output);
        catch_up(rig);
        vterm_input_write(rig->vterm, LITTER, strlen(LITTER));
        output_enter(rig->output);
        break;
    case 2: /* Ctrl-L */
        vterm_input_write(rig->vterm, LITTER, strlen(LITTER));
        output_forget(rig->output);
        break;
    case 3: { /* the setting is changed, and changed back */
        const Presenter *const own = rig->presenter;
        rig->presenter = PRESENTERS[own == PRESENTERS[0]];
        present(rig);
        rig->presenter = own;
        break;
    }
    default:
        break;
    }
}

/* Over all the frames, far more pairs of colours are used than ncurses is given. */
START_TEST(the_screen_shows_each_of_many_random_frames)
{
    const int colours = TYPES[_i / 2].colours;
    Rig rig = rig_open(TYPES[_i / 2].type, PRESENTERS[_i % 2], 40, 12);
    ck_assert_int_eq(output_colours(rig.output), colours);
    for (int frame = 0; frame < 800; frame++) {
        if (frame % 5 == 0) {
            grid_begin(&rig.grid, rig.grid.columns, rig.grid.rows, LOOK);
        }
        for (int i = 0; i < 10; i++) {
            scribble(&rig, colours);
        }
        present(&rig);
        disturb(&rig);
    }
    rig_close(&rig);
}
END_TEST

START_TEST(a_large_frame_of_many_styles_gets_through)
{
    Rig rig = rig_open("xterm-256color", PRESENTERS[_i], 300, 100);
    for (int i = 0; i < 300 * 100; i++) {
        const Cell cell = {U'⣿',
                           0,
                           (Colour)(100 + i % 11),
                           (Colour)(200 + i % 7),
                           i % 2 ? ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE : 0,
                           false};
        grid_set(&rig.grid, i % 300, i / 300, cell);
    }
    ck_assert_uint_gt(strlen(present(&rig)), strlen("⣿") * 300 * 100);
    rig_close(&rig);
}
END_TEST

START_TEST(a_change_that_cannot_be_seen_costs_nothing)
{
    Rig rig = rig_open("xterm-256color", PRESENTERS[_i], 80, 24);
    grid_fill(&rig.grid, (Area){0, 0, 80, 12}, U'⣿', (Style){0});
    present(&rig);
    ck_assert_str_eq(present(&rig), "");
    grid_fill(&rig.grid, (Area){0, 12, 80, 12}, ' ', (Style){.ink = &ROLE_GOOD});
    ck_assert_str_eq(present(&rig), "");
    rig_close(&rig);
}
END_TEST

START_TEST(a_space_after_a_block_is_in_another_style)
{
    const Style style = {.ink = _i / 2 ? &ROLE_GOOD : NULL};
    Rig rig = rig_open("xterm-256color", PRESENTERS[_i % 2], 80, 24);
    grid_write(&rig.grid, 10, 5, "abcdefghijklm", style);
    present(&rig);
    grid_write(&rig.grid, 10, 5, "▟ ▟", style);
    present(&rig);
    const VTermScreenCell block = shown_at(&rig, 10, 5);
    const VTermScreenCell space = shown_at(&rig, 11, 5);
    ck_assert(colour_of(&block.fg) != colour_of(&space.fg) || block.attrs.bold != space.attrs.bold);
    rig_close(&rig);
}
END_TEST

START_TEST(the_compact_presenter_takes_the_cheapest_way)
{
    const Style pink = {.ink = &(Role){.dark = 200}};
    const Style blue = {.ink = &(Role){.dark = 21}};
    Rig rig = rig_open("xterm-256color", &COMPACT_PRESENTER, 80, 24);
    present(&rig);
    grid_write(&rig.grid, 40, 5, "x", (Style){0});
    ck_assert_str_eq(present(&rig), "\033[6;41Hx");
    grid_write(&rig.grid, 41, 5, "y  z", pink);
    ck_assert_str_eq(present(&rig), "\033[38;5;200my  z");
    grid_write(&rig.grid, 44, 6, "v", pink);
    ck_assert_str_eq(present(&rig), "\n\bv");
    grid_write(&rig.grid, 0, 6, "a", blue);
    grid_write(&rig.grid, 0, 7, "b", pink);
    grid_write(&rig.grid, 0, 8, "c", blue);
    ck_assert_str_eq(present(&rig), "\n\rb\n\r\033[38;5;21mc\033[2A\ra");
    grid_write(&rig.grid, 1, 6, "d", (Style){0});
    ck_assert_str_eq(present(&rig), "\033[md");
    grid_write(&rig.grid, 2, 6, "e", (Style){pink.ink, blue.ink, ATTRIBUTE_BOLD});
    ck_assert_str_eq(present(&rig), "\033[1;38;5;200;48;5;21me");
    grid_write(&rig.grid, 3, 6, "f", pink);
    ck_assert_str_eq(present(&rig), "\033[;38;5;200mf");
    grid_write(&rig.grid, 5, 6, "▟", pink);
    ck_assert_str_eq(present(&rig), " \017▟");
    rig_close(&rig);
}
END_TEST

static void assert_cursor_at(const Rig *rig, int column, int row)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(rig->vterm), &cursor);
    ck_assert_int_eq(cursor.col, column);
    ck_assert_int_eq(cursor.row, row);
}

START_TEST(the_cursor_rests_where_it_is_put_and_otherwise_costs_nothing)
{
    Rig rig = rig_open("xterm-256color", PRESENTERS[_i], 40, 14);
    for (int frame = 0; frame < 200; frame++) {
        const int column = place_below(&rig.random, 40);
        const int row = place_below(&rig.random, 14);
        for (int i = 0; i < frame % 3; i++) {
            scribble(&rig, 256);
        }
        grid_put_cursor(&rig.grid, column, row);
        ck_assert_ptr_null(strstr(present(&rig), "?25h"));
        assert_cursor_at(&rig, column, row);
        ck_assert_str_eq(present(&rig), "");
    }
    grid_begin(&rig.grid, 40, 14, LOOK);
    grid_write(&rig.grid, 3, 3, "a", (Style){0});
    present(&rig);
    grid_write(&rig.grid, 4, 3, "b", (Style){0});
    present(&rig);
    grid_write(&rig.grid, 5, 3, "c", (Style){0});
    ck_assert_str_eq(present(&rig), "c");
    rig_close(&rig);
}
END_TEST

START_TEST(the_palette_and_the_look_of_the_cursor_are_left_alone)
{
    static const char *const resets[] = {"\033]104", "\033]R", "\033[?12l", "\033[?0c", "\033[34h"};
    static const char *const types[] = {"xterm-256color", "linux", "tmux-256color"};
    Rig rig = rig_open(types[_i / 2], PRESENTERS[_i % 2], 40, 12);
    Buffer sent = {0};
    buffer_print(&sent, "%s", present(&rig));
    output_leave(rig.output);
    output_enter(rig.output);
    output_leave(rig.output);
    catch_up(&rig);
    ck_assert_ptr_nonnull(strstr(buffer_text(&rig.sent), "\033[?25h"));
    buffer_print(&sent, "%s", buffer_text(&rig.sent));
    output_describe_leaving(&sent);
    for (size_t i = 0; i < COUNT_OF(resets); i++) {
        ck_assert_msg(strstr(sent.bytes, resets[i]) == NULL, "ESC %s was sent", resets[i] + 1);
    }
    buffer_release(&sent);
    rig_close(&rig);
}
END_TEST

/* The console would show either attribute as a colour of its own. */
START_TEST(on_the_linux_console_only_a_cell_with_no_colour_is_dim_or_underlined)
{
    Rig rig = rig_open("linux", PRESENTERS[_i], 40, 12);
    present(&rig);
    const Attributes all = ATTRIBUTE_BOLD | ATTRIBUTE_UNDERLINE;
    grid_set(&rig.grid, 0, 0, (Cell){'a', 0, COLOUR_DEFAULT, COLOUR_DEFAULT, .attributes = all});
    grid_set(&rig.grid, 1, 0, (Cell){'b', 0, 2, COLOUR_DEFAULT, .attributes = all});
    grid_set(&rig.grid, 2, 0, (Cell){'c', 0, 3, COLOUR_DEFAULT, .attributes = ATTRIBUTE_DIM});
    draw_and_catch_up(&rig);
    ck_assert(shown_at(&rig, 0, 0).attrs.underline);
    ck_assert(!shown_at(&rig, 1, 0).attrs.underline && shown_at(&rig, 1, 0).attrs.bold);
    ck_assert_int_eq(shown_at(&rig, 2, 0).fg.indexed.idx, 3);
    ck_assert(strstr(rig.sent.bytes, ";2m") == NULL && strstr(rig.sent.bytes, "2;33m") == NULL);
    rig_close(&rig);
}
END_TEST

START_TEST(images_do_not_lead_the_text_astray)
{
    Rig rig = rig_open("xterm-256color", PRESENTERS[_i], 40, 14);
    Canvas *const canvas = canvas_create();
    Look look = LOOK;
    look.finish = FINISH_PIXELS;
    for (int frame = 0; frame < 40; frame++) {
        grid_begin(&rig.grid, 40, 14, look);
        canvas_begin(canvas, &rig.grid, viewport_fit(&look, (Area){0, 0, 40, 14}));
        paint_disc(canvas, (Vector){4 * frame, 44}, 9, brush_solid(&ROLE_DANGER));
        canvas_finish(canvas);
        scribble(&rig, 256);
        ck_assert_ptr_nonnull(strstr(present(&rig), "\033_G"));
    }
    canvas_destroy(canvas);
    rig_close(&rig);
}
END_TEST

START_TEST(a_dumb_terminal_is_refused)
{
    Error error;
    ck_assert_ptr_null(output_open("dumb", &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "'dumb'"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_screen_shows_each_of_many_random_frames, 0, 2 * COUNT_OF(TYPES));
    tcase_add_loop_test(tests, a_large_frame_of_many_styles_gets_through, 0, 2);
    tcase_add_loop_test(tests, a_change_that_cannot_be_seen_costs_nothing, 0, 2);
    tcase_add_loop_test(tests, a_space_after_a_block_is_in_another_style, 0, 4);
    tcase_add_test(tests, the_compact_presenter_takes_the_cheapest_way);
    tcase_add_loop_test(tests, the_cursor_rests_where_it_is_put_and_otherwise_costs_nothing, 0, 2);
    tcase_add_loop_test(tests, the_palette_and_the_look_of_the_cursor_are_left_alone, 0, 6);
    tcase_add_loop_test(tests, on_the_linux_console_only_a_cell_with_no_colour_is_dim_or_underlined,
                        0, 2);
    tcase_add_loop_test(tests, images_do_not_lead_the_text_astray, 0, 2);
    tcase_add_test(tests, a_dumb_terminal_is_refused);
}
