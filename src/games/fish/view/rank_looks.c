#include "games/fish/view/species.h"

/* Every rank is some shade of gold, which nothing else in the pond is. Each has its skin, and then
 * its fins and markings. */
/* clang-format off */
#define GOLDS(dark_skin, light_skin, dark_fin, light_fin) \
    {{dark_skin, light_skin, HUE_YELLOW, WEIGHT_BOLD, '@'}, \
     {dark_fin, light_fin, HUE_YELLOW, WEIGHT_BOLD, '%'}}
/* clang-format on */

static const Role FRY_GOLDS[] = GOLDS(220, 214, 208, 166);
static const Role MINNOW_GOLDS[] = GOLDS(229, 220, 178, 130);
static const Role PERCH_GOLDS[] = GOLDS(226, 220, 172, 94);
static const Role BASS_GOLDS[] = GOLDS(185, 178, 106, 58);
static const Role PIKE_GOLDS[] = GOLDS(184, 142, 172, 94);
static const Role TUNA_GOLDS[] = GOLDS(221, 220, 33, 19);
static const Role STURGEON_GOLDS[] = GOLDS(178, 136, 230, 58);
static const Role LEVIATHAN_GOLDS[] = GOLDS(220, 214, 43, 23);

/* Mostly head, with small round fins. */
static const Vector FRY[] = {
    {1.05, 0},     {0.92, -0.45}, {0.55, -0.76}, {0.1, -0.82}, {-0.35, -0.64},
    {-0.7, -0.34}, {-1.1, -0.14}, {-1.1, 0.14},  {-0.7, 0.34}, {-0.35, 0.64},
    {0.1, 0.82},   {0.55, 0.76},  {0.92, 0.45},
};

static const Vector FRY_FINS[] = {
    {0.1, -0.75},   {-0.3, -0.98},  {-0.65, -0.78}, {-0.6, -0.3},  {-1, -0.12},
    {-1.35, -0.52}, {-1.66, -0.56}, {-1.6, 0},      {-1.66, 0.56}, {-1.35, 0.52},
    {-1, 0.12},     {-0.5, 0.3},    {-0.5, 0.88},   {-0.1, 0.75},
};

/* Slim, with a stripe along its side and a forked tail. */
static const Vector MINNOW[] = {
    {1.3, 0},      {0.95, -0.4}, {0.4, -0.6},  {-0.2, -0.58}, {-0.7, -0.38}, {-1.15, -0.16},
    {-1.15, 0.16}, {-0.7, 0.38}, {-0.2, 0.58}, {0.4, 0.6},    {0.95, 0.4},
};

static const Vector MINNOW_FINS[] = {
    {0.4, -0.5},   {0.1, -0.95}, {-0.4, -0.85}, {-0.45, -0.4}, {-1.05, -0.14},
    {-1.8, -0.75}, {-1.45, 0},   {-1.8, 0.75},  {-1.05, 0.14}, {-0.2, 0.4},
    {-0.25, 0.9},  {0.1, 0.9},   {0.4, 0.5},
};

static const Vector MINNOW_STRIPE[] = {{0.35, -0.02}, {-1.15, -0.1}, {-1.15, 0.16}, {0.35, 0.24}};

/* Humped and barred, under a spiny fin. */
static const Vector PERCH[] = {
    {1.2, 0.15},   {0.9, -0.35}, {0.45, -0.74}, {0, -0.85},  {-0.5, -0.68}, {-1.05, -0.18},
    {-1.05, 0.18}, {-0.55, 0.6}, {0, 0.8},      {0.55, 0.7}, {0.95, 0.45},
};

static const Vector PERCH_FINS[] = {
    {0.5, -0.65},  {0.3, -1.35},   {0.1, -1},   {-0.15, -1.35}, {-0.3, -0.98},
    {-0.62, -1.2}, {-0.65, -0.45}, {-1, -0.16}, {-1.65, -0.65}, {-1.48, 0},
    {-1.65, 0.65}, {-1, 0.16},     {-0.3, 0.5}, {-0.3, 1.15},   {0.25, 0.7},
};

