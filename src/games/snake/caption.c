#include "games/snake/caption.h"

#include <stdio.h>

#include "core/scalar.h"
#include "games/snake/maze/boards.h"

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
    static const char *const by_mishap[] = {
        [MISHAP_NONE] = "Steer with the arrows, or swipe with the mouse.",
        [MISHAP_WALL] = "You ran into the wall.",
        [MISHAP_BITE] = "You bit yourself.",
        [MISHAP_GATE] = "The gate was shut.",
        [MISHAP_STING] = "A wasp stung you.",
    };
    if (snake->phase != PHASE_WON) {
        return by_mishap[snake->mishap];
    }
    return snake->mode == SNAKE_MAZE ? "You cleared every board." : "You filled the whole garden.";
}

static void describe_tour(const Snake *snake, Caption *caption)
{
    const MazeTour *const tour = &snake->tour;
    Figures *const figures = &caption->figures;
    snprintf(caption->title, sizeof caption->title, "%d/%d %s", tour->board + 1, MAZE_BOARDS,
             tour->heading.name);
    figures_add(figures, IMPORTANCE_MIDDLING, "Score %d ×%d", snake->score, tour->multiplier);
    figures_add(figures, IMPORTANCE_HIGH, "Fruit %d/%d", tour->eaten, tour->heading.target);
    figures_add(figures, IMPORTANCE_HIGH, "Lives %d", tour->lives);
}

void snake_caption(const Scene *scene, Caption *caption)
{
    const Snake *const snake = scene->state;
    if (snake->mode == SNAKE_MAZE) {
        describe_tour(snake, caption);
    } else {
        const int pace = real_round(100 * snake_speed(snake) / snake->tuning->first_speed);
        snprintf(caption->title, sizeof caption->title, "%s", rank_of(snake));
        figures_add(&caption->figures, IMPORTANCE_HIGH, "Score %d", snake->score);
        figures_add(&caption->figures, IMPORTANCE_LOW, "Speed %d%%", pace);
    }
    caption->player = snake_head(snake);
    snprintf(caption->advice, sizeof caption->advice, "%s", advice_for(snake));
    if (phase_is_over(snake->phase)) {
        caption->verdict = snake->phase == PHASE_WON ? "Cleared" : "Game over";
    }
}
