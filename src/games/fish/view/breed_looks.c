#include "games/fish/view/species.h"

/* What stings is violet, what kills is red, and what pays a bonus is green. */
static const Role ROLE_STING = {171, 92, HUE_MAGENTA, WEIGHT_BOLD, 'X'};
static const Role ROLE_BARB = {219, 54, HUE_MAGENTA, WEIGHT_BOLD, 'Z'};
static const Role ROLE_BONUS = {120, 22, HUE_GREEN, WEIGHT_BOLD, '$'};
static const Role ROLE_SWORDFISH = {205, 162, HUE_RED, WEIGHT_BOLD, 'X'};
static const Role ROLE_ORCA = {196, 52, HUE_RED, WEIGHT_BOLD, 'X'};
static const Role ROLE_WHALE = {174, 131, HUE_RED, WEIGHT_BOLD, 'X'};
static const Role ROLE_DARK_FIN = {125, 89, HUE_RED, WEIGHT_BOLD, 'x'};

static const Vector BELL[] = {
    {1.1, 0.1}, {1, -0.45}, {0.6, -0.88}, {0, -1.02}, {-0.6, -0.88}, {-1, -0.45}, {-1.1, 0.1},
};

/* Three bolts of lightning. */
static const Vector TENTACLES[] = {
    {0.7, 0.1},   {1, 0.6},    {1, 0.6},    {0.7, 0.9},   {0.7, 0.9},   {1, 1.5},
    {-0.1, 0.1},  {0.15, 0.7}, {0.15, 0.7}, {-0.15, 1.1}, {-0.15, 1.1}, {0.1, 1.8},
    {-0.95, 0.1}, {-0.7, 0.6}, {-0.7, 0.6}, {-1, 0.9},    {-1, 0.9},    {-0.75, 1.5},
};

static const Vector NEEDLE[] = {
    {1.6, 0},  {0.8, -0.4}, {-0.1, -0.4}, {-0.7, -0.9}, {-0.6, -0.2}, {-1.1, -0.1}, {-1.8, -0.7},
    {-1.4, 0}, {-1.8, 0.7}, {-1.1, 0.1},  {-0.6, 0.2},  {-0.7, 0.9},  {-0.1, 0.4},  {0.8, 0.4},
};

static const Vector BALL[] = {
    {1, 0},      {0.8, -0.6}, {0.3, -0.92}, {-0.3, -0.92}, {-0.8, -0.6}, {-1, -0.12}, {-1.5, -0.5},
    {-1.5, 0.5}, {-1, 0.12},  {-0.8, 0.6},  {-0.3, 0.92},  {0.3, 0.92},  {0.8, 0.6},
};

static const Vector SPIKES[] = {
    {0.9, 0},     {1.7, 0},    {0.6, -0.6}, {1.2, -1.2}, {0, -0.9}, {0, -1.7},  {-0.6, -0.6},
    {-1.1, -1.2}, {-0.6, 0.6}, {-1.1, 1.2}, {0, 0.9},    {0, 1.7},  {0.6, 0.6}, {1.2, 1.2},
};

static const Vector LANCE[] = {
    {1.95, -0.12}, {0.95, -0.22}, {0.55, -0.48}, {0, -0.55},   {-0.6, -0.4}, {-1.14, -0.1},
    {-1.14, 0.1},  {-0.6, 0.42},  {0, 0.58},     {0.55, 0.48}, {0.95, 0.1},  {1.95, 0.04},
};

static const Vector SAIL[] = {
    {0.5, -0.45}, {0.2, -1.1},  {-0.3, -1},    {-0.8, -0.3}, {-1.08, -0.12}, {-1.65, -0.9},
    {-1.4, 0},    {-1.65, 0.9}, {-1.08, 0.12}, {-0.2, 0.4},  {-0.35, 1},     {0.25, 0.5},
};

static const Vector BLUNT[] = {
    {1.25, -0.1},   {1.15, -0.5},  {0.75, -0.72}, {0.1, -0.76}, {-0.5, -0.58},
    {-1.14, -0.16}, {-1.14, 0.14}, {-0.5, 0.55},  {0.1, 0.76},  {0.7, 0.72},
    {1.15, 0.5},    {0.4, 0.26},   {1.22, 0.1},
};

static const Vector GRIN[] = {{1.2, 0.05}, {1, 0.25}, {1.12, 0.52}, {0.3, 0.35}, {0.3, 0.15}};

static const Vector TALL_FIN[] = {
    {0.25, -0.7}, {-0.15, -1.6}, {-0.3, -1.6},  {-0.4, -0.5}, {-1.08, -0.16}, {-1.7, -0.55},
    {-1.5, 0},    {-1.7, 0.55},  {-1.08, 0.14}, {-0.2, 0.5},  {-0.3, 1.15},   {0.3, 0.7},
};

static const Vector FLUKES[] = {
    {-1, -0.2},    {-1.2, -0.6}, {-1.1, -0.95}, {-1.4, -0.7}, {-1.75, -0.7},
    {-1.5, -0.35}, {-1.1, 0.14}, {-0.1, 0.5},   {-0.35, 1},   {0.3, 0.7},
};