static const Vector PERCH_BARS[] = {
    {0.22, -0.82}, {0.16, 0.45},  {-0.04, 0.45}, {-0.06, -0.86}, {-0.34, -0.76},
    {-0.38, 0.35}, {-0.58, 0.35}, {-0.62, -0.6}, {-0.5, -0.72},  {0, -0.9},
};

/* Stout and large in the mouth, with two fins on its back and a square tail. */
static const Vector BASS[] = {
    {1.15, -0.25}, {0.8, -0.55}, {0.25, -0.74}, {-0.35, -0.68}, {-0.8, -0.42}, {-1.15, -0.26},
    {-1.15, 0.26}, {-0.7, 0.55}, {-0.1, 0.8},   {0.55, 0.78},   {1.3, 0.42},   {0.45, 0.15},
};

static const Vector BASS_FINS[] = {
    {0.45, -0.6},  {0.2, -1.05},  {-0.2, -0.7}, {-0.45, -1.1}, {-0.85, -0.95},
    {-0.8, -0.35}, {-1.1, -0.24}, {-1.7, -0.6}, {-1.7, 0.6},   {-1.1, 0.24},
    {-0.75, 0.45}, {-0.75, 1},    {-0.25, 0.7},
};

static const Vector BASS_BAND[] = {
    {0.1, 0},   {-0.15, -0.26}, {-0.4, -0.08}, {-0.65, -0.24},
    {-1.15, 0}, {-0.65, 0.24},  {-0.4, 0.08},  {-0.15, 0.26},
};

/* Long, with a duck's bill, and its fins set far back. */
static const Vector PIKE[] = {
    {1.8, -0.08}, {1.25, -0.26}, {0.85, -0.58}, {0, -0.64},   {-0.7, -0.52}, {-1.4, -0.16},
    {-1.4, 0.16}, {-0.7, 0.52},  {0, 0.64},     {0.85, 0.58}, {1.8, 0.34},   {1, 0.14},
};

static const Vector PIKE_FINS[] = {
    {-0.55, -0.5}, {-0.9, -0.98}, {-1.14, -0.85}, {-1.1, -0.25}, {-1.35, -0.14}, {-1.85, -0.55},
    {-1.68, 0},    {-1.85, 0.55}, {-1.35, 0.14},  {-1.1, 0.25},  {-1.14, 0.85},  {-0.9, 0.98},
    {-0.55, 0.5},  {0.05, 0.55},  {0, 0.9},       {0.4, 0.5},
};

/* A torpedo with a blue back, sickle fins and a crescent tail. */
static const Vector TUNA[] = {
    {1.35, 0.05}, {0.95, -0.38}, {0.45, -0.66}, {0, -0.72},  {-0.55, -0.52}, {-1.25, -0.1},
    {-1.25, 0.1}, {-0.55, 0.54}, {0, 0.75},     {0.5, 0.68}, {1, 0.4},
};

static const Vector TUNA_FINS[] = {
    {0.25, -0.65}, {-0.1, -1.05}, {-0.6, -1.3}, {-0.3, -0.5}, {-1.14, -0.1},
    {-1.35, -0.6}, {-1.68, -1},   {-1.5, 0},    {-1.68, 1},   {-1.35, 0.6},
    {-1.14, 0.1},  {-0.3, 0.5},   {-0.6, 1.25}, {0.15, 0.7},
};

static const Vector TUNA_BACK[] = {
    {0.85, -0.46},  {0.45, -0.68}, {0, -0.74},    {-0.55, -0.54},
    {-1.25, -0.12}, {-1.25, 0},    {-0.3, -0.14}, {0.3, -0.26},
};

