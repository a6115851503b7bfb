#include "games/track/track.h"

#include "games/kit/race.h"
#include "games/kit/tap.h"

static bool create_race(void *state, const Setup *setup, Error *error)
{
    return race_create(state, &TRACK_GAME, setup, error);
}

static const Together RACE = RACE_TOGETHER(create_race, sizeof(Track), true);

#define MODE(word, line, emblem)                                                        \
    {                                                                                   \
        .name = (word), .tagline = (line), .picture = (emblem), .create = track_create, \
        .interpret = tap_interpret, .step = track_step, .status = track_status,         \
        .hash = track_hash, .bot = track_bot, .scrolls = true, .show = track_show,      \
        .together = &RACE                                                               \
    }

const Game TRACK_GAME = {
    .name = "track",
    .title = "Track",
    .tagline = "Hop from ring to ring, and never miss",
    .help =
        "Space, Up or a click lets the arrow go along its line, which turns solid when the next "
        "ring will catch it. A miss ends the round.\n"
        "\n"
        "A hop scores 1, and bullseyes in a row 2, 3, 4 and then 5 each.\n"
        "\n"
        "A ring on a rail slides. At a fork, the small ring pays 10 more. A broken ring "
        "crumbles after about a lap; on any other, you can wait.\n",
    .modes = {[TRACK_MODE_CLASSIC] = MODE(
                  "classic", "A gentle start, then rings that slide and crumble", track_picture),
              [TRACK_MODE_EXPERT] = MODE("expert", "Fast from the first hop, and tricky sooner",
                                         track_expert_picture)},
    .rules = TRACK_RULES,
    .traits = {.shows_ghosts = true, .rewinds = true},
    .medals = {[TRACK_MODE_CLASSIC] = {20, 75, 150, 250}, [TRACK_MODE_EXPERT] = {7, 25, 50, 130}},
    .state_size = sizeof(Track),
    .bot_size = sizeof(TrackBot),
};
