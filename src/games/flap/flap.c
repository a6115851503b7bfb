#include "games/flap/flap.h"

#include <stdio.h>

#include "base/memory.h"
#include "games/flap/bot.h"
#include "games/flap/rules.h"
#include "games/flap/view.h"
#include "games/kit/tap.h"

typedef struct {
    int score;
    const char *name;
} Medal;

static const Medal MEDALS[] = {{10, "Bronze"}, {25, "Silver"}, {50, "Gold"}, {100, "Platinum"}};

static size_t medals_won(int score)
{
    size_t count = 0;
    while (count < COUNT_OF(MEDALS) && MEDALS[count].score <= score) {
        count++;
    }
    return count;
}

static void explain_loss(const Flap *flap, Caption *caption)
{
    const char *const cause = flap->is_stunned ? "Hit a pipe" : "Hit the ground";
    const size_t won = medals_won(flap->score);
    if (won < COUNT_OF(MEDALS)) {
        snprintf(caption->advice, sizeof caption->advice, "%s, %d short of the %s medal.", cause,
                 MEDALS[won].score - flap->score, MEDALS[won].name);
    } else {
        snprintf(caption->advice, sizeof caption->advice, "%s, with every medal won.", cause);
    }
}

static void show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    flap_draw(scene, canvas);
    const Flap *const flap = scene->state;
    const size_t won = medals_won(flap->score);
    caption->player = flap_position(flap);
    if (won > 0) {
        snprintf(caption->title, sizeof caption->title, "%s medal", MEDALS[won - 1].name);
    }
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", flap->score);
    if (flap->phase == PHASE_LOST) {
        caption->verdict = "Game over";
        explain_loss(flap, caption);
    } else {
        snprintf(caption->advice, sizeof caption->advice, "Space, Up or a click lifts the bird.");
        caption_offer(caption, ACTION_TAP, "flap");
    }
}

#define MODE(word)                                                                            \
    {                                                                                         \
        .name = (word), .create = flap_create, .interpret = tap_interpret, .step = flap_step, \
        .status = flap_status, .hash = flap_hash, .bot = flap_bot, .show = show               \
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
            "up and down.\n"
            "Medals come at 10, 25, 50 and 100.\n"
            "Expert mode starts as hard as pipe 40.\n",
    .modes = {[FLAP_MODE_CLASSIC] = MODE("classic"), [FLAP_MODE_EXPERT] = MODE("expert")},
    .rules = FLAP_RULES,
    .traits = {.shows_ghosts = true, .rewinds = true},
    .state_size = sizeof(Flap),
    .bot_size = sizeof(FlapBot),
    .picture = flap_picture,
};
