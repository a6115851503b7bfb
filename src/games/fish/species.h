/* What each kind of fish looks like. Points are in radii, for a fish that faces east. */
#ifndef SWERVE_GAMES_FISH_SPECIES_H
#define SWERVE_GAMES_FISH_SPECIES_H

#include "core/vector.h"
#include "gfx/role.h"

enum {
    OUTLINE_MAX = 40
};

typedef struct {
    const Vector *points;
    size_t count; /* up to OUTLINE_MAX */
} Outline;

typedef enum {
    BUILD_DOTTED,
    BUILD_HOLLOW,
    BUILD_SOLID,
} Build;

/* A fish in one row of text: a left end, a character that repeats, and a right end. */
typedef struct {
    char left[3];
    char middle;
    char right[3];
} Lettering;

typedef struct {
    const Role *role;
    const Role *fin_role;
    Build build;
    Outline body;
    Outline fins;  /* behind the body; may be empty */
    Outline gills; /* pairs of points, each a line on a large fish */
    Vector eye;
    Lettering eastward;
    Lettering westward;
} Species;

/* They differ in outline and in build, and so need no colour to be told apart. */
extern const Species SPECIES_PREY;
extern const Species SPECIES_EQUAL;
extern const Species SPECIES_SHARK;
extern const Species SPECIES_PLAYER;

#endif
