#include "games/fish/fish.h"

#include <stdio.h>

#include "games/fish/bot.h"
#include "games/fish/controls.h"
#include "games/fish/rules.h"
#include "games/fish/view/view.h"

static const char *const RANK_NAMES[FISH_RANKS] = {"Fry",  "Minnow", "Perch",    "Bass",
                                                   "Pike", "Tuna",   "Sturgeon", "Leviathan"};

static void write_figures(const Pond *pond, Caption *caption)
{
    if (pond->mode == FISH_MODE_STAGES) {
        snprintf(caption->title, sizeof caption->title, "Stage %d/%d, %s", pond->stage + 1,
                 FISH_STAGES, RANK_NAMES[pond->rank]);
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d/%d", pond->score,
                    pond->stage_goal);
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Time %d", pond_seconds(pond->stage_ticks));
        return;
    }
    snprintf(caption->title, sizeof caption->title, "%s, rank %d/%d", RANK_NAMES[pond->rank],
             pond->rank + 1, FISH_RANKS);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", pond->score);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Size %d", (int)pond->player.radius);
}

static void write_advice(const Pond *pond, Caption *caption)
{
    char *const text = caption->advice;
    const size_t size = sizeof caption->advice;
    if (pond->phase == PHASE_WON) {
        snprintf(text, size, "Every stage is cleared: the pond is yours.");
    } else if (pond->fate == FATE_EATEN) {
        snprintf(text, size, "There is always a bigger fish.");
    } else if (pond->fate == FATE_TOO_SLOW) {
        snprintf(text, size, "Time ran out, %d short of the target.",
                 pond->stage_goal - pond->score);
    } else {
        snprintf(text, size, "Lead it with the mouse, or steer with the arrows.");
    }
}

static void show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    fish_draw(scene, canvas);
    const Pond *const pond = scene->state;
    caption->player = pond->player.at;
    write_figures(pond, caption);
    write_advice(pond, caption);
    if (phase_is_over(pond->phase)) {
        caption->verdict = pond->phase == PHASE_WON ? "Cleared" : "Game over";
        return;
    }
    if (pond->phase == PHASE_PLAYING) {
        caption_offer(caption, ACTION_TAP, "stop");
    }
    caption_offer(caption, ACTION_REVEAL, "circles");
}

#define MODE(word)                                                                                \
    {                                                                                             \
        .name = (word), .follows_pointer = true, .create = fish_create,                           \
        .interpret = fish_interpret, .step = fish_step, .status = pond_status, .hash = pond_hash, \
        .bot = fish_bot, .show = show                                                             \
    }

const Game FISH_GAME = {
    .name = "fish",
    .title = "Fish",
    .tagline = "Eat the small fry, and flee the sharks",
    .help = "Eat smaller fish to grow. Sharks, with fin and jaws, eat you. Hollow fish are your "
            "size, and pass by. Each rank brings a new breed.\n"
            "\n"
            "Mouse\tYour fish follows the pointer, or a click.\n"
            "Keys\tArrows, hjkl or WASD steer; Space stops.\n"
            "\n"
            "Bubbles give speed or a shield, or shrink the sharks into prey. Circles show just "
            "where fish touch.\n"
            "In stages, reach each target score in time; the seconds left over become a bonus.\n",
    .modes = {[FISH_MODE_ENDLESS] = MODE("endless"), [FISH_MODE_STAGES] = MODE("stages")},
    .rules = FISH_RULES,
    .state_size = sizeof(Pond),
    .controls_size = sizeof(FishControls),
    .bot_size = sizeof(FishBot),
    .picture = fish_picture,
};
