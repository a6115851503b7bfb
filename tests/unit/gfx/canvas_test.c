#include "gfx/canvas.h"

#include <locale.h>

#include "gfx/paint.h"
#include "gfx/particles.h"
#include "support/suite.h"

static const Display UNICODE = {.colours = 256, .has_unicode = true};
static const Viewport WHOLE = {{0, 0, 80, 22}, {1, 1}, {0, 0, 160, 88}, false};

typedef struct {
    Grid grid;
    Canvas *canvas;
} Easel;

static void easel_begin(Easel *easel, Display display, GlyphSet glyphs, Theme theme)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    *easel = (Easel){.canvas = canvas_create()};
    grid_begin(&easel->grid, 80, 22, look_choose(&display, glyphs, theme, CUTBACK_NONE));
    canvas_begin(easel->canvas, &easel->grid, WHOLE);
}

static Cell easel_cell(const Easel *easel, int column, int row)
{
    canvas_finish(easel->canvas);
    return *grid_cell(&easel->grid, column, row);
}

static void easel_end(Easel *easel)
{
    canvas_destroy(easel->canvas);
    grid_release(&easel->grid);
}

START_TEST(a_line_shows_in_each_glyph_set)
{
    static const Glyph expected[] = {U'⡇', U'▌', '|'};
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_BRAILLE + _i, THEME_DARK);
    paint_line(easel.canvas, (Vector){2.5, 0}, (Vector){2.5, 12}, brush_dots(&ROLE_ACCENT));
    ck_assert_uint_eq(easel_cell(&easel, 1, 1).glyph, expected[_i]);
    ck_assert_uint_eq(easel_cell(&easel, 2, 1).glyph, ' ');
    easel_end(&easel);
}
END_TEST

START_TEST(a_solid_is_paper_inside_and_blocks_at_its_edges)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_AUTO, THEME_DARK);
    paint_box(easel.canvas, (Box){1, 3, 9, 11}, brush_solid(&ROLE_GOOD));
    ck_assert_uint_eq(easel_cell(&easel, 2, 1).glyph, ' ');
    ck_assert_int_eq(easel_cell(&easel, 2, 1).paper, ROLE_GOOD.dark);
    ck_assert_uint_eq(easel_cell(&easel, 0, 1).glyph, U'▐');
    ck_assert_uint_eq(easel_cell(&easel, 2, 0).glyph, U'▂');
    ck_assert_uint_eq(easel_cell(&easel, 2, 3).glyph, U'▀');
    easel_end(&easel);
}
END_TEST

START_TEST(dots_leave_no_hole_in_the_edge_of_a_solid)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_BRAILLE, THEME_DARK);
    paint_box(easel.canvas, (Box){0, 0, 8, 2}, brush_solid(&ROLE_GOOD));
    paint_point(easel.canvas, (Vector){2.5, 3.5}, brush_dots(&ROLE_ACCENT));
    ck_assert_uint_eq(easel_cell(&easel, 1, 0).glyph, U'▀');
    easel_end(&easel);
}
END_TEST

START_TEST(a_flood_lies_behind_everything_where_there_is_a_palette)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_BRAILLE, _i == 0 ? THEME_DARK : THEME_MONO);
    canvas_flood(easel.canvas, &ROLE_PANEL);
    paint_point(easel.canvas, (Vector){2, 0}, brush_dots(&ROLE_GOOD));
    paint_box(easel.canvas, (Box){4, 0, 2, 4}, brush_solid(&ROLE_GOOD));
    const Colour flood = role_colour(&ROLE_PANEL, &easel.grid.look);
    ck_assert_int_eq(easel_cell(&easel, 0, 0).paper, flood);
    ck_assert_int_eq(easel_cell(&easel, 1, 0).paper, flood);
    ck_assert_int_eq(easel_cell(&easel, 2, 0).paper, role_colour(&ROLE_GOOD, &easel.grid.look));
    easel_end(&easel);
}
END_TEST

START_TEST(the_thinnest_box_can_be_seen)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_AUTO, THEME_DARK);
    paint_box(easel.canvas, (Box){4.1, 0, 0.001, 20}, brush_solid(&ROLE_GOOD));
    ck_assert_uint_eq(easel_cell(&easel, 2, 2).glyph, U'▌');
    easel_end(&easel);
}
END_TEST

START_TEST(a_lone_dot_is_left_off_a_rim_but_shown_by_itself)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_AUTO, THEME_DARK);
    paint_point(easel.canvas, (Vector){4.5, 4.5}, brush_solid(&ROLE_GOOD));
    paint_point(easel.canvas, (Vector){14.5, 4.5}, brush_solid(&ROLE_GOOD));
    paint_box(easel.canvas, (Box){10, 4, 4, 4}, brush_solid(&ROLE_GOOD));
    ck_assert_uint_ne(easel_cell(&easel, 2, 1).glyph, ' ');
    ck_assert_uint_eq(easel_cell(&easel, 7, 1).glyph, ' ');
    ck_assert_int_eq(easel_cell(&easel, 7, 1).paper, COLOUR_DEFAULT);
    easel_end(&easel);
}
END_TEST