/* clang-format off */
static const Cartoon JELLYFISH_CARTOONS[] = {
    {4.4, {"/#\\",
           "ZZZ"}},
    {7, {" .###. ",
         "/#####\\",
         " Z Z Z "}},
    {11, {"  .###.  ",
          "/#######\\",
          " Z  Z  Z ",
          " Z  Z  Z "}},
    {0, {NULL}},
};

static const Cartoon DARTER_CARTOONS[] = {{3, {">#>"}}, {9.5, {">>-##o>"}}, {0, {NULL}}};
static const Cartoon PUFFER_CARTOONS[] = {{3, {"(#)"}}, {9.5, {">(##o)"}}, {0, {NULL}}};

static const Cartoon SWOLLEN_CARTOONS[] = {
    {3, {"*#*"}},
    {9.5, {" \\ | / ",
           ">(##o)-",
           " / | \\ "}},
    {0, {NULL}},
};

static const Cartoon SWORDFISH_CARTOONS[] = {
    {8, {"}<###o>=="}},
    {14, {"\\   /|||\\      ",
          " }=<#####o>====",
          "/     |/       "}},
    {0, {NULL}},
};

static const Cartoon NO_CARTOONS[] = {{0, {NULL}}};
/* clang-format on */

static const Species JELLYFISH = {
    .role = &ROLE_STING,
    .fin_role = &ROLE_BARB,
    .build = BUILD_PAINTED,
    .body = OUTLINE(BELL),
    .spines = OUTLINE(TENTACLES),
    .cartoons = JELLYFISH_CARTOONS,
    .skin = 'X',
};

static const Species DARTER = {
    .role = &ROLE_BONUS,
    .build = BUILD_DOTTED,
    .body = OUTLINE(NEEDLE),
    .eye = {0.8, -0.1},
    .cartoons = DARTER_CARTOONS,
    .skin = '$',
};

static const Species PUFFER = {
    .role = &ROLE_BONUS,
    .build = BUILD_DOTTED,
    .body = OUTLINE(BALL),
    .eye = {0.45, -0.25},
    .cartoons = PUFFER_CARTOONS,
    .skin = '$',
};

static const Species SWOLLEN_PUFFER = {
    .role = &ROLE_STING,
    .fin_role = &ROLE_BARB,
    .build = BUILD_PAINTED,
    .body = OUTLINE(BALL),
    .spines = OUTLINE(SPIKES),
    .eye = {0.45, -0.25},
    .cartoons = SWOLLEN_CARTOONS,
    .skin = 'X',
};

static const Species SWORDFISH = {
    .role = &ROLE_SWORDFISH,
    .fin_role = &ROLE_DARK_FIN,
    .build = BUILD_PAINTED,
    .body = OUTLINE(LANCE),
    .fins = OUTLINE(SAIL),
    .eye = {0.5, -0.14},
    .cartoons = SWORDFISH_CARTOONS,
    .skin = 'X',
};

static const Species ORCA = {
    .role = &ROLE_ORCA,
    .fin_role = &ROLE_DARK_FIN,
    .build = BUILD_PAINTED,
    .body = OUTLINE(BLUNT),
    .fins = OUTLINE(TALL_FIN),
    .teeth = OUTLINE(GRIN),
    .eye = {0.6, -0.3},
    .cartoons = NO_CARTOONS,
};

static const Species WHALE = {
    .role = &ROLE_WHALE,
    .fin_role = &ROLE_DARK_FIN,
    .build = BUILD_PAINTED,
    .body = OUTLINE(BLUNT),
    .fins = OUTLINE(FLUKES),
    .teeth = OUTLINE(GRIN),
    .eye = {0.3, -0.1},
    .cartoons = NO_CARTOONS,
};

static const struct {
    const Species *species;
    const char *introduction;
} BREEDS[BREED_COUNT] = {
    [BREED_COMMON] = {&SPECIES_PREY, NULL},
    [BREED_SARDINE] = {&SPECIES_PREY, "sardines"},
    [BREED_JELLYFISH] = {&JELLYFISH, "jellyfish: it stings"},
    [BREED_DARTER] = {&DARTER, "darter: triple points"},
    [BREED_SWORDFISH] = {&SWORDFISH, "swordfish: keep clear"},
    [BREED_PUFFER] = {&PUFFER, "puffer: eat it from behind"},
    [BREED_ORCA] = {&ORCA, "orca: it hunts you"},
    [BREED_WHALE] = {&WHALE, "whale: keep clear"},
};

const Species *breed_species(const Pond *pond, const Fish *fish)
{
    const Species *const own = BREEDS[fish->breed].species;
    const Relation relation = pond_relation(pond, fish);
    const bool looks_deadly = own->build == BUILD_PAINTED;
    if (relation == RELATION_STINGER) {
        return fish->swell_ticks > 0 ? &SWOLLEN_PUFFER : own;
    }
    if (relation == RELATION_THREAT) {
        return looks_deadly ? own : &SPECIES_SHARK;
    }
    if (relation == RELATION_EQUAL) {
        return &SPECIES_EQUAL;
    }
    return looks_deadly ? &SPECIES_PREY : own;
}

const char *breed_introduction(Breed breed)
{
    return BREEDS[breed].introduction;
}