/* Flat below, with a turned-up snout, whiskers, and rows of bony plates. */
static const Vector STURGEON[] = {
    {1.8, -0.2},  {1.1, -0.2},  {0.6, -0.52}, {0.1, -0.64}, {-0.5, -0.52}, {-1.3, -0.1},
    {-1.3, 0.18}, {-0.6, 0.52}, {0.1, 0.62},  {0.8, 0.52},  {1.35, 0.2},
};

static const Vector STURGEON_FINS[] = {
    {0.7, -0.4},    {0.45, -0.92}, {0.25, -0.58}, {0, -1},      {-0.2, -0.58}, {-0.45, -0.9},
    {-0.62, -0.45}, {-0.88, -0.7}, {-1, -0.2},    {-1.2, -0.1}, {-1.8, -0.75}, {-1.52, 0.05},
    {-1.65, 0.5},   {-1.2, 0.18},  {0.1, 0.55},   {-0.1, 1},    {0.55, 0.5},   {1.05, 0.3},
    {1.1, 0.7},     {1.25, 0.7},   {1.25, 0.1},
};

static const Vector STURGEON_PLATES[] = {
    {0.4, 0.1},   {0.2, -0.1},  {0, 0.08},   {-0.2, -0.1}, {-0.4, 0.08}, {-0.6, -0.1},
    {-0.85, 0.1}, {-0.6, 0.26}, {-0.4, 0.1}, {-0.2, 0.28}, {0, 0.1},     {0.2, 0.28},
};

/* A sea dragon: horned and crested, with a coil in its tail. */
static const Vector LEVIATHAN[] = {
    {1.55, -0.3}, {1.4, -0.5},   {1, -0.52},    {0.65, -0.8},   {0.1, -0.82},
    {-0.4, -0.5}, {-0.7, -0.05}, {-0.95, 0.15}, {-1.14, -0.05}, {-1.25, -0.45},
    {-1.5, -0.4}, {-1.45, 0.2},  {-1.14, 0.65}, {-0.6, 0.78},   {0.1, 0.72},
    {0.7, 0.55},  {1.4, 0.42},   {1.45, 0.22},  {0.65, 0.08},   {1.5, -0.1},
};

static const Vector LEVIATHAN_FINS[] = {
    {0.8, -0.65},  {0.4, -1.5},    {0.3, -0.9},    {-0.2, -1.35},  {-0.15, -0.75},
    {-0.7, -0.95}, {-0.45, -0.4},  {-0.5, 0.3},    {-1.2, 0.3},    {-1.25, -0.4},
    {-1.05, -1},   {-1.35, -0.75}, {-1.68, -0.95}, {-1.48, -0.35}, {-1.2, 0.45},
    {-0.1, 0.6},   {-0.45, 1.3},   {0.15, 1.1},    {0.5, 0.5},
};

/* clang-format off */
static const Cartoon FRY_CARTOONS[] = {
    {4.4, {"~(o)"}},
    {6.5, {"~=(##o)"}},
    {10, {"    .---. ",
          "(>=(###o#)",
          "    `---' "}},
    {0, {NULL}},
};

static const Cartoon MINNOW_CARTOONS[] = {
    {6, {"><##o>"}},
    {11, {"\\  __/|___  ",
          " >=######o#>",
          "/  `--\\|--' "}},
    {0, {NULL}},
};

static const Cartoon PERCH_CARTOONS[] = {
    {6.5, {" ^^^  ",
           ">###o>"}},
    {12, {"    /\\/\\/\\  ",
          "|\\ /#|#|##\\ ",
          "| >##|#|#o#>",
          "|/ `--\\/--' "}},
    {0, {NULL}},
};

static const Cartoon BASS_CARTOONS[] = {
    {7, {"|>###o<"}},
    {13, {"    _n_/\\__  ",
          "|\\_/######o#\\",
          "|  ########< ",
          "|/ \\########/",
          "    `U-----' "}},
    {0, {NULL}},
};

