#include "games/arrow/generator/generator.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/generator/layouts/layouts.h"

enum {
    NOUNS = 4,
    ADJECTIVES = 6,
    GROUPS = GENERATOR_MIDDLING - 1,
    GROUP_SIZE = 2,
    FAMILIES = 5,
    FAMILY_SIZE = 3,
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
    FLOCK = 1 << FEATURE_FLOCK,
    SHORTCUT = 1 << FEATURE_SHORTCUT,

    TIMING = PATROL | GATE | ROTOR,
    INDOORS = PLAIN | TIMING | DOOR | ZONE,
    OUTDOORS = PLAIN | PATROL | NOCROSS | FLOCK,
    EXTRAS = TIMING | DOOR | ONEWAY | ZONE,
    TRAPS = TIMING | ONEWAY | PORTAL | SHORTCUT, /* for the naive player */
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
    [FEATURE_FLOCK] = {"Twin", "Crowded", "Shared", "Rival", "Double", "Friendly"},
    [FEATURE_SHORTCUT] = {"Sly", "Pierced", "Cunning", "Leaky", "Tunnelled", "Crafty"},
};

static const struct {
    int first_at; /* the difficulty that brings it in */
    int weight;   /* how often it leads after that */
} USES[FEATURE_COUNT] = {
    [FEATURE_PLAIN] = {1, 1},  [FEATURE_PATROL] = {2, 4},   [FEATURE_PORTAL] = {3, 6},
    [FEATURE_GATE] = {4, 4},   [FEATURE_DOOR] = {5, 3},     [FEATURE_FLOCK] = {6, 4},
    [FEATURE_ONEWAY] = {7, 2}, [FEATURE_ROTOR] = {8, 4},    [FEATURE_SHORTCUT] = {3, 4},
    [FEATURE_ZONE] = {9, 2},   [FEATURE_NOCROSS] = {15, 1},
};

typedef struct {
    void (*draw)(Draft *draft);
    Features leads;  /* what it can be about */
    Features extras; /* what else it has places for */
    const char *nouns[NOUNS];
} Layout;

/* The groups take their turns in a run. Each layout can be about a feature that its
 * group's difficulty brings in. */
static const Layout LAYOUTS[GROUPS][GROUP_SIZE] = {
    {{layout_switchback, INDOORS | SHORTCUT, 0, {"switchback", "gauntlet", "detour", "arcade"}},
     {layout_islands, OUTDOORS | GATE, 0, {"islands", "moons", "straits", "lagoon"}}},
    {{layout_hourglass, TIMING | FLOCK, 0, {"hourglass", "necks", "bellows", "isthmus"}},
     {layout_arena, PLAIN | PATROL | FLOCK, 0, {"arena", "rotunda", "court", "lantern"}}},
    {{layout_terraces, INDOORS | SHORTCUT, 0, {"terraces", "louvres", "ramps", "strata"}},
     {layout_pens, PORTAL, TIMING, {"jars", "bubbles", "lockets", "lanterns"}}},
    {{layout_chevrons, PLAIN | GATE | FLOCK, 0, {"rapids", "chevrons", "funnels", "wake"}},
     {layout_cups, TIMING | PLAIN, 0, {"cups", "harbours", "alcoves", "nests"}}},
    {{layout_keep, TIMING | DOOR, 0, {"keep", "cloister", "citadel", "sanctum"}},
     {layout_slalom, INDOORS | SHORTCUT, 0, {"slalom", "meander", "hairpins", "bends"}}},
    {{layout_sluices, INDOORS | FLOCK, ONEWAY, {"sluices", "weir", "narrows", "barrage"}},
     {layout_roundabout, PATROL | GATE | FLOCK, 0, {"roundabout", "circus", "junction", "plaza"}}},
    {{layout_blocks,
      PLAIN | PATROL | NOCROSS | ONEWAY,
      GATE,
      {"streets", "market", "quarter", "docks"}},
     {layout_fishbone,
      PLAIN | GATE | ONEWAY | FLOCK,
      TIMING,
      {"fishbone", "wharf", "stalls", "ribs"}}},
    {{layout_pillars, OUTDOORS | ROTOR, 0, {"orchard", "grove", "pillars", "reef"}},
     {layout_saltires, OUTDOORS | ROTOR, 0, {"saltires", "crosses", "jacks", "sampler"}}},
    {{layout_pinwheel, INDOORS | SHORTCUT, 0, {"pinwheel", "vanes", "turnstile", "atrium"}},
     {layout_honeycomb,
      PLAIN | GATE | ROTOR | ZONE | SHORTCUT,
      0,
      {"honeycomb", "hive", "basalt", "apiary"}}},
};

