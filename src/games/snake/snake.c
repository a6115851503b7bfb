#include "games/snake/snake.h"

#include <stdio.h>

#include "core/scalar.h"
#include "games/snake/bot.h"
#include "games/snake/controls.h"
#include "games/snake/rules.h"
#include "games/snake/view.h"

static const char *rank_of(const Snake *snake)
{
    static const struct {
        int score;
        const char *name;
    } ranks[] = {{200, "Titanoboa"}, {150, "Anaconda"}, {110, "Python"},     {75, "Cobra"},
                 {50, "Viper"},      {30, "Adder"},     {12, "Grass snake"}, {0, "Hatchling"}};
    size_t index = 0;
    while (snake->score < ranks[index].score) {
        index++;
    }
    return ranks[index].name;
}

static const char *advice_for(const Snake *snake)
{
    if (snake->phase == PHASE_WON) {
        return "You filled the whole garden.";
    }
    if (snake->phase != PHASE_LOST) {
        return "Steer with the arrows, or swipe with the mouse.";
    }
    const bool hit_wall = tile_beside(snake->body[0], snake_next_way(snake)) == TILE_NONE;
    return hit_wall ? "You ran into the wall." : "You bit yourself.";
}

static void write_caption(const Scene *scene, Caption *caption)
{
    const Snake *const snake = scene->state;
    const int pace = real_round(100 * snake_speed(snake) / snake->tuning->first_speed);
    snprintf(caption->title, sizeof caption->title, "%s", rank_of(snake));
    caption->player = snake_head(snake);
    figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", snake->score);
    figures_add(&caption->figures, IMPORTANCE_LOW, "Speed %d%%", pace);
    snprintf(caption->advice, sizeof caption->advice, "%s", advice_for(snake));
    if (phase_is_over(snake->phase)) {
        caption->verdict = snake->phase == PHASE_WON ? "Cleared" : "Game over";
    }
}

const Game SNAKE_GAME = {
    .name = "snake",
    .title = "Snake",
    .tagline = "Eat, grow, and stay out of your own way",
    .help =
        "Each fruit scores one, adds a segment and quickens the snake. The wall or your own body "
        "ends the round.\n"
        "\n"
        "Keys\tArrows, hjkl or WASD turn. Two quick turns both count, so a U-turn is two taps.\n"
        "Mouse\tSwipe the way to go; one drag can take many corners. Or click to one side of the "
        "snake.\n"
        "\n"
        "Big fruit can be snatched from the next lane.\n",
    .modes = {"classic"},
    .rules = SNAKE_RULES,
    .traits = {.rewinds = true},
    .state_size = sizeof(Snake),
    .controls_size = sizeof(SnakeControls),
    .bot_size = sizeof(SnakeBot),
    .create = snake_create,
    .prepare = snake_prepare,
    .interpret = snake_interpret,
    .step = snake_step,
    .status = snake_status,
    .hash = snake_hash,
    .bot = snake_bot,
    .draw = snake_draw,
    .caption = write_caption,
    .picture = snake_picture,
};
