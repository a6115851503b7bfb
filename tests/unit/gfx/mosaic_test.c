#include "gfx/mosaic.h"

#include "core/angle.h"
#include "gfx/paint.h"
#include "support/offscreen.h"
#include "support/suite.h"

enum {
    FIRST_SEXTANT = 0x1FB00,
    FIRST_WEDGE = 0x1FB3C,
    LAST_WEDGE = 0x1FB67,
};

static Offscreen in_mosaic(Mosaic kind)
{
    Offscreen offscreen = offscreen_create(80, 22);
    Display display = OFFSCREEN_DISPLAY;
    display.mosaic = kind;
    offscreen.grid.look = look_choose(&display, GLYPHS_MOSAIC, THEME_DARK, CUTBACK_NONE);
    return offscreen;
}

/* Corners are in halves across and thirds down the cell at column 1 of row 1. */
START_TEST(a_piece_is_shown_by_the_glyph_that_unicode_gives_it)
{
    static const struct {
        Glyph glyph;
        size_t count;
        Vector corners[6];
    } pieces[] = {
        {0x1FB00, 4, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}},                 /* SEXTANT-1 */
        {0x1FB0B, 4, {{0, 1}, {2, 1}, {2, 2}, {0, 2}}},                 /* SEXTANT-34 */
        {0x1FB3B, 6, {{1, 0}, {2, 0}, {2, 3}, {0, 3}, {0, 1}, {1, 1}}}, /* SEXTANT-23456 */
        {0x1FB3F, 3, {{0, 1}, {2, 3}, {0, 3}}}, /* UPPER MIDDLE LEFT TO LOWER RIGHT */
        {0x1FB46, 4, {{0, 2}, {2, 1}, {2, 3}, {0, 3}}},
        {0x1FB4B, 3, {{1, 3}, {2, 0}, {2, 3}}}, /* LOWER CENTRE TO UPPER RIGHT */
        {0x1FB5B, 3, {{0, 0}, {1, 0}, {0, 3}}}, /* LOWER LEFT TO UPPER CENTRE */
        {0x1FB67, 4, {{0, 0}, {2, 0}, {2, 2}, {0, 1}}},
    };
    Offscreen offscreen = in_mosaic(MOSAIC_WEDGES);
    Vector corners[6];
    for (size_t i = 0; i < pieces[_i].count; i++) {
        corners[i] = (Vector){2 + pieces[_i].corners[i].x, 4 + pieces[_i].corners[i].y * 4 / 3};
    }
    paint_polygon(offscreen_begin(&offscreen), corners, pieces[_i].count, brush_solid(&ROLE_GOOD));
    offscreen_finish(&offscreen);
    ck_assert_uint_eq(grid_cell(&offscreen.grid, 1, 1)->glyph, pieces[_i].glyph);
    ck_assert_int_eq(offscreen_marked_cells(&offscreen, (Area){0, 0, 80, 22}), 1);
    offscreen_destroy(&offscreen);
}
END_TEST

/* The samples that a cell's glyph and colours cover. */
static SampleMask covered_by(const MosaicSet *set, const Cell *cell)
{
    if (cell->glyph == ' ') {
        return cell->paper == COLOUR_DEFAULT ? 0 : ~(SampleMask)0;
    }
    for (const MosaicPiece *piece = set->pieces; piece < set->pieces + set->count; piece++) {
        if (piece->block.glyph == cell->glyph) {
            return cell->attributes & ATTRIBUTE_REVERSE ? ~piece->mask : piece->mask;
        }
        if (piece->rest.glyph == cell->glyph) {
            return ~piece->mask;
        }
    }
    ck_abort_msg("U+%X is no piece", (unsigned)cell->glyph);
    return 0;
}

/* At every slant, the edge strays little from its line, and only outward on one side of it and
 * inward on the other, so that it has no notch. */
