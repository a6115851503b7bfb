#include "games/arrow/generator/recipe.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/generator/layouts/layouts.h"

enum {
    NOUNS = 4,
    ADJECTIVES = 6,
    SHIFTS = 3,
    SHIFT_SIZE = 6,
    EXTRA_EVERY = 7, /* difficulties, for each feature beside the lead */
    EXTRAS_MAX = 4,
};

enum {
    PLAIN = 1 << FEATURE_PLAIN,
    PATROL = 1 << FEATURE_PATROL,
    GATE = 1 << FEATURE_GATE,
    DOOR = 1 << FEATURE_DOOR,
    ROTOR = 1 << FEATURE_ROTOR,
    ONEWAY = 1 << FEATURE_ONEWAY,
    ZONE = 1 << FEATURE_ZONE,
    PORTAL = 1 << FEATURE_PORTAL,
    NOCROSS = 1 << FEATURE_NOCROSS,
    COAST = 1 << FEATURE_COAST,
    FLOCK = 1 << FEATURE_FLOCK,
    ECHO = 1 << FEATURE_ECHO,

    TIMING = PATROL | GATE | ROTOR,
    INDOORS = PLAIN | TIMING | DOOR | ZONE,
    OUTDOORS = PLAIN | PATROL | NOCROSS | FLOCK,
    EXTRAS = TIMING | DOOR | ONEWAY | ZONE,
};

static const struct {
    int first_difficulty; /* the difficulty that brings it in */
    int weight;           /* how often it leads after that */
    const char *adjectives[ADJECTIVES];
} FEATURES[FEATURE_COUNT] = {
    [FEATURE_PLAIN] = {1, 1, {"Quiet", "Winding", "Amber", "Sunlit", "Crooked", "Old"}},
    [FEATURE_PATROL] = {3, 4, {"Guarded", "Restless", "Haunted", "Watchful", "Busy", "Prowling"}},
    [FEATURE_GATE] = {5, 4, {"Blinking", "Ticking", "Fitful", "Pulsing", "Winking", "Tidal"}},
    [FEATURE_DOOR] = {6, 4, {"Locked", "Secret", "Sealed", "Bolted", "Hidden", "Private"}},
    [FEATURE_ROTOR] = {8, 4, {"Whirling", "Windy", "Dizzy", "Clockwork", "Churning", "Giddy"}},
    [FEATURE_ONEWAY] = {10, 2, {"Stubborn", "Contrary", "Wayward", "Strict", "Backward", "Wilful"}},
    [FEATURE_ZONE] = {11, 2, {"Fickle", "Gusty", "Uneven", "Shifting", "Moody", "Hasty"}},
    [FEATURE_PORTAL] = {12, 3, {"Folded", "Uncanny", "Distant", "Shuffled", "Warped", "Lost"}},
    [FEATURE_NOCROSS] = {14, 1, {"Tangled", "Knotted", "Woven", "Silken", "Threaded", "Spun"}},
    [FEATURE_COAST] = {15, 3, {"Frozen", "Glassy", "Polished", "Silver", "Icy", "Gleaming"}},
    [FEATURE_FLOCK] = {17, 2, {"Twin", "Crowded", "Shared", "Rival", "Double", "Friendly"}},
    [FEATURE_ECHO] = {19, 3, {"Echoing", "Endless", "Rolling", "Ringing", "Hollow", "Steady"}},
};

typedef struct {
    void (*draw)(Draft *draft);
    Features leads;  /* what it can be about */
    Features extras; /* what else it has places for */
    const char *nouns[NOUNS];
} Layout;

/* The shifts take the difficulties in turn, so a run of levels never shows a layout twice within
 * three. A feature needs a layout in the shift of its first_difficulty. */