/* Shapes of every kind, many of them far outside the picture. */
static void scribble(Canvas *canvas)
{
    static const Role *const roles[] = {&ROLE_GOOD, &ROLE_FAINT, &ROLE_TEXT, &ROLE_PANEL};
    Random random = random_seeded(5);
    for (int i = 0; i < 200; i++) {
        const Brush brush = {(Medium)(i % 3), roles[random_below(&random, 4)]};
        Vector points[3];
        for (int k = 0; k < 3; k++) {
            points[k].x = random_between(&random, -200, 360);
            points[k].y = random_between(&random, -100, 190);
        }
        paint_polygon(canvas, points, 3, brush);
        paint_capsule(canvas, (Segment){points[0], points[1]}, i % 5, brush);
        paint_ring(canvas, points[2], i, brush);
        canvas_label(canvas, points[0], "★→", (Style){.ink = brush.role});
    }
}

START_TEST(a_terminal_gets_only_what_it_can_show)
{
    const Display displays[] = {
        {.colours = 0},
        {.colours = 8, .has_unicode = true, .lacks_braille = true},
        {.colours = 256, .has_unicode = true, .has_wide_symbols = true},
    };
    Easel easel;
    easel_begin(&easel, displays[_i], GLYPHS_AUTO, THEME_AUTO);
    scribble(easel.canvas);
    canvas_finish(easel.canvas);
    int inked = 0;
    for (int i = 0; i < 80 * 22; i++) {
        const Cell cell = easel.grid.cells[i];
        const bool is_braille = cell.glyph > 0x2800 && cell.glyph <= 0x28FF;
        ck_assert((cell.glyph >= ' ' && cell.glyph <= '~') || (_i == 2 && is_braille));
        ck_assert(cell.ink < displays[_i].colours && cell.paper < displays[_i].colours);
        inked += cell.glyph != ' ';
    }
    ck_assert_int_gt(inked, 100);
    easel_end(&easel);
}
END_TEST

START_TEST(a_label_shows_wide_letters_whole_or_not_at_all)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_AUTO, THEME_DARK);
    const Vector middle = canvas_spot(easel.canvas, 2.5 / 80, 0.5 / 22);
    canvas_label(easel.canvas, middle, "名a前", (Style){0});
    canvas_symbol(easel.canvas, canvas_spot(easel.canvas, 4.5 / 80, 0.5 / 22), 'x', (Style){0});
    static const Glyph SHOWN[] = {U'名', GLYPH_COVERED, 'a', ' ', 'x'};
    for (int column = 0; column < 5; column++) {
        ck_assert_uint_eq(easel_cell(&easel, column, 0).glyph, SHOWN[column]);
    }
    easel_end(&easel);
}
END_TEST

START_TEST(text_keeps_its_columns_and_loses_its_controls)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_AUTO, THEME_DARK);
    ck_assert_int_eq(grid_write(&easel.grid, 0, 0, "名e\xCC\x81\033", (Style){0}), 4);
    ck_assert_uint_eq(easel_cell(&easel, 1, 0).glyph, GLYPH_COVERED);
    ck_assert_uint_eq(easel_cell(&easel, 2, 0).mark, 0x301);
    ck_assert_uint_eq(easel_cell(&easel, 3, 0).glyph, '?');
    grid_write(&easel.grid, 1, 0, "x", (Style){0});
    ck_assert_uint_eq(easel_cell(&easel, 0, 0).glyph, ' ');
    ck_assert_int_eq(grid_write_within(&easel.grid, 0, 1, 4, "名前名", (Style){0}), 3);
    ck_assert_uint_eq(easel_cell(&easel, 2, 1).glyph, U'…');
    easel_end(&easel);
}
END_TEST

START_TEST(a_theme_at_odds_with_the_terminal_brings_its_own_paper)
{
    Display display = UNICODE;
    display.background = THEME_DARK;
    Easel easel;
    easel_begin(&easel, display, GLYPHS_AUTO, THEME_LIGHT);
    ck_assert_int_eq(easel_cell(&easel, 0, 0).paper, 231);
    easel_end(&easel);
    easel_begin(&easel, display, GLYPHS_AUTO, THEME_AUTO);
    ck_assert_int_eq(easel_cell(&easel, 0, 0).paper, COLOUR_DEFAULT);
    easel_end(&easel);
}
END_TEST

START_TEST(particles_are_gone_within_a_second)
{
    Particles particles = {0};
    particles_throw(&particles, (Cue)_i, (Vector){80, 44}, 1);
    ck_assert_uint_gt(particles.count, 0);
    for (int tick = 1; tick < TICKS_PER_SECOND; tick++) {
        particles_tick(&particles);
    }
    ck_assert_uint_eq(particles.count, 0);
}
END_TEST