START_TEST(a_straight_edge_has_no_notch_and_keeps_near_its_line)
{
    static MosaicSet set;
    mosaic_prepare(&set, MOSAIC_WEDGES);
    for (int degrees = 1; degrees < 90; degrees += 2) {
        Offscreen offscreen = in_mosaic(MOSAIC_WEDGES);
        const Vector middle = {80 + 0.37 * _i, 44 + 0.61 * _i};
        const Vector way = angle_direction(degrees * ANGLE_DEGREE);
        static const Vector below[] = {{-60, 0}, {60, 0}, {60, 60}, {-60, 60}};
        paint_shape(offscreen_begin(&offscreen), below, 4, middle, way, brush_solid(&ROLE_GOOD));
        offscreen_finish(&offscreen);
        double stray = 0;
        int notches = 0;
        for (int x = 60 * 2; x < 100 * 2; x++) {
            bool was_covered = false;
            for (int y = 24 * 4; y < 64 * 4; y++) {
                const Cell *const cell =
                    grid_cell(&offscreen.grid, x / MOSAIC_ACROSS, y / MOSAIC_DOWN);
                const int sample = y % MOSAIC_DOWN * MOSAIC_ACROSS + x % MOSAIC_ACROSS;
                const bool is_covered = covered_by(&set, cell) >> sample & 1;
                const Vector at = {(x + 0.5) / 2, (y + 0.5) / 4};
                const double depth = vector_cross(way, vector_subtract(at, middle));
                stray = is_covered != (depth > 0) ? fmax(stray, fabs(depth)) : stray;
                notches += was_covered && !is_covered;
                was_covered = is_covered;
            }
        }
        ck_assert_msg(stray < 1 && notches == 0, "%d degrees: %g dots, %d notches", degrees, stray,
                      notches);
        offscreen_destroy(&offscreen);
    }
}
END_TEST

START_TEST(a_terminal_with_only_sextants_gets_no_wedge)
{
    Offscreen offscreen = in_mosaic(_i == 0 ? MOSAIC_SEXTANTS : MOSAIC_WEDGES);
    Canvas *const canvas = offscreen_begin(&offscreen);
    paint_disc(canvas, (Vector){40, 44}, 30, brush_solid(&ROLE_GOOD));
    paint_capsule(canvas, (Segment){{90, 10}, {150, 70}}, 3, brush_solid(&ROLE_GOOD));
    offscreen_finish(&offscreen);
    int fine = 0;
    int wedges = 0;
    for (int i = 0; i < 80 * 22; i++) {
        const Glyph glyph = offscreen.grid.cells[i].glyph;
        fine += glyph >= FIRST_SEXTANT && glyph <= LAST_WEDGE;
        wedges += glyph >= FIRST_WEDGE;
    }
    ck_assert_int_gt(fine, 20);
    ck_assert((wedges > 0) == (_i == 1));
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(no_wedge_lingers_once_the_terminal_is_found_to_lack_them)
{
    static MosaicSet set;
    const SampleMask corner = (SampleMask)0x7310 << (MOSAIC_SAMPLES - 16);
    mosaic_prepare(&set, MOSAIC_WEDGES);
    PieceIndex shown = (PieceIndex)(set.count - 1);
    mosaic_prepare(&set, MOSAIC_SEXTANTS);
    ck_assert_uint_ne(mosaic_choose(&set, corner, &shown).glyph, 0);
    ck_assert_int_lt(shown, set.count);
}
END_TEST

START_TEST(a_piece_stays_until_another_is_clearly_better_or_exact)
{
    static MosaicSet set;
    const SampleMask lower_half = ~(SampleMask)0 << MOSAIC_SAMPLES / 2;
    mosaic_prepare(&set, MOSAIC_WEDGES);
    PieceIndex shown = 0;
    ck_assert_uint_eq(mosaic_choose(&set, lower_half, &shown).glyph, U'▄');
    ck_assert_uint_eq(mosaic_choose(&set, lower_half >> 7 | lower_half, &shown).glyph, U'▄');
    ck_assert_uint_eq(mosaic_choose(&set, lower_half >> 8 | lower_half, &shown).glyph, U'▅');
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_piece_is_shown_by_the_glyph_that_unicode_gives_it, 0, 8);
    tcase_add_loop_test(tests, a_straight_edge_has_no_notch_and_keeps_near_its_line, 0, 3);
    tcase_add_loop_test(tests, a_terminal_with_only_sextants_gets_no_wedge, 0, 2);
    tcase_add_test(tests, no_wedge_lingers_once_the_terminal_is_found_to_lack_them);
    tcase_add_test(tests, a_piece_stays_until_another_is_clearly_better_or_exact);
}
