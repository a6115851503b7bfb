#include "games/arrow/generator/generator.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/generator/layouts/layouts.h"

enum {
    NOUNS = 4,
    ADJECTIVES = 6,
    GROUPS = 3,
    GROUP_SIZE = 9,
    EXTRA_EVERY = 7, /* difficulties, for each feature beside the lead */
    EXTRAS_MOST = 2,
};
#define TRIO_HARDNESS 0.5 /* the least at which a flock may have three arrows */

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
    SHORTCUT = 1 << FEATURE_SHORTCUT,

    TIMING = PATROL | GATE | ROTOR,
    INDOORS = PLAIN | TIMING | DOOR | ZONE,
    OUTDOORS = PLAIN | PATROL | NOCROSS | FLOCK,
    EXTRAS = TIMING | DOOR | ONEWAY | ZONE,
    TRAPS = TIMING | ONEWAY | PORTAL | COAST | ECHO | SHORTCUT, /* for the naive player */
};

static const char *const FEATURE_ADJECTIVES[FEATURE_COUNT][ADJECTIVES] = {
    [FEATURE_PLAIN] = {"Quiet", "Winding", "Amber", "Sunlit", "Crooked", "Old"},
    [FEATURE_PATROL] = {"Guarded", "Restless", "Haunted", "Watchful", "Busy", "Prowling"},
    [FEATURE_GATE] = {"Blinking", "Ticking", "Fitful", "Pulsing", "Winking", "Tidal"},
    [FEATURE_DOOR] = {"Locked", "Secret", "Sealed", "Bolted", "Hidden", "Private"},
    [FEATURE_ROTOR] = {"Whirling", "Windy", "Dizzy", "Clockwork", "Churning", "Giddy"},
    [FEATURE_ONEWAY] = {"Stubborn", "Contrary", "Wayward", "Strict", "Backward", "Wilful"},
    [FEATURE_ZONE] = {"Fickle", "Gusty", "Uneven", "Shifting", "Moody", "Hasty"},
    [FEATURE_PORTAL] = {"Folded", "Uncanny", "Distant", "Shuffled", "Warped", "Lost"},
    [FEATURE_NOCROSS] = {"Tangled", "Knotted", "Woven", "Silken", "Threaded", "Spun"},
    [FEATURE_COAST] = {"Frozen", "Glassy", "Polished", "Silver", "Icy", "Gleaming"},
    [FEATURE_FLOCK] = {"Twin", "Crowded", "Shared", "Rival", "Double", "Friendly"},
    [FEATURE_ECHO] = {"Echoing", "Endless", "Rolling", "Ringing", "Hollow", "Steady"},
    [FEATURE_SHORTCUT] = {"Sly", "Pierced", "Cunning", "Leaky", "Tunnelled", "Crafty"},
};

static const struct {
    int first_at; /* the difficulty that brings it in */
    int weight;   /* how often it leads after that */
} USES[FEATURE_COUNT] = {
    [FEATURE_PLAIN] = {1, 1},  [FEATURE_PATROL] = {2, 4},   [FEATURE_PORTAL] = {3, 6},
    [FEATURE_GATE] = {4, 4},   [FEATURE_DOOR] = {5, 3},     [FEATURE_FLOCK] = {6, 6},
    [FEATURE_ROTOR] = {8, 4},  [FEATURE_SHORTCUT] = {9, 4}, [FEATURE_ONEWAY] = {10, 2},
    [FEATURE_COAST] = {12, 3}, [FEATURE_ZONE] = {13, 2},    [FEATURE_NOCROSS] = {14, 1},
    [FEATURE_ECHO] = {16, 2},
};

typedef struct {
    void (*draw)(Draft *draft);
    Features leads;  /* what it can be about */
    Features extras; /* what else it has places for */
    const char *nouns[NOUNS];
} Layout;

/* The groups take the difficulties in turn, so a run of levels never shows a layout twice within
 * three. A feature needs a layout in the group of the difficulty that brings it in. */
