#include "games/track/track.h"

#include "games/kit/tap.h"

#define MODE(word, line, emblem)                                                        \
    {                                                                                   \
        .name = (word), .tagline = (line), .picture = (emblem), .create = track_create, \
        .interpret = tap_interpret, .step = track_step, .status = track_status,         \
        .hash = track_hash, .bot = track_bot, .scrolls = true, .show = track_show       \
    }

const Game TRACK_GAME = {
    .name = "track",
    .title = "Track",
    .tagline = "Hop from ring to ring, and never miss",
    .help = "The arrow circles its ring. Space, Up or a click lets it go along the dotted line, "
            "which turns solid while it points at the next ring.\n"
            "\n"
            "That ring catches the arrow, or the round ends. A hop scores 1. A hop aimed at the "
            "bullseye scores 2, and a streak of them 3, 4 and then 5 each.\n"
            "\n"
            "The pace doubles over 100 hops; going round again is free. Expert mode starts as fast "
            "as hop 50.\n",
    .modes = {[TRACK_MODE_CLASSIC] =
                  MODE("classic", "A gentle start, and the pace doubles", track_picture),
              [TRACK_MODE_EXPERT] = MODE("expert", "Fast from the first hop", track_picture)},
    .rules = TRACK_RULES,
    .traits = {.shows_ghosts = true, .rewinds = true},
    .state_size = sizeof(Track),
    .bot_size = sizeof(TrackBot),
};