typedef struct {
    void (*draw)(Draft *draft);
    const char *nouns[NOUNS];
} Puzzle;

/* The families take their turns, from day to day and in a run, so that like ideas come far apart.
 * There are more puzzles than days in a fortnight, and each comes on every weekday in time. */
static const struct {
    const char *adjectives[ADJECTIVES];
    Puzzle puzzles[FAMILY_SIZE];
} PUZZLES[FAMILIES] = {
    {{"Stubborn", "Contrary", "Wayward", "Strict", "Backward", "Wilful"},
     {{layout_turnstiles, {"turnstiles", "bollards", "currents", "eddies"}},
      {layout_locks, {"manor", "chambers", "gallery", "cellars"}},
      {layout_curfew, {"curfew", "last orders", "closing time", "drawbridge"}}}},
    {{"Frozen", "Glassy", "Polished", "Silver", "Icy", "Gleaming"},
     {{layout_rink, {"rink", "lake", "pinball", "glacier"}},
      {layout_billiards, {"billiards", "cushions", "ricochet", "trick shot"}},
      {layout_prism, {"prism", "crystal", "periscope", "facets"}}}},
    {{"Punctual", "Patient", "Courteous", "Measured", "Nimble", "Graceful"},
     {{layout_doormen, {"doormen", "porters", "neighbours", "favours"}},
      {layout_carousel, {"carousel", "waltz", "millwheel", "whirligig"}},
      {layout_braid, {"braid", "plait", "threads", "maypole"}}}},
    {{"Echoing", "Endless", "Rolling", "Ringing", "Hollow", "Steady"},
     {{layout_waves, {"waves", "stitches", "ripples", "refrain"}},
      {layout_rebound, {"rebound", "backwash", "undertow", "reply"}},
      {layout_reprise, {"reprise", "encore", "couplet", "second verse"}}}},
    {{"Folded", "Uncanny", "Distant", "Shuffled", "Warped", "Lost"},
     {{layout_compass, {"compass", "sundial", "star", "lighthouse"}},
      {layout_warren, {"warren", "burrows", "attics", "trapdoors"}},
      {layout_relay, {"relay", "beacons", "stepping stones", "wells"}}}},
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

/* The features that are brought in from one difficulty to another. */
static Features brought_in(int first, int last)
{
    Features features = 0;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        const int at = USES[feature].first_at;
        features |= (Features)(at >= first && at <= last) << feature;
    }
    return features;
}

/* Adds one of `extras` to the recipe's features if it `wants_one`, and whatever those need. */
static void add_extras(Recipe *recipe, Random *random, Features extras, bool wants_one)
{
    extras &= EXTRAS;
    if (wants_one && (extras & ~recipe->features) != 0) {
        recipe->features |= 1U << pick_feature(random, extras & ~recipe->features);
    }

    /* A change of speed means nothing unless there is something to be on time for. */
    recipe->features |= is_in(recipe->features, FEATURE_ZONE) ? GATE : 0;

    const bool has_trap = (recipe->features & TRAPS) != 0 || recipe->formation == FORMATION_TRIO;
    if (recipe->naive_stars < 3 && !has_trap && (extras & TIMING) != 0) {
        recipe->features |= 1U << pick_feature(random, extras & TIMING);
    }
}