static const Layout LAYOUTS[GROUPS][GROUP_SIZE] = {
    {
        {layout_switchback, INDOORS | SHORTCUT, 0, {"switchback", "gauntlet", "detour", "arcade"}},
        {layout_rooms, INDOORS | ONEWAY, 0, {"manor", "chambers", "gallery", "cellars"}},
        {layout_islands, OUTDOORS | GATE, 0, {"islands", "moons", "straits", "lagoon"}},
        {layout_fishbone,
         PLAIN | GATE | ONEWAY | FLOCK,
         TIMING,
         {"fishbone", "wharf", "stalls", "ribs"}},
        {layout_vaults, PORTAL, TIMING, {"vaults", "cells", "crypts", "towers"}},
        {layout_moats, COAST, PATROL, {"moats", "canals", "crossing", "ferry"}},
        {layout_pinwheel, INDOORS | SHORTCUT, 0, {"pinwheel", "vanes", "turnstile", "atrium"}},
        {layout_pens, PORTAL, TIMING, {"jars", "bubbles", "lockets", "lanterns"}},
        {layout_roundabout,
         PATROL | GATE | FLOCK,
         0,
         {"roundabout", "circus", "junction", "plaza"}},
    },
    {
        {layout_slalom, INDOORS | SHORTCUT, 0, {"slalom", "meander", "hairpins", "bends"}},
        {layout_chevrons, PLAIN | GATE | FLOCK, DOOR, {"rapids", "chevrons", "funnels", "wake"}},
        {layout_blocks, OUTDOORS | ONEWAY, GATE, {"streets", "market", "quarter", "docks"}},
        {layout_arena, PLAIN | PATROL | ROTOR | FLOCK, 0, {"arena", "rotunda", "court", "lantern"}},
        {layout_maze,
         PLAIN | GATE | DOOR | ONEWAY | ZONE | SHORTCUT,
         ROTOR,
         {"maze", "warren", "hedges", "alleys"}},
        {layout_echo, ECHO, GATE, {"waves", "stitches", "ripples", "refrain"}},
        {layout_terraces, INDOORS | SHORTCUT, 0, {"terraces", "louvres", "ramps", "strata"}},
        {layout_cups, TIMING | PLAIN, 0, {"cups", "harbours", "alcoves", "nests"}},
        {layout_wedges, PORTAL, PATROL, {"wedges", "shards", "triptych", "gables"}},
    },
    {
        {layout_canyon, PLAIN | PATROL | GATE | DOOR, 0, {"canyon", "gorge", "ravine", "caverns"}},
        {layout_sluices, INDOORS | FLOCK, ONEWAY, {"sluices", "weir", "narrows", "barrage"}},
        {layout_pillars, OUTDOORS | ROTOR, 0, {"orchard", "grove", "pillars", "reef"}},
        {layout_keep, TIMING | DOOR, 0, {"keep", "cloister", "citadel", "sanctum"}},
        {layout_quarters, PORTAL, GATE | PATROL, {"windows", "wards", "lodgings", "pens"}},
        {layout_rink, COAST, PATROL, {"rink", "prism", "lake", "pinball"}},
        {layout_honeycomb,
         PLAIN | GATE | ROTOR | SHORTCUT,
         0,
         {"honeycomb", "hive", "basalt", "apiary"}},
        {layout_hourglass, TIMING | FLOCK, 0, {"hourglass", "necks", "bellows", "isthmus"}},
        {layout_saltires, OUTDOORS | ROTOR, 0, {"saltires", "crosses", "jacks", "sampler"}},
    },
};

/* These take the difficulties in turn, so the levels of a race are all unlike. */
static const Layout SHORT_LAYOUTS[] = {
    {layout_hurdles, GATE, 0, {"hurdles", "fences", "stiles", "tolls"}},
    {layout_mill, ROTOR | PATROL, 0, {"mill", "barn", "pavilion", "shed"}},
    {layout_straits, GATE, 0, {"boulders", "buoys", "skerries", "channel"}},
    {layout_crossroads, PATROL | GATE, 0, {"crossroads", "square", "corner", "high street"}},
    {layout_hairpin, GATE, 0, {"hairpin", "pier", "causeway", "jetty"}},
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
            total += USES[feature].weight;
            picked = random_below(random, total) < USES[feature].weight ? feature : picked;
        }
    }
    return picked;
}