static const Cartoon PIKE_CARTOONS[] = {
    {7.5, {">=####o=="}},
    {14, {"\\  /|________     ",
          " >=#########o#====",
          "/  \\|-----v--'    "}},
    {0, {NULL}},
};

static const Cartoon TUNA_CARTOONS[] = {
    {8, {")-<###o>"}},
    {15, {"\\      \\`.__    ",
          " \\  .^^#####`.  ",
          "  )=#########o#>",
          " /  `vv#####.'  ",
          "/      /.'      "}},
    {0, {NULL}},
};

static const Cartoon STURGEON_CARTOONS[] = {
    {8, {"\\ ^^^^   ",
         " >####o_/"}},
    {16, {"\\\\    /\\/\\/\\/\\      ",
          " \\\\_/##########`-._/",
          "  >##<>#<>#<>##o##/ ",
          " /  `--------\\/-||  "}},
    {0, {NULL}},
};

static const Cartoon LEVIATHAN_CARTOONS[] = {
    {8, {"V  \\\\\\_ ",
         "\\_####o<"}},
    {16, {"\\|/    \\ \\ \\\\     ",
          " #\\   /#######`--.",
          " ##\\_/######o####/",
          " \\###########<    ",
          "  `----//-----`--'"}},
    {0, {NULL}},
};

#define PLAYER_SPECIES(title, rank) \
    .name = (title), .role = &rank##_GOLDS[0], .fin_role = &rank##_GOLDS[1], \
    .build = BUILD_SOLID, .body = OUTLINE(rank), .fins = OUTLINE(rank##_FINS), \
    .cartoons = rank##_CARTOONS, .skin = '('

const Species SPECIES_OF_RANK[FISH_RANKS] = {
    {PLAYER_SPECIES("Fry", FRY), .eye = {0.5, -0.2},
     .miniature = {"+    ++####   ",
                   "++   ######## ",
                   " ++###########",
                   "++   ######## ",
                   "+      ####   "}},
    {PLAYER_SPECIES("Minnow", MINNOW), .markings = OUTLINE(MINNOW_STRIPE), .eye = {0.7, -0.14},
     .miniature = {"+     ++      ",
                   "++  ########  ",
                   " ++++++++#####",
                   "++  ########  ",
                   "+     +       "}},
    {PLAYER_SPECIES("Perch", PERCH), .markings = OUTLINE(PERCH_BARS), .eye = {0.66, -0.12},
     .miniature = {"    + + +     ",
                   "+  ##+#+###   ",
                   "++###+#+##### ",
                   "++###+#+######",
                   "+   #######   "}},
    {PLAYER_SPECIES("Bass", BASS), .markings = OUTLINE(BASS_BAND), .eye = {0.55, -0.3},
     .miniature = {"    ++ ++     ",
                   "++ ########## ",
                   "+++########   ",
                   "++ ###########",
                   "     ######   "}},
    {PLAYER_SPECIES("Pike", PIKE), .eye = {0.65, -0.2},
     .miniature = {"    ++            ",
                   "++ ##########     ",
                   " ++###############",
                   "++ ############   ",
                   "    ++            "}},
    {PLAYER_SPECIES("Tuna", TUNA), .markings = OUTLINE(TUNA_BACK), .eye = {0.78, -0.06},
     .miniature = {"+     ++        ",
                   " +  ++++++++#   ",
                   " +++############",
                   " +  #########   ",
                   "+     ++        "}},
    {PLAYER_SPECIES("Sturgeon", STURGEON), .markings = OUTLINE(STURGEON_PLATES), .eye = {0.8, -0.04},
     .miniature = {"+    + + + +      ",
                   " +  #########    #",
                   " ++############## ",
                   " +  ###########   ",
                   "         +    +   "}},
    {PLAYER_SPECIES("Leviathan", LEVIATHAN), .eye = {0.6, -0.36},
     .miniature = {"+ +   + + +       ",
                   " #   ############ ",
                   " ## #########     ",
                   "  ############### ",
                   "       ++         "}},
};
/* clang-format on */
