#include "gfx/look.h"

#include "base/buffer.h"
#include "support/suite.h"

static GlyphSet shown(Display display, GlyphSet wanted, Theme theme, Cutback cutback)
{
    const Look look = look_choose(&display, wanted, theme, cutback);
    return look_glyph_set(&look);
}

static Display display_of(Mosaic mosaic, Images images)
{
    return (Display){.colours = 256, .has_unicode = true, .mosaic = mosaic, .images = images};
}

START_TEST(a_terminal_gets_the_best_that_it_and_its_link_can_show)
{
    const Display near = display_of(MOSAIC_WEDGES, IMAGES_PREFERRED);
    const Display far = display_of(MOSAIC_WEDGES, IMAGES_OFFERED);
    const Display unknown = display_of(MOSAIC_UNKNOWN, IMAGES_NONE);
    ck_assert_int_eq(shown(near, GLYPHS_AUTO, THEME_AUTO, CUTBACK_NONE), GLYPHS_PIXELS);
    ck_assert_int_eq(shown(near, GLYPHS_AUTO, THEME_MONO, CUTBACK_NONE), GLYPHS_MOSAIC);
    ck_assert_int_eq(shown(far, GLYPHS_AUTO, THEME_AUTO, CUTBACK_NONE), GLYPHS_MOSAIC);
    ck_assert_int_eq(shown(far, GLYPHS_AUTO, THEME_AUTO, CUTBACK_PARTICLES), GLYPHS_BRAILLE);
    ck_assert_int_eq(shown(far, GLYPHS_PIXELS, THEME_AUTO, CUTBACK_NONE), GLYPHS_PIXELS);
    ck_assert_int_eq(shown(far, GLYPHS_PIXELS, THEME_AUTO, CUTBACK_SCENERY), GLYPHS_BRAILLE);
    ck_assert_int_eq(shown(unknown, GLYPHS_AUTO, THEME_AUTO, CUTBACK_NONE), GLYPHS_BRAILLE);
    ck_assert_int_eq(shown(unknown, GLYPHS_PIXELS, THEME_AUTO, CUTBACK_NONE), GLYPHS_BRAILLE);
    ck_assert_int_eq(shown(unknown, GLYPHS_MOSAIC, THEME_AUTO, CUTBACK_NONE), GLYPHS_MOSAIC);
}
END_TEST

START_TEST(stepping_visits_what_is_offered_and_comes_back_to_auto)
{
    const struct {
        Display display;
        const char *steps;
    } cases[] = {
        {display_of(MOSAIC_WEDGES, IMAGES_PREFERRED), "mosaic braille blocks ascii auto "},
        {display_of(MOSAIC_WEDGES, IMAGES_OFFERED), "braille blocks ascii pixels auto "},
        {display_of(MOSAIC_UNKNOWN, IMAGES_NONE), "blocks ascii auto "},
        {{.colours = 256}, "auto "},
    };
    Buffer steps = {0};
    GlyphSet glyphs = GLYPHS_AUTO;
    do {
        glyphs = look_next_glyph_set(&cases[_i].display, glyphs, THEME_AUTO);
        buffer_print(&steps, "%s ", GLYPH_SET_NAMES[glyphs]);
    } while (glyphs != GLYPHS_AUTO && steps.length < 80);
    ck_assert_str_eq(buffer_text(&steps), cases[_i].steps);
    buffer_release(&steps);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_terminal_gets_the_best_that_it_and_its_link_can_show);
    tcase_add_loop_test(tests, stepping_visits_what_is_offered_and_comes_back_to_auto, 0, 4);
}
