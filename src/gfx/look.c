#include "gfx/look.h"

const char *const GLYPH_SET_NAMES[GLYPHS_COUNT] = {"auto", "braille", "blocks", "ascii"};
const char *const THEME_NAMES[THEME_COUNT] = {"auto", "dark", "light", "mono"};

static GlyphSet choose_glyphs(const Display *display, GlyphSet wanted)
{
    if (wanted == GLYPHS_AUTO) {
        wanted = display->lacks_braille ? GLYPHS_ASCII : GLYPHS_BRAILLE;
    }
    const bool blocks_are_wide = wanted == GLYPHS_BLOCKS && display->has_wide_symbols;
    return display->has_unicode && !blocks_are_wide ? wanted : GLYPHS_ASCII;
}

static Theme choose_theme(const Display *display, Theme wanted)
{
    if (display->colours < 8 || (wanted == THEME_AUTO && display->wants_no_colour)) {
        return THEME_MONO;
    }
    if (wanted != THEME_AUTO) {
        return wanted;
    }
    return display->background == THEME_LIGHT ? THEME_LIGHT : THEME_DARK;
}

Look look_choose(const Display *display, GlyphSet glyphs, Theme theme, Cutback cutback)
{
    Look look = {
        .glyphs = choose_glyphs(display, glyphs),
        .theme = choose_theme(display, theme),
        .cutback = cutback,
        .has_unicode = display->has_unicode,
    };
    const bool has_colour = look.theme != THEME_MONO;
    look.has_symbols = look.glyphs != GLYPHS_ASCII && !display->has_wide_symbols;
    look.has_palette = has_colour && display->colours >= 256 && cutback < CUTBACK_COLOURS;
    look.paints_paper =
        has_colour && display->background != THEME_AUTO && display->background != look.theme;
    return look;
}
