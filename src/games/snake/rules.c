#include "games/snake/snake.h"

static const SnakeTuning TUNINGS[SNAKE_RULES] = {{
    .first_length = 5,
    .first_speed = 30,
    .speed_gain = 0.3,
    .top_speed = 66,
    .grace = 1.0 / 3,
    .head_radius = 3.5,
    .least_food_radius = 1.8,
    .most_food_radius = 3.2,
}};

static void place_missing_foods(Snake *snake)
{
    const SnakeTuning *const tuning = snake->tuning;
    for (Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->tile == TILE_NONE) {
            food->tile = snake_pick_free_tile(snake);
            food->flavour = random_below(&snake->random, SNAKE_FLAVOURS);
            food->radius =
                random_between(&snake->random, tuning->least_food_radius, tuning->most_food_radius);
        }
    }
}

bool snake_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Snake *const snake = state;
    snake->tuning = &TUNINGS[setup->rules - 1];
    snake->random = random_seeded(setup->seed);
    /* Low on the board, where the ready card does not hide it. */
    snake_lay(snake, tile_at(snake->tuning->first_length, BOARD_ROWS - 2));
    place_missing_foods(snake);
    return true;
}

static void eat_along(Snake *snake, Segment sweep, Effects *effects)
{
    for (Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->tile == TILE_NONE) {
            continue;
        }
        const Vector at = tile_centre(food->tile);
        if (segment_distance_to_point(sweep, at) < snake->tuning->head_radius + food->radius) {
            snake->score++;
            snake->growth++;
            food->tile = TILE_NONE;
            effects_add(effects, CUE_COLLECT, at, 0);
        }
    }
}

void snake_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Snake *const snake = state;
    if (!snake_is_under_way(snake, count, effects)) {
        return;
    }
    const Vector before = snake_head(snake);
    snake_obey(snake, commands, count);
    snake_advance(snake);
    if (snake->mishap != MISHAP_NONE) {
        snake->phase = PHASE_LOST;
        effects_add(effects, CUE_CRASH, snake_head(snake), 0);
    } else if (snake->length == BOARD_TILES) {
        snake->phase = PHASE_WON;
        effects_add(effects, CUE_CLEAR, snake_head(snake), 0);
    } else {
        eat_along(snake, (Segment){before, snake_head(snake)}, effects);
        place_missing_foods(snake);
    }
}
