#include "games/fish/view/species.h"

static const Role ROLE_PREY = {87, 18, HUE_CYAN, WEIGHT_NORMAL, '='};
static const Role ROLE_EQUAL = {250, 242, HUE_PLAIN, WEIGHT_NORMAL, '-'};
static const Role SHARK_COATS[FISH_COATS] = {
    {203, 196, HUE_RED, WEIGHT_BOLD, 'X'},
    {217, 88, HUE_RED, WEIGHT_BOLD, 'X'},
    {161, 204, HUE_RED, WEIGHT_BOLD, 'X'},
};
static const Role ROLE_SHARK_FIN = {160, 124, HUE_RED, WEIGHT_BOLD, 'x'};

/* Each outline runs from the nose over the back. */
static const Vector SLIM[] = {
    {1.15, 0},     {0.85, -0.38}, {0.4, -0.6}, {-0.1, -0.62}, {-0.55, -0.42},
    {-0.95, -0.1}, {-1.7, -0.65}, {-1.45, 0},  {-1.7, 0.65},  {-0.95, 0.1},
    {-0.55, 0.42}, {-0.1, 0.62},  {0.4, 0.6},  {0.85, 0.38},
};

static const Vector SHARK[] = {
    {1.3, -0.2},   {1, -0.48},     {0.6, -0.66},  {0.1, -0.72}, {-0.4, -0.62},
    {-0.8, -0.42}, {-1.14, -0.16}, {-1.14, 0.16}, {-0.8, 0.42}, {-0.35, 0.62},
    {0.1, 0.74},   {0.6, 0.74},    {1.05, 0.58},  {0.32, 0.2},  {0.7, -0.06},
};

static const Vector SHARK_FINS[] = {
    {0.25, -0.65}, {-0.1, -1.05}, {-0.5, -1.25}, {-0.42, -0.5}, {-1.08, -0.16}, {-1.65, -0.85},
    {-1.45, 0},    {-1.62, 0.6},  {-1.08, 0.16}, {-0.33, 0.5},  {-0.5, 1.05},   {0.12, 0.7},
};

/* Along the upper jaw and out along the lower, and then back inside the body. */
static const Vector SHARK_TEETH[] = {
    {1.22, -0.2}, {1.12, 0.12}, {1, -0.1},    {0.9, 0.18},  {0.78, -0.04},
    {0.68, 0.2},  {0.58, 0.04}, {0.36, 0.2},  {0.62, 0.36}, {0.78, 0.26},
    {0.84, 0.46}, {0.98, 0.3},  {1.02, 0.58}, {0.2, 0.2},   {0.7, -0.2},
};

static const Vector SHARK_GILLS[] = {
    {0.1, -0.3}, {0.02, 0.25}, {-0.08, -0.26}, {-0.16, 0.22}, {-0.26, -0.22}, {-0.33, 0.18},
};

/* clang-format off */
static const Cartoon SLIM_CARTOONS[] = {
    {3.2, {"><>"}},
    {4.4, {"><#'>"}},
    {5.6, {"><##'>"}},
    {7, {"><####'>"}},
    {9.5, {"|\\ .-----. ",
           "| >#####o#>",
           "|/ `-----' "}},
    {13, {"      .----.    ",
          "|\\  .'######`-. ",
          "| ><########o##>",
          "|/  `.######.-' ",
          "      `----'    "}},
    {0, {NULL}},
};

static const Cartoon SHARK_CARTOONS[] = {
    {5.6, {"}=##o<"}},
    {7, {"\\  _|\\__ ",
         " }=###o#\\",
         "/   `-VVV"}},
    {10, {"\\    |\\____  ",
          " }=<######o#\\",
          "/    |/ `VVVV"}},
    {14, {"       |\\        ",
          "\\\\   __|#\\_____  ",
          " }#=<#####)))o##\\",
          "//  `####)))<VVVV",
          "      |/ `---^^^ "}},
    {19, {"          |\\            ",
          "\\\\        |#\\           ",
          " \\\\    .--'##`-------.  ",
          "  }#==<#######)))##o###\\",
          " //    `######)))#<VVVVV",
          "//       `|#/######\\^^^ ",
          "          |/  `------'  "}},
    {0, {NULL}},
};
/* clang-format on */

const Species SPECIES_PREY = {
    .role = &ROLE_PREY,
    .build = BUILD_DOTTED,
    .body = OUTLINE(SLIM),
    .eye = {0.6, -0.15},
    .cartoons = SLIM_CARTOONS,
    .skin = '(',
};

const Species SPECIES_EQUAL = {
    .role = &ROLE_EQUAL,
    .build = BUILD_HOLLOW,
    .body = OUTLINE(SLIM),
    .eye = {0.6, -0.1},
    .cartoons = SLIM_CARTOONS,
    .skin = ' ',
};

const Species SPECIES_SHARK = {
    .role = SHARK_COATS,
    .has_coats = true,
    .fin_role = &ROLE_SHARK_FIN,
    .build = BUILD_PAINTED,
    .body = OUTLINE(SHARK),
    .fins = OUTLINE(SHARK_FINS),
    .teeth = OUTLINE(SHARK_TEETH),
    .gills = OUTLINE(SHARK_GILLS),
    .eye = {0.55, -0.34},
    .cartoons = SHARK_CARTOONS,
    .skin = 'X',
};