START_TEST(bands_share_the_rows_from_the_top_down)
{
    static const Role *const bands[] = {&ROLE_GOOD, &ROLE_DANGER};
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_BRAILLE, THEME_DARK);
    canvas_flood_bands(easel.canvas, bands, 2);
    ck_assert_int_eq(easel_cell(&easel, 5, 10).paper, ROLE_GOOD.dark);
    ck_assert_int_eq(easel_cell(&easel, 5, 11).paper, ROLE_DANGER.dark);
    easel_end(&easel);
}
END_TEST

START_TEST(sparks_keep_out_of_what_is_bold)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_BRAILLE, THEME_DARK);
    paint_point(easel.canvas, (Vector){0.5, 2.5}, brush_dots(&ROLE_PLAYER));
    paint_point(easel.canvas, (Vector){2.5, 2.5}, brush_dots(&ROLE_MUTED));
    paint_line(easel.canvas, (Vector){0.5, 0.5}, (Vector){3.5, 0.5}, brush_sparks(&ROLE_DANGER));
    ck_assert_uint_eq(easel_cell(&easel, 0, 0).glyph, U'⠄');
    ck_assert_int_eq(easel_cell(&easel, 0, 0).ink, ROLE_PLAYER.dark);
    ck_assert_int_eq(easel_cell(&easel, 1, 0).ink, ROLE_DANGER.dark);
    easel_end(&easel);
}
END_TEST

START_TEST(the_dot_eraser_leaves_a_solid)
{
    const Box box = {0, 0, 8, 8};
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_BRAILLE, THEME_DARK);
    paint_box(easel.canvas, box, brush_solid(&ROLE_GOOD));
    paint_box(easel.canvas, box, brush_dots(&ROLE_DANGER));
    paint_box(easel.canvas, box, brush_dot_eraser());
    ck_assert_uint_eq(easel_cell(&easel, 1, 1).glyph, ' ');
    ck_assert_int_eq(easel_cell(&easel, 1, 1).paper, ROLE_GOOD.dark);
    easel_end(&easel);
}
END_TEST

START_TEST(a_raised_dot_between_words_is_no_full_stop_in_ascii)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_ASCII, THEME_DARK);
    grid_write(&easel.grid, 0, 0, "a · b", (Style){0});
    ck_assert_uint_eq(easel_cell(&easel, 2, 0).glyph, '-');
    easel_end(&easel);
}
END_TEST

START_TEST(points_float_clear_of_the_player)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_BRAILLE, THEME_DARK);
    paint_box(easel.canvas, (Box){30, 32, 20, 16}, brush_solid(&ROLE_PLAYER));
    Particles particles = {0};
    particles_throw(&particles, CUE_COLLECT, (Vector){40, 44}, 5);
    particles_draw(&particles, easel.canvas);
    ck_assert_uint_eq(easel_cell(&easel, 20, 7).glyph, '5');
    for (int row = 8; row < 12; row++) {
        ck_assert_uint_eq(easel_cell(&easel, 20, row).glyph, ' ');
    }
    easel_end(&easel);
}
END_TEST

START_TEST(the_edge_of_a_backdrop_does_not_reshape_a_solid)
{
    Easel easel;
    easel_begin(&easel, UNICODE, GLYPHS_BRAILLE, THEME_DARK);
    paint_box(easel.canvas, (Box){0, 3, 2, 1}, brush_solid(&ROLE_PANEL));
    paint_box(easel.canvas, (Box){0, 0, 4, 1}, brush_solid(&ROLE_DANGER));
    const Cell alone = easel_cell(&easel, 1, 0);
    const Cell shared = easel_cell(&easel, 0, 0);
    ck_assert_mem_eq(&shared, &alone, sizeof alone);
    easel_end(&easel);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_edge_of_a_backdrop_does_not_reshape_a_solid);
    tcase_add_test(tests, points_float_clear_of_the_player);
    tcase_add_test(tests, bands_share_the_rows_from_the_top_down);
    tcase_add_test(tests, sparks_keep_out_of_what_is_bold);
    tcase_add_test(tests, the_dot_eraser_leaves_a_solid);
    tcase_add_test(tests, a_raised_dot_between_words_is_no_full_stop_in_ascii);
    tcase_add_test(tests, dots_leave_no_hole_in_the_edge_of_a_solid);
    tcase_add_loop_test(tests, a_line_shows_in_each_glyph_set, 0, 3);
    tcase_add_test(tests, a_solid_is_paper_inside_and_blocks_at_its_edges);
    tcase_add_loop_test(tests, a_flood_lies_behind_everything_where_there_is_a_palette, 0, 2);
    tcase_add_test(tests, the_thinnest_box_can_be_seen);
    tcase_add_test(tests, a_lone_dot_is_left_off_a_rim_but_shown_by_itself);
    tcase_add_loop_test(tests, a_terminal_gets_only_what_it_can_show, 0, 3);
    tcase_add_test(tests, a_label_shows_wide_letters_whole_or_not_at_all);
    tcase_add_test(tests, text_keeps_its_columns_and_loses_its_controls);
    tcase_add_test(tests, a_theme_at_odds_with_the_terminal_brings_its_own_paper);
    tcase_add_loop_test(tests, particles_are_gone_within_a_second, 0, CUE_COUNT);
}
