/* How a picture is to be shown: which glyphs, which colours, and how much decoration. */
#ifndef SWERVE_GFX_LOOK_H
#define SWERVE_GFX_LOOK_H

#include <stdbool.h>

/* The usual terminal. In one no larger, the plane keeps one dot to a unit or less both ways. */
enum {
    STANDARD_COLUMNS = 80,
    STANDARD_ROWS = 24,
};

/* From the finest down. A Look holds none of the first three: it has braille, and a Finish. */
typedef enum {
    GLYPHS_AUTO,
    GLYPHS_PIXELS,
    GLYPHS_MOSAIC,
    GLYPHS_BRAILLE,
    GLYPHS_BLOCKS,
    GLYPHS_ASCII,
    GLYPHS_COUNT,
} GlyphSet;

/* How the edges of solids are shown. */
typedef enum {
    FINISH_BLOCKS,
    FINISH_MOSAIC,
    FINISH_PIXELS,
} Finish;

typedef enum {
    THEME_AUTO, /* as a background: unknown. A Look never holds it */
    THEME_DARK,
    THEME_LIGHT,
    THEME_MONO,
    THEME_COUNT,
} Theme;

/* What is given up to save bytes on a thin link. Each step includes those before it. */
typedef enum {
    CUTBACK_NONE,
    CUTBACK_PARTICLES, /* other small motion, and the mosaic */
    CUTBACK_SCENERY,   /* and pixels */
    CUTBACK_STEPS,     /* all but the player moves in longer steps, and so less often */
    CUTBACK_COLOURS,
} Cutback;

/* The pieces of a mosaic that a terminal draws itself, whatever its font. */
typedef enum {
    MOSAIC_UNKNOWN,
    MOSAIC_NONE,
    MOSAIC_SEXTANTS,
    MOSAIC_WEDGES, /* as well as sextants */
} Mosaic;

/* Whether a terminal shows images, by kitty's graphics protocol. */
typedef enum {
    IMAGES_NONE,
    IMAGES_OFFERED,   /* it says so */
    IMAGES_PREFERRED, /* besides, it is on this machine, and is known to show them well */
} Images;

/* In pixels. Both are 0 if they are not known. */
typedef struct {
    int width;
    int height;
} CellSize;

/* What is known of the terminal. */
typedef struct {
    int columns;
    int rows;
    int colours;           /* 0 for none */
    bool wants_no_colour;  /* NO_COLOR is set */
    bool has_unicode;      /* it shows UTF-8 */
    bool lacks_braille;    /* its font is known to have none, as on the Linux console */
    bool has_wide_symbols; /* arrows and blocks take two cells, as in CJK mode */
    Theme background;      /* dark, light or unknown */
    Mosaic mosaic;
    Images images;
    int cell_width; /* in pixels; both are 0 if it does not say */
    int cell_height;
} Display;

typedef struct {
    GlyphSet glyphs;
    Finish finish;
    Mosaic mosaic; /* the pieces to use, in that finish */
    Theme theme;
    Cutback cutback;
    CellSize cell;
    double dot_stretch;  /* the share by which a dot is taller than it is wide */
    bool has_unicode;    /* for names; symbols follow `has_symbols` */
    bool has_symbols;    /* arrows, blocks and box lines can be used */
    bool has_palette;    /* 256 colours rather than 8 */
    bool paints_paper;   /* the theme is at odds with the terminal's own background */
    bool reduces_motion; /* no particles, and no decoration that moves */
} Look;

/* The names that flags and the settings file use, indexed by value. */
extern const char *const GLYPH_SET_NAMES[GLYPHS_COUNT];
extern const char *const THEME_NAMES[THEME_COUNT];

/* The best look for `display`, given the player's preferences and the state of the link. */
Look look_choose(const Display *display, GlyphSet glyphs, Theme theme, Cutback cutback);

/* The preference that names what `look` shows. */
GlyphSet look_glyph_set(const Look *look);

/* The next preference after `glyphs` that `display` offers in `theme`, coming round at the end. */
GlyphSet look_next_glyph_set(const Display *display, GlyphSet glyphs, Theme theme);

#endif
