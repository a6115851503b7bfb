#include "games/arrow/generator/recipe.h"

#include <stdio.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/generator/layouts.h"

enum {
    NOUNS = 4,
    ADJECTIVES = 6,
    HOTTEST = 30,    /* the difficulty at which heat reaches 1 */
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
    EXTRAS = TIMING | DOOR | ONEWAY | ZONE,
};

static const struct {
    int debut;  /* the difficulty that brings it in */
    int weight; /* how often it leads after that */
    const char *adjectives[ADJECTIVES];
} FEATURES[FEATURE_COUNT] = {
    [FEATURE_PLAIN] = {1, 1, {"Quiet", "Winding", "Amber", "Sunlit", "Crooked", "Old"}},
    [FEATURE_PATROL] = {3, 4, {"Guarded", "Restless", "Haunted", "Watchful", "Busy", "Prowling"}},
    [FEATURE_GATE] = {5, 4, {"Blinking", "Ticking", "Fitful", "Pulsing", "Winking", "Tidal"}},
    [FEATURE_DOOR] = {6, 4, {"Locked", "Secret", "Sealed", "Bolted", "Hidden", "Private"}},
    [FEATURE_ROTOR] = {8, 4, {"Whirling", "Windy", "Dizzy", "Clockwork", "Churning", "Giddy"}},
    [FEATURE_ONEWAY] = {10, 2, {"Stubborn", "Contrary", "Wayward", "Strict", "Backward", "Wilful"}},
    [FEATURE_ZONE] = {11, 2, {"Fickle", "Gusty", "Uneven", "Shifting", "Moody", "Hasty"}},
    [FEATURE_PORTAL] = {12, 2, {"Folded", "Uncanny", "Distant", "Shuffled", "Warped", "Lost"}},
    [FEATURE_NOCROSS] = {14, 1, {"Tangled", "Knotted", "Woven", "Silken", "Threaded", "Spun"}},
    [FEATURE_COAST] = {15, 2, {"Frozen", "Glassy", "Polished", "Silver", "Icy", "Gleaming"}},
    [FEATURE_FLOCK] = {17, 2, {"Twin", "Crowded", "Shared", "Rival", "Double", "Friendly"}},
    [FEATURE_ECHO] = {19, 1, {"Echoing", "Endless", "Rolling", "Ringing", "Hollow", "Steady"}},
};

typedef struct {
    void (*draw)(Draft *draft);
    Features leads;  /* what it can be about */
    Features extras; /* what else it has places for */
    const char *nouns[NOUNS];
} Layout;

static const Layout LAYOUTS[] = {
    {layout_slalom, INDOORS, 0, {"slalom", "meander", "hairpins", "bends"}},
    {layout_switchback, INDOORS, 0, {"switchback", "gauntlet", "detour", "arcade"}},
    {layout_canyon, PLAIN | PATROL | GATE | DOOR, 0, {"canyon", "gorge", "ravine", "caverns"}},
    {layout_sluices, INDOORS | FLOCK, ONEWAY, {"sluices", "weir", "narrows", "barrage"}},
    {layout_chevrons, PLAIN | GATE | FLOCK, DOOR, {"rapids", "chevrons", "funnels", "wake"}},
    {layout_pillars,
     PLAIN | PATROL | ROTOR | NOCROSS | FLOCK,
     0,
     {"orchard", "grove", "pillars", "reef"}},
    {layout_blocks,
     PLAIN | PATROL | ONEWAY | NOCROSS | FLOCK,
     GATE,
     {"streets", "market", "quarter", "docks"}},
    {layout_islands,
     PLAIN | PATROL | GATE | NOCROSS | FLOCK,
     0,
     {"islands", "moons", "straits", "lagoon"}},
    {layout_fishbone,
     PLAIN | GATE | ONEWAY | FLOCK,
     PATROL | ROTOR,
     {"fishbone", "wharf", "stalls", "ribs"}},
    {layout_arena, PLAIN | PATROL | ROTOR | FLOCK, 0, {"arena", "rotunda", "court", "lantern"}},
    {layout_rooms, INDOORS | ONEWAY, 0, {"manor", "chambers", "gallery", "cellars"}},
    {layout_maze,
     PLAIN | GATE | DOOR | ONEWAY | ZONE,
     ROTOR,
     {"maze", "warren", "hedges", "alleys"}},
    {layout_keep, TIMING | DOOR, 0, {"keep", "cloister", "citadel", "sanctum"}},
    {layout_vaults, PORTAL, GATE | ROTOR, {"vaults", "cells", "crypts", "towers"}},
    {layout_moats, COAST, PATROL, {"moats", "canals", "crossing", "ferry"}},
    {layout_echo, ECHO, 0, {"waves", "stitches", "ripples", "refrain"}},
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

static const Layout *pick_layout(Random *random, Feature lead)
{
    const Layout *layout = NULL;
    do {
        layout = &LAYOUTS[random_below(random, COUNT_OF(LAYOUTS))];
    } while (!is_in(layout->leads, lead));
    return layout;
}

Recipe recipe_choose(Random *random, int difficulty)
{
    const int grade = difficulty > 0 ? difficulty : 6 + random_below(random, 12);
    Features known = 0;
    Features fresh = 0;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        known |= (Features)(difficulty <= 0 || FEATURES[feature].debut <= difficulty) << feature;
        fresh |= (Features)(FEATURES[feature].debut == difficulty) << feature;
    }
    Recipe recipe = {.lead = pick_feature(random, fresh != 0 ? fresh : known),
                     .heat = real_min((grade - 1.0) / (HOTTEST - 1), 1)};
    const Layout *const layout = pick_layout(random, recipe.lead);
    recipe.layout = layout->draw;
    recipe.features = 1U << recipe.lead;

    /* Two arrows are enough to think about without locks. */
    const Features suitable = recipe.lead == FEATURE_FLOCK ? TIMING : EXTRAS;
    const Features extras = (layout->leads | layout->extras) & known & suitable;
    const int wanted = fresh != 0 ? 0 : int_min(grade / EXTRA_EVERY, EXTRAS_MAX);
    for (int i = 0; i < wanted && (extras & ~recipe.features) != 0; i++)
        recipe.features |= 1U << pick_feature(random, extras & ~recipe.features);

    /* A change of speed means nothing unless there is something to be on time for. */
    recipe.features |= is_in(recipe.features, FEATURE_ZONE) ? GATE : 0;

    const char *const adjective =
        FEATURES[recipe.lead].adjectives[random_below(random, ADJECTIVES)];
    const char *const noun = layout->nouns[random_below(random, NOUNS)];
    snprintf(recipe.name, sizeof recipe.name, "%s %s", adjective, noun);
    return recipe;
}
