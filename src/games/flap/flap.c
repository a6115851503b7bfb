#include "games/flap/flap.h"

#include "games/kit/race.h"
#include "games/kit/tap.h"

static bool create_race(void *state, const Setup *setup, Error *error)
{
    return race_create(state, &FLAP_GAME, setup, error);
}

static const Together RACE = RACE_TOGETHER(create_race, sizeof(Flap), true);

#define MODE(word, line, emblem)                                                                 \
    {                                                                                            \
        .name = (word), .tagline = (line), .picture = (emblem), .create = flap_create,           \
        .interpret = tap_interpret, .step = flap_step, .status = flap_status, .hash = flap_hash, \
        .bot = flap_bot, .scrolls = true, .show = flap_show, .together = &RACE                   \
    }

const Game FLAP_GAME = {
    .name = "flap",
    .title = "Flap",
    .tagline = "Tap to fly, and mind the pipes",
    .help = "Space, Up or a click lifts the bird. Every tap lifts it as far, so tap near the "
            "bottom of a gap.\n"
            "\n"
            "A pipe passed scores one. A pipe or the ground ends the round; the top of the sky "
            "does no harm.\n"
            "\n"
            "The gaps narrow and the pace rises. From pipe 20, those with an arrow on them slide "
            "up and down.\n",
    .modes = {[FLAP_MODE_CLASSIC] =
                  MODE("classic", "Wide gaps at first, then narrow and sliding", flap_picture),
              [FLAP_MODE_EXPERT] = MODE("expert", "As hard as the fortieth pipe from the start",
                                        flap_expert_picture)},
    .rules = FLAP_RULES,
    .traits = {.shows_ghosts = true, .rewinds = true},
    .medals = {[FLAP_MODE_CLASSIC] = {8, 30, 55, 85}, [FLAP_MODE_EXPERT] = {2, 8, 17, 45}},
    .state_size = sizeof(Flap),
    .bot_size = sizeof(FlapBot),
};
