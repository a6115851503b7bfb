#include "games/fish/fish.h"

#include "games/fish/rules.h"

#define MODE(word, line, emblem)                                                                  \
    {                                                                                             \
        .name = (word), .tagline = (line), .picture = (emblem), .follows_pointer = true,          \
        .follows_keys = true, .create = fish_create, .prepare = fish_prepare,                     \
        .interpret = fish_interpret, .step = fish_step, .status = pond_status, .hash = pond_hash, \
        .bot = fish_bot, .show = fish_show                                                        \
    }

const Game FISH_GAME = {
    .name = "fish",
    .title = "Fish",
    .tagline = "Eat small fish, and flee the sharks",
    .help =
        "Eat smaller fish to grow: fill the bar to become a new creature. Dotted fish are food, "
        "and hollow ones pass by. Sharks eat you, and jellyfish sting. Keep swimming: a fish that "
        "lies still dozes, and eats nothing.\n"
        "\n"
        "Mouse\tYour fish follows the pointer, or a click.\n"
        "Keys\tArrows, hjkl or WASD steer; Space stops.\n"
        "\n"
        "Bubbles help you. In stages, reach each target score in time; spare seconds are a "
        "bonus.\n",
    .modes = {[FISH_MODE_ENDLESS] =
                  MODE("endless", "Grow from fry to leviathan, until you are eaten",
                       fish_picture_endless),
              [FISH_MODE_STAGES] = MODE("stages", "Eight target scores, each against the clock",
                                        fish_picture_stages)},
    .traits = {.is_steered = true},
    .rules = FISH_RULES,
    .medals =
        {[FISH_MODE_ENDLESS] = {170, 550, 1100, 2400}, [FISH_MODE_STAGES] = {210, 700, 1400, 1950}},
    .state_size = sizeof(Pond),
    .controls_size = sizeof(FishControls),
    .bot_size = sizeof(FishBot),
};