static const Layout LAYOUTS[SHIFTS][SHIFT_SIZE] = {
    {
        {layout_switchback, INDOORS, 0, {"switchback", "gauntlet", "detour", "arcade"}},
        {layout_rooms, INDOORS | ONEWAY, 0, {"manor", "chambers", "gallery", "cellars"}},
        {layout_islands, OUTDOORS | GATE, 0, {"islands", "moons", "straits", "lagoon"}},
        {layout_fishbone,
         PLAIN | GATE | ONEWAY | FLOCK,
         TIMING,
         {"fishbone", "wharf", "stalls", "ribs"}},
        {layout_vaults, PORTAL, TIMING, {"vaults", "cells", "crypts", "towers"}},
        {layout_moats, COAST, PATROL, {"moats", "canals", "crossing", "ferry"}},
    },
    {
        {layout_slalom, INDOORS, 0, {"slalom", "meander", "hairpins", "bends"}},
        {layout_chevrons, PLAIN | GATE | FLOCK, DOOR, {"rapids", "chevrons", "funnels", "wake"}},
        {layout_blocks, OUTDOORS | ONEWAY, GATE, {"streets", "market", "quarter", "docks"}},
        {layout_arena, PLAIN | PATROL | ROTOR | FLOCK, 0, {"arena", "rotunda", "court", "lantern"}},
        {layout_maze,
         PLAIN | GATE | DOOR | ONEWAY | ZONE,
         ROTOR,
         {"maze", "warren", "hedges", "alleys"}},
        {layout_echo, ECHO, GATE, {"waves", "stitches", "ripples", "refrain"}},
    },
    {
        {layout_canyon, PLAIN | PATROL | GATE | DOOR, 0, {"canyon", "gorge", "ravine", "caverns"}},
        {layout_sluices, INDOORS | FLOCK, ONEWAY, {"sluices", "weir", "narrows", "barrage"}},
        {layout_pillars, OUTDOORS | ROTOR, 0, {"orchard", "grove", "pillars", "reef"}},
        {layout_keep, TIMING | DOOR, 0, {"keep", "cloister", "citadel", "sanctum"}},
        {layout_quarters, PORTAL, GATE | PATROL, {"windows", "wards", "lodgings", "pens"}},
        {layout_rink, COAST, PATROL, {"rink", "prism", "lake", "pinball"}},
    },
};

static bool is_in(Features features, Feature feature)
{
    return (features >> feature & 1) != 0;
}

/* One of `features`, which is not empty, by weight. */
static Feature pick_feature(Random *random, Features features)
{
    Feature picked = FEATURE_PLAIN;
    int total = 0;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (is_in(features, feature)) {
            total += FEATURES[feature].weight;
            picked = random_below(random, total) < FEATURES[feature].weight ? feature : picked;
        }
    }
    return picked;
}

static const Layout *pick_layout(Random *random, const Layout *shift, Feature lead)
{
    const Layout *layout = NULL;
    do {
        layout = &shift[random_below(random, SHIFT_SIZE)];
    } while (!is_in(layout->leads, lead));
    return layout;
}

static Features leads_of(const Layout *shift)
{
    Features leads = 0;
    for (int i = 0; i < SHIFT_SIZE; i++) {
        leads |= shift[i].leads;
    }
    return leads;
}

Recipe recipe_choose(Random *random, int difficulty)
{
    const int grade = difficulty > 0 ? difficulty : 6 + random_below(random, 12);
    Features known = 0;
    Features fresh = 0;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        known |= (Features)(difficulty <= 0 || FEATURES[feature].first_difficulty <= difficulty)
                 << feature;
        fresh |= (Features)(FEATURES[feature].first_difficulty == difficulty) << feature;
    }
    const Layout *const shift = LAYOUTS[grade % SHIFTS];
    Recipe recipe = {.lead = pick_feature(random, fresh != 0 ? fresh : known & leads_of(shift)),
                     .hardness = real_min((grade - 1.0) / (GENERATOR_HARDEST - 1), 1)};
    const Layout *const layout = pick_layout(random, shift, recipe.lead);
    recipe.layout = layout->draw;
    recipe.features = 1U << recipe.lead;

    /* Two arrows are enough to think about without locks. */
    const Features suitable = recipe.lead == FEATURE_FLOCK ? TIMING : EXTRAS;
    const Features extras = (layout->leads | layout->extras) & known & suitable;
    const int wanted = fresh != 0 ? 0 : int_min(grade / EXTRA_EVERY, EXTRAS_MAX);
    for (int i = 0; i < wanted && (extras & ~recipe.features) != 0; i++) {
        recipe.features |= 1U << pick_feature(random, extras & ~recipe.features);
    }

    /* A change of speed means nothing unless there is something to be on time for. */
    recipe.features |= is_in(recipe.features, FEATURE_ZONE) ? GATE : 0;

    const char *const adjective =
        FEATURES[recipe.lead].adjectives[random_below(random, ADJECTIVES)];
    const char *const noun = layout->nouns[random_below(random, NOUNS)];
    snprintf(recipe.name, sizeof recipe.name, "%s %s", adjective, noun);
    return recipe;
}

Draft recipe_draft(const Recipe *recipe, Level *level, Random *random)
{
    Draft draft = {.level = level,
                   .random = random,
                   .lead = recipe->lead,
                   .features = recipe->features,
                   .hardness = recipe->hardness};
    draft.flips_across = random_chance(random, 0.3);
    draft.flips_down = random_chance(random, 0.5);
    memset(level, 0, sizeof *level);
    memcpy(level->name, recipe->name, sizeof recipe->name);
    recipe->layout(&draft);
    return draft;
}
