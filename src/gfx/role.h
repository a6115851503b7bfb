/* Colour roles. Drawing code names what a thing is, and the role says how that looks in each
 * theme. The roles here are common to every screen; a game defines its own beside its view. */
#ifndef SWERVE_GFX_ROLE_H
#define SWERVE_GFX_ROLE_H

#include <stdint.h>

#include "gfx/look.h"

/* An index into the terminal's palette, or COLOUR_DEFAULT. */
typedef int16_t Colour;
enum {
    COLOUR_DEFAULT = -1,
    COLOUR_BLACK = 16, /* these two are in the cube of 256 colours, which no scheme changes */
    COLOUR_WHITE = 231,
};

/* The colours that every colour terminal has. The values are their palette indices. */
typedef enum {
    HUE_PLAIN, /* the terminal's own text colour */
    HUE_RED,
    HUE_GREEN,
    HUE_YELLOW,
    HUE_BLUE,
    HUE_MAGENTA,
    HUE_CYAN,
} Hue;

/* Stands in for brightness where there are only eight colours, or none. */
typedef enum {
    WEIGHT_NORMAL,
    WEIGHT_BOLD,
    WEIGHT_FAINT,  /* dim dots and text; solids become a light shade */
    WEIGHT_SUBTLE, /* like faint, but solids are left out: for tints and backdrops */
} Weight;

typedef struct {
    uint8_t dark;  /* of the 256 colours, on a dark background; 0 for the terminal's own */
    uint8_t light; /* the same on a light background */
    Hue hue;
    Weight weight;
    char fill; /* what a solid is made of in ASCII */
} Role;

/* Initialises a role that is only a colour behind the play, and is left out without a palette. */
/* clang-format off */
#define BACKDROP(dark, light) {dark, light, HUE_PLAIN, WEIGHT_SUBTLE, ' '}
/* clang-format on */

extern const Role ROLE_TEXT;
extern const Role ROLE_MUTED;  /* secondary text */
extern const Role ROLE_FAINT;  /* rules, guides and what is past */
extern const Role ROLE_PANEL;  /* the paper of bars and cards */
extern const Role ROLE_ACCENT; /* keys, selections and the path */
extern const Role ROLE_PLAYER; /* what the player steers */
extern const Role ROLE_GOOD;   /* goals and success */
extern const Role ROLE_DANGER; /* what kills, and failure */
extern const Role ROLE_PRIZE;  /* stars, gems and records */

/* The colour of `role` under `look`; COLOUR_DEFAULT for the terminal's own text colour. */
Colour role_colour(const Role *role, const Look *look);

/* How much it draws the eye: 0 for a backdrop or NULL, and up to 4 for what is bold. */
int role_prominence(const Role *role);

#endif
