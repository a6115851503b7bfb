/* How a picture is to be shown: which glyphs, which colours, and how much decoration. */
#ifndef SWERVE_GFX_LOOK_H
#define SWERVE_GFX_LOOK_H

#include <stdbool.h>

typedef enum {
    GLYPHS_AUTO, /* a preference only: a Look never holds it */
    GLYPHS_BRAILLE,
    GLYPHS_BLOCKS,
    GLYPHS_ASCII,
    GLYPHS_COUNT,
} GlyphSet;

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
    CUTBACK_PARTICLES, /* and other small motion */
    CUTBACK_SCENERY,
    CUTBACK_COLOURS,
} Cutback;

/* The pieces of a mosaic that a terminal draws itself, whatever its font. */
typedef enum {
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
    Theme theme;
    Cutback cutback;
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

#endif