/* What a recipe is chosen from. */
typedef struct {
    const Layout *layouts;
    int layout_count;
    Features known;
    Features introduced; /* the one that this difficulty brings in, if any */
} RecipeOptions;

static RecipeOptions options_for(LevelRequest request, int difficulty)
{
    if (request.is_short) {
        const Layout *const layout = &SHORT_LAYOUTS[(size_t)difficulty % COUNT_OF(SHORT_LAYOUTS)];
        return (RecipeOptions){layout, 1, TIMING, 0};
    }
    RecipeOptions options = {LAYOUTS[difficulty % GROUPS], GROUP_SIZE, 0, 0};
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        const int first_at = USES[feature].first_at;
        if (request.difficulty <= 0 || first_at <= request.difficulty) {
            options.known |= 1U << feature;
            options.introduced |= (Features)(first_at == request.difficulty) << feature;
        }
    }
    return options;
}

static Feature pick_lead(Random *random, const RecipeOptions *options)
{
    Features leads = 0;
    for (int i = 0; i < options->layout_count; i++) {
        leads |= options->layouts[i].leads;
    }
    return pick_feature(random,
                        options->introduced != 0 ? options->introduced : options->known & leads);
}

static const Layout *pick_layout(Random *random, const RecipeOptions *options, Feature lead)
{
    const Layout *layout = NULL;
    do {
        layout = &options->layouts[random_below(random, options->layout_count)];
    } while (!is_in(layout->leads, lead));
    return layout;
}

/* Adds up to `wanted` of `extras` to the recipe's features, and whatever those need. */
static void add_extras(Recipe *recipe, Random *random, Features extras, int wanted)
{
    /* Two arrows are enough to think about without locks. */
    extras &= recipe->lead == FEATURE_FLOCK ? TIMING : EXTRAS;
    for (int i = 0; i < wanted && (extras & ~recipe->features) != 0; i++) {
        recipe->features |= 1U << pick_feature(random, extras & ~recipe->features);
    }

    /* A change of speed means nothing unless there is something to be on time for. */
    recipe->features |= is_in(recipe->features, FEATURE_ZONE) ? GATE : 0;

    const bool has_trap = (recipe->features & TRAPS) != 0 || recipe->formation == FORMATION_TRIO;
    if (recipe->must_defeat_naive && !has_trap && (extras & TIMING) != 0) {
        recipe->features |= 1U << pick_feature(random, extras & TIMING);
    }
}

Recipe recipe_for(Random *random, LevelRequest request)
{
    const int difficulty =
        request.difficulty > 0 ? request.difficulty : 6 + random_below(random, 12);
    const RecipeOptions options = options_for(request, difficulty);
    const Feature lead = pick_lead(random, &options);
    const Layout *const layout = pick_layout(random, &options, lead);
    const bool is_easy = request.difficulty > 0 && request.difficulty < GENERATOR_MIDDLING;
    Recipe recipe = {.layout = layout->draw,
                     .lead = lead,
                     .features = 1U << lead,
                     .hardness = real_min((difficulty - 1.0) / (GENERATOR_HARDEST - 1), 1),
                     .is_short = request.is_short,
                     .must_defeat_naive = !is_easy};
    if (lead == FEATURE_FLOCK) {
        const Formation last = recipe.hardness < TRIO_HARDNESS ? FORMATION_OPPOSED : FORMATION_TRIO;
        recipe.formation = (Formation)random_below(random, (int)last + 1);
    }
    /* A new feature comes alone, and three arrows are enough in themselves. */
    const bool is_alone = options.introduced != 0 || recipe.formation == FORMATION_TRIO;
    add_extras(&recipe, random, (layout->leads | layout->extras) & options.known,
               is_alone ? 0 : int_min(difficulty / EXTRA_EVERY, EXTRAS_MOST));

    const char *const adjective = FEATURE_ADJECTIVES[lead][random_below(random, ADJECTIVES)];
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
                   .hardness = recipe->hardness,
                   .formation = recipe->formation,
                   .is_short = recipe->is_short};
    draft.flips_across = random_chance(random, 0.3);
    draft.flips_down = random_chance(random, 0.5);
    memset(level, 0, sizeof *level);
    memcpy(level->name, recipe->name, sizeof recipe->name);
    recipe->layout(&draft);
    return draft;
}
