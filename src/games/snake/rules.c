#include "games/snake/rules.h"

#include <string.h>

#include "core/collide.h"
#include "core/scalar.h"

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

double snake_speed(const Snake *snake)
{
    const SnakeTuning *const tuning = snake->tuning;
    return real_min(tuning->first_speed + tuning->speed_gain * snake->score, tuning->top_speed);
}

Way snake_next_way(const Snake *snake)
{
    return snake->turn_count > 0 ? snake->turns[0] : snake->way;
}

Way snake_last_way(const Snake *snake)
{
    return snake->turn_count > 0 ? snake->turns[snake->turn_count - 1] : snake->way;
}

double snake_head_place(const Snake *snake)
{
    return 1 - snake->tuning->grace - snake->stride;
}

double snake_tail_place(const Snake *snake)
{
    return snake->length - snake->tuning->grace - (snake->is_growing ? 1 : snake->stride);
}

Way snake_facing(const Snake *snake)
{
    return snake_head_place(snake) < 0 ? snake_next_way(snake) : snake->way;
}

Vector snake_point(const Snake *snake, double place)
{
    if (place <= 0) {
        return vector_advance(tile_centre(snake->body[0]), way_vector(snake_next_way(snake)),
                              -place * BOARD_PITCH);
    }
    const int index = (int)place;
    return vector_mix(tile_centre(snake->body[index]), tile_centre(snake->body[index + 1]),
                      place - index);
}

Vector snake_head(const Snake *snake)
{
    return snake_point(snake, snake_head_place(snake));
}

/* Marks the tiles where food may not appear. Those round the head count, so that none lands in
 * its mouth. Returns how many are left. */
static int mark_taken(const Snake *snake, bool *is_taken)
{
    for (int i = 0; i <= snake->length; i++) {
        is_taken[snake->body[i]] = true;
    }
    for (int i = 0; i < SNAKE_FOODS; i++) {
        if (snake->foods[i].tile != TILE_NONE) {
            is_taken[snake->foods[i].tile] = true;
        }
    }
    const Vector head = snake_head(snake);
    const double reach = snake->tuning->head_radius + snake->tuning->most_food_radius;
    int left = 0;
    for (int tile = 0; tile < BOARD_TILES; tile++) {
        is_taken[tile] = is_taken[tile] || vector_distance(tile_centre((Tile)tile), head) < reach;
        left += !is_taken[tile];
    }
    return left;
}

static Tile pick_free_tile(Snake *snake)
{
    bool is_taken[BOARD_TILES] = {false};
    const int left = mark_taken(snake, is_taken);
    if (left == 0) {
        return TILE_NONE;
    }
    int skips = random_below(&snake->random, left);
    Tile tile = 0;
    while (is_taken[tile] || skips-- > 0) {
        tile++;
    }
    return tile;
}

static void place_missing_foods(Snake *snake)
{
    const SnakeTuning *const tuning = snake->tuning;
    for (Food *food = snake->foods; food < snake->foods + SNAKE_FOODS; food++) {
        if (food->tile == TILE_NONE) {
            food->tile = pick_free_tile(snake);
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
    snake->length = snake->tuning->first_length;
    snake->stride = 1 - snake->tuning->grace;
    snake->way = WAY_EAST;
    /* Low on the board, where the ready card does not hide it. */
    for (int i = 0; i <= snake->length; i++) {
        snake->body[i] = tile_at(snake->length - i, BOARD_ROWS - 2);
    }
    for (int i = 0; i < SNAKE_FOODS; i++) {
        snake->foods[i].tile = TILE_NONE;
    }
    place_missing_foods(snake);
    return true;
}

/* A repeat and a reversal are alike in not being across the way before them. */
static void queue_turn(Snake *snake, Way way)
{
    if (snake->turn_count < SNAKE_TURNS_MAX && way_is_across(way, snake_last_way(snake))) {
        snake->turns[snake->turn_count++] = way;
    }
}

static bool is_blocked(const Snake *snake, Tile tile)
{
    /* Unless the snake is growing, its tail gets out of the way in time. */
    const int staying = snake->growth > 0 ? snake->length : snake->length - 1;
    for (int i = 0; i < staying; i++) {
        if (snake->body[i] == tile) {
            return true;
        }
    }
    return tile == TILE_NONE;
}

static void end_round(Snake *snake, Phase phase, Effects *effects)
{
    snake->phase = phase;
    snake->stride = real_min(snake->stride, 1);
    effects_add(effects, phase == PHASE_WON ? CUE_CLEAR : CUE_CRASH, snake_head(snake), 0);
}

static void take_step(Snake *snake, Effects *effects)
{
    const Way way = snake_next_way(snake);
    const Tile next = tile_beside(snake->body[0], way);
    if (is_blocked(snake, next)) {
        end_round(snake, PHASE_LOST, effects);
        return;
    }
    snake->way = way;
    snake->turns[0] = snake->turns[1];
    snake->turn_count = int_max(snake->turn_count - 1, 0);
    snake->stride -= 1;
    snake->is_growing = snake->growth > 0;
    snake->growth -= snake->is_growing;
    snake->length += snake->is_growing;
    memmove(snake->body + 1, snake->body, (size_t)snake->length * sizeof(Tile));
    snake->body[0] = next;
    if (snake->length == BOARD_TILES) {
        end_round(snake, PHASE_WON, effects);
    }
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
    const Vector before = snake_head(snake);
    if (snake->phase == PHASE_READY && count > 0) {
        snake->phase = PHASE_PLAYING;
        effects_add(effects, CUE_START, before, 0);
    }
    if (snake->phase != PHASE_PLAYING) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (commands[i].kind == SNAKE_TURN && commands[i].x >= 0 && commands[i].x < WAY_COUNT) {
            queue_turn(snake, (Way)commands[i].x);
        }
    }
    snake->stride += snake_speed(snake) * TICK_SECONDS / BOARD_PITCH;
    if (snake->stride >= 1) {
        take_step(snake, effects);
    }
    if (snake->phase == PHASE_PLAYING) {
        eat_along(snake, (Segment){before, snake_head(snake)}, effects);
        place_missing_foods(snake);
    }
}

Status snake_status(const void *state)
{
    const Snake *const snake = state;
    return (Status){.phase = snake->phase, .score = snake->score};
}

Hash snake_hash(const void *state)
{
    const Snake *const snake = state;
    Hash hash = hash_unsigned(HASH_START, snake->random.state);
    hash = hash_integer(hash, snake->phase);
    hash = hash_integer(hash, snake->score);
    hash = hash_integer(hash, snake->growth);
    hash = hash_real(hash, snake->stride);
    hash = hash_integer(hash, snake->way);
    for (int i = 0; i < snake->turn_count; i++) {
        hash = hash_integer(hash, snake->turns[i]);
    }
    hash = hash_integer(hash, snake->length);
    for (int i = 0; i <= snake->length; i++) {
        hash = hash_integer(hash, snake->body[i]);
    }
    for (int i = 0; i < SNAKE_FOODS; i++) {
        hash = hash_real(hash_integer(hash, snake->foods[i].tile), snake->foods[i].radius);
    }
    return hash;
}
