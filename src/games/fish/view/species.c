#include "games/fish/view/species.h"

#include "base/memory.h"

static const Role ROLE_PREY = {87, 24, HUE_CYAN, WEIGHT_NORMAL, '='};
static const Role ROLE_EQUAL = {250, 242, HUE_PLAIN, WEIGHT_NORMAL, '-'};
static const Role SHARK_COATS[FISH_COATS] = {
    {203, 196, HUE_RED, WEIGHT_BOLD, 'X'},
    {217, 88, HUE_RED, WEIGHT_BOLD, 'X'},
    {161, 204, HUE_RED, WEIGHT_BOLD, 'X'},
};
static const Role ROLE_SHARK_FIN = {160, 124, HUE_RED, WEIGHT_BOLD, 'x'};
static const Role ROLE_GOLD = {220, 214, HUE_YELLOW, WEIGHT_BOLD, '@'};
static const Role ROLE_FIN = {208, 166, HUE_YELLOW, WEIGHT_BOLD, '%'};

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

static const Vector PLUMP[] = {
    {1.1, 0},       {1.03, -0.3}, {0.82, -0.57}, {0.5, -0.75},  {0.1, -0.8}, {-0.3, -0.7},
    {-0.65, -0.48}, {-1, -0.16},  {-1, 0.16},    {-0.65, 0.48}, {-0.3, 0.7}, {0.1, 0.8},
    {0.5, 0.75},    {0.82, 0.57}, {1, 0.38},     {0.68, 0.18},
};

static const Vector PLUMP_FINS[] = {
    {0.5, -0.7},   {0.1, -1.02},   {-0.55, -1.1}, {-0.5, -0.4},  {-0.9, -0.16},
    {-1.3, -0.58}, {-1.75, -0.74}, {-1.5, 0},     {-1.75, 0.74}, {-1.3, 0.58},
    {-0.9, 0.16},  {-0.4, 0.4},    {-0.5, 1},     {0.1, 0.7},
};

static const Vector PLUMP_GILLS[] = {
    {0.2, -0.42},
    {0.06, 0},
    {0.06, 0},
    {0.2, 0.42},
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

static const Cartoon PLUMP_CARTOONS[] = {
    {4.4, {"><#o>"}},
    {6.5, {"><###o>"}},
    {9.5, {"|\\  _/\\__  ",
           "| >#####o#>",
           "|/  `----' "}},
    {14, {"      _/|__     ",
          "|\\  /#######\\   ",
          "| ><#######o##> ",
          "|/  \\#######/   ",
          "      `\\|''     "}},
    {0, {NULL}},
};
/* clang-format on */

const Species SPECIES_PREY = {
    .role = &ROLE_PREY,
    .build = BUILD_DOTTED,
    .body = {SLIM, COUNT_OF(SLIM)},
    .eye = {0.6, -0.15},
    .cartoons = SLIM_CARTOONS,
    .skin = '(',
};

const Species SPECIES_EQUAL = {
    .role = &ROLE_EQUAL,
    .build = BUILD_HOLLOW,
    .body = {SLIM, COUNT_OF(SLIM)},
    .eye = {0.6, -0.1},
    .cartoons = SLIM_CARTOONS,
    .skin = ' ',
};

const Species SPECIES_SHARK = {
    .role = SHARK_COATS,
    .has_coats = true,
    .fin_role = &ROLE_SHARK_FIN,
    .build = BUILD_PAINTED,
    .body = {SHARK, COUNT_OF(SHARK)},
    .fins = {SHARK_FINS, COUNT_OF(SHARK_FINS)},
    .teeth = {SHARK_TEETH, COUNT_OF(SHARK_TEETH)},
    .gills = {SHARK_GILLS, COUNT_OF(SHARK_GILLS)},
    .eye = {0.55, -0.34},
    .cartoons = SHARK_CARTOONS,
    .skin = 'X',
};

const Species SPECIES_PLAYER = {
    .role = &ROLE_GOLD,
    .fin_role = &ROLE_FIN,
    .build = BUILD_SOLID,
    .body = {PLUMP, COUNT_OF(PLUMP)},
    .fins = {PLUMP_FINS, COUNT_OF(PLUMP_FINS)},
    .gills = {PLUMP_GILLS, COUNT_OF(PLUMP_GILLS)},
    .eye = {0.55, -0.26},
    .cartoons = PLUMP_CARTOONS,
    .skin = '(',
};
