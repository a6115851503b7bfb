#include "games/track/track.h"

#include <stdio.h>

#include "core/angle.h"
#include "games/kit/tap.h"
#include "games/track/bot.h"
#include "games/track/rules.h"
#include "games/track/view.h"

static const char *explain_miss(const Track *track)
{
    const double turn_left = track_turn_left(track);
    if (fabs(turn_left) > ANGLE_QUARTER_TURN) {
        return "Wait until the line points at the next ring.";
    }
    return turn_left > 0 ? "You let go too early." : "You let go too late.";
}

static void show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    track_draw(scene, canvas);
    const Track *const track = scene->state;
    if (track->streak > 0) {
        snprintf(caption->title, sizeof caption->title, "Streak %d", track->streak);
    }
    caption->player = track_position(track);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", track->score);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Hops %d", track->hops);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Pace %.2f", track_pace(track));
    if (track->phase == PHASE_LOST) {
        caption->verdict = "Game over";
        snprintf(caption->advice, sizeof caption->advice, "%s", explain_miss(track));
    } else {
        snprintf(caption->advice, sizeof caption->advice,
                 "Space, Up or a click lets go along the line.");
        caption_offer(caption, ACTION_TAP, track->phase == PHASE_READY ? "start" : "let go");
    }
}

#define MODE(word)                                                                              \
    {                                                                                           \
        .name = (word), .create = track_create, .interpret = tap_interpret, .step = track_step, \
        .status = track_status, .hash = track_hash, .bot = track_bot, .show = show              \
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
    .modes = {[TRACK_MODE_CLASSIC] = MODE("classic"), [TRACK_MODE_EXPERT] = MODE("expert")},
    .rules = TRACK_RULES,
    .traits = {.shows_ghosts = true, .rewinds = true},
    .state_size = sizeof(Track),
    .bot_size = sizeof(TrackBot),
    .picture = track_picture,
};