static void name_recipe(Recipe *recipe, Random *random, const char *const *adjectives,
                        const char *const *nouns)
{
    const char *const adjective = adjectives[random_below(random, ADJECTIVES)];
    const char *const noun = nouns[random_below(random, NOUNS)];
    snprintf(recipe->name, sizeof recipe->name, "%s %s", adjective, noun);
}

static void choose_puzzle(Recipe *recipe, Random *random, int family, int member)
{
    const Puzzle *const puzzle = &PUZZLES[family].puzzles[member];
    recipe->layout = puzzle->draw;
    recipe->is_puzzle = true;
    recipe->naive_stars = 1;
    name_recipe(recipe, random, PUZZLES[family].adjectives, puzzle->nouns);
}

/* One of `introduced` has to lead, unless that is empty. */
static void choose_features(Recipe *recipe, Random *random, const Layout *layout, int difficulty,
                            Features introduced)
{
    const Features known = recipe->is_short ? TIMING : brought_in(1, difficulty);
    recipe->layout = layout->draw;
    recipe->lead = pick_feature(random, layout->leads & (introduced != 0 ? introduced : known));
    recipe->features = 1U << recipe->lead;
    if (recipe->lead == FEATURE_FLOCK) {
        const Formation last =
            recipe->hardness < TRIO_HARDNESS ? FORMATION_OPPOSED : FORMATION_TRIO;
        recipe->formation = (Formation)random_below(random, (int)last + 1);
    }
    /* A new feature comes alone, and a flock is enough in itself. */
    add_extras(recipe, random, (layout->leads | layout->extras) & known,
               difficulty >= GENERATOR_MIDDLING && recipe->lead != FEATURE_FLOCK);
    name_recipe(recipe, random, FEATURE_ADJECTIVES[recipe->lead], layout->nouns);
}

Recipe recipe_for(Random *random, LevelRequest request)
{
    /* Not from `random`, as every try for a request must have the same layout. */
    Random fixed = random_seeded(request.seed);
    const int member = random_below(&fixed, GROUP_SIZE * FAMILY_SIZE);
    const int difficulty = request.difficulty > 0
                               ? request.difficulty
                               : GENERATOR_MIDDLING + random_below(&fixed, 2 * GROUPS);
    const bool is_easy = difficulty < GENERATOR_MIDDLING;
    const int later = difficulty - GENERATOR_MIDDLING;
    Recipe recipe = {.hardness = real_min((difficulty - 1.0) / (GENERATOR_HARDEST - 1), 1),
                     .is_short = request.is_short,
                     .naive_stars = is_easy ? 3 : 2};
    if (request.is_short) {
        choose_features(&recipe, random,
                        &SHORT_LAYOUTS[(size_t)difficulty % COUNT_OF(SHORT_LAYOUTS)], difficulty,
                        0);
    } else if (request.day > 0) {
        choose_puzzle(&recipe, random, request.day % FAMILIES,
                      request.day / FAMILIES % FAMILY_SIZE);
    } else if (!is_easy && later % 2 == 0) {
        choose_puzzle(&recipe, random, later / 2 % FAMILIES, member % FAMILY_SIZE);
    } else {
        const int group = is_easy ? difficulty - 1 : later / 2 % GROUPS;
        choose_features(&recipe, random, &LAYOUTS[group][member % GROUP_SIZE], difficulty,
                        is_easy ? brought_in(difficulty, difficulty) : 0);
    }
    return recipe;
}

Draft recipe_draft(const Recipe *recipe, Level *level, Plan *plan, Random *random)
{
    Draft draft = {.level = level,
                   .plan = plan,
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
    draft_clear(&draft);
    recipe->layout(&draft);
    return draft;
}
