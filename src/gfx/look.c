#include "gfx/look.h"

#include <math.h>

#include "gfx/glyphs.h"

/* Up to this, circles look round enough, and a dot stays as large down the screen as across. */
#define STRETCH_IGNORED 0.04

const char *const GLYPH_SET_NAMES[GLYPHS_COUNT] = {"auto",    "pixels", "mosaic",
                                                   "braille", "blocks", "ascii"};
const char *const THEME_NAMES[THEME_COUNT] = {"auto", "dark", "light", "mono"};

static GlyphSet choose_glyphs(const Display *display, GlyphSet wanted)
{
    if (wanted < GLYPHS_BRAILLE) {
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

/* A mosaic can be asked for where nothing is known of it, as behind tmux. */
static Finish choose_finish(const Display *display, GlyphSet wanted, const Look *look)
{
    if (wanted >= GLYPHS_BRAILLE || look->glyphs != GLYPHS_BRAILLE) {
        return FINISH_BLOCKS;
    }
    const bool takes_pixels =
        wanted == GLYPHS_PIXELS ? display->images != IMAGES_NONE && look->cutback < CUTBACK_SCENERY
                                : wanted == GLYPHS_AUTO && display->images == IMAGES_PREFERRED;
    if (takes_pixels && look->has_palette) {
        return FINISH_PIXELS;
    }
    const bool takes_mosaic = display->mosaic >= MOSAIC_SEXTANTS ||
                              (display->mosaic == MOSAIC_UNKNOWN && wanted == GLYPHS_MOSAIC);
    return takes_mosaic && look->has_symbols && look->cutback == CUTBACK_NONE ? FINISH_MOSAIC
                                                                              : FINISH_BLOCKS;
}

static double choose_dot_stretch(const Display *display)
{
    if (display->cell_width == 0 ||
        (display->columns <= STANDARD_COLUMNS && display->rows <= STANDARD_ROWS)) {
        return 0;
    }
    const double stretch =
        (double)(display->cell_height * CELL_DOTS_ACROSS) / (display->cell_width * CELL_DOTS_DOWN) -
        1;
    return fabs(stretch) > STRETCH_IGNORED ? stretch : 0;
}

Look look_choose(const Display *display, GlyphSet glyphs, Theme theme, Cutback cutback)
{
    Look look = {
        .glyphs = choose_glyphs(display, glyphs),
        .theme = choose_theme(display, theme),
        .mosaic = display->mosaic == MOSAIC_SEXTANTS ? MOSAIC_SEXTANTS : MOSAIC_WEDGES,
        .cutback = cutback,
        .cell = {display->cell_width, display->cell_height},
        .dot_stretch = choose_dot_stretch(display),
        .has_unicode = display->has_unicode,
    };
    const bool has_colour = look.theme != THEME_MONO;
    look.has_symbols = look.glyphs != GLYPHS_ASCII && !display->has_wide_symbols;
    look.has_palette = has_colour && display->colours >= 256 && cutback < CUTBACK_COLOURS;
    look.paints_paper =
        has_colour && display->background != THEME_AUTO && display->background != look.theme;
    look.finish = choose_finish(display, glyphs, &look);
    return look;
}

GlyphSet look_glyph_set(const Look *look)
{
    static const GlyphSet by_finish[] = {
        [FINISH_MOSAIC] = GLYPHS_MOSAIC, [FINISH_PIXELS] = GLYPHS_PIXELS};
    return look->finish == FINISH_BLOCKS ? look->glyphs : by_finish[look->finish];
}

static GlyphSet shown_for(const Display *display, GlyphSet glyphs, Theme theme)
{
    const Look look = look_choose(display, glyphs, theme, CUTBACK_NONE);
    return look_glyph_set(&look);
}

/* The set that `auto` would show is stored as `auto`, so that other terminals still choose theirs.
 */
GlyphSet look_next_glyph_set(const Display *display, GlyphSet glyphs, Theme theme)
{
    GlyphSet next = shown_for(display, glyphs, theme);
    do {
        next = next == GLYPHS_ASCII ? GLYPHS_PIXELS : next + 1;
    } while (shown_for(display, next, theme) != next ||
             (next == GLYPHS_MOSAIC && display->mosaic == MOSAIC_UNKNOWN));
    return next == shown_for(display, GLYPHS_AUTO, theme) ? GLYPHS_AUTO : next;
}
