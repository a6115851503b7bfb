/* What each kind of fish looks like. Points are in radii, for a fish that faces east. */
#ifndef SWERVE_GAMES_FISH_VIEW_SPECIES_H
#define SWERVE_GAMES_FISH_VIEW_SPECIES_H

#include "base/memory.h"
#include "games/fish/pond.h"

enum {
    OUTLINE_MAX = 24,
    CARTOON_ROWS_MAX = 7,
    MINIATURE_ROWS = 5,
    MINIATURE_WIDTH_MAX = 18,
};

typedef struct {
    const Vector *points;
    size_t count; /* up to OUTLINE_MAX */
} Outline;

/* clang-format off */
#define OUTLINE(points) {points, COUNT_OF(points)}
/* clang-format on */

typedef enum {
    BUILD_DOTTED,  /* food */
    BUILD_HOLLOW,  /* an equal */
    BUILD_SOLID,   /* the player */
    BUILD_PAINTED, /* danger: solid where colour can tell it from the player, or else outlined */
} Build;

/* A fish in ASCII. In its rows, which are of equal length, '#' is skin and 'o' the eye. */
typedef struct {
    double radius_limit; /* in dots: it serves for any fish under this */
    const char *rows[CARTOON_ROWS_MAX];
} Cartoon;

typedef struct {
    const char *name; /* of a rank; otherwise NULL */
    const Role *role;
    const Role *fin_role;
    Outline body;
    Outline fins;            /* behind the body; may be empty */
    Outline teeth;           /* likewise */
    Outline markings;        /* on the body, in the fins' colour; may be empty */
    Outline gills;           /* pairs of points, each a line on a large fish */
    Outline spines;          /* the same, at any size */
    Vector eye;              /* zero for none */
    const Cartoon *cartoons; /* from the smallest, up to one with no rows */
    Build build;
    bool has_coats; /* `role` is the first of FISH_COATS */
    char skin;      /* what a cartoon shows for '#' */

    /* The player where a shape would be a blot, in half cells: '#' is skin and '+' is fin. */
    const char *miniature[MINIATURE_ROWS];
} Species;

/* They differ in outline or in build, and so need no colour to be told apart. */
extern const Species SPECIES_PREY;
extern const Species SPECIES_EQUAL;
extern const Species SPECIES_SHARK;

/* rank_looks.c: the player, which is another creature at each rank. */
extern const Species SPECIES_OF_RANK[FISH_RANKS];

/* breed_looks.c: what the breeds look like, and what they are called when first met. */

/* How one of the other fish looks just now. A threat that has shrunk looks like any prey. */
const Species *breed_species(const Pond *pond, const Fish *fish);

/* A few words on any breed but the common one. */
const char *breed_introduction(Breed breed);

/* figure.c: one fish at any size: a shape when it is large, and a sprite or letters when it is
 * small. */

/* Draws `fish` in the camera's units, within FISH_REACH radii of its centre or a few dots. A dead
 * one floats belly up. */
void fish_draw_figure(Canvas *canvas, const Fish *fish, const Species *species, bool is_dead);

#endif
