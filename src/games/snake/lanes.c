#include "games/snake/lanes.h"

#include <string.h>

#include "core/scalar.h"

double snake_speed(const Snake *snake)
{
    const SnakeTuning *const tuning = snake->tuning;
    const MazeTour *const tour = &snake->tour;
    const int gains = snake->mode == SNAKE_MAZE ? tour->board + tour->eaten : snake->score;
    return real_min(tuning->first_speed + tuning->speed_gain * gains, tuning->top_speed);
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
    const double share = place - index;
    const Vector ahead = tile_centre(snake->body[index]);
    const Vector behind = tile_centre(snake->body[index + 1]);
    if (vector_distance(ahead, behind) <= BOARD_PITCH) {
        return vector_mix(ahead, behind, share);
    }
    /* Through an edge or a portal, half of the step lies on each side. */
    const Way way = garden_way_between(&snake->garden, snake->body[index + 1], snake->body[index]);
    return share < 0.5 ? vector_advance(ahead, way_vector(way), -share * BOARD_PITCH)
                       : vector_advance(behind, way_vector(way), (1 - share) * BOARD_PITCH);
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
        is_taken[tile] = is_taken[tile] || snake->garden.plots[tile] != PLOT_LAWN ||
                         vector_distance(tile_centre((Tile)tile), head) < reach;
        left += !is_taken[tile];
    }
    return left;
}

Tile snake_pick_free_tile(Snake *snake)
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

void snake_lay(Snake *snake, Tile head)
{
    snake->length = snake->tuning->first_length;
    snake->stride = 1 - snake->tuning->grace;
    snake->way = WAY_EAST;
    snake->growth = snake->turn_count = snake->steps = 0;
    snake->is_growing = false;
    snake->mishap = MISHAP_NONE;
    for (int i = 0; i <= snake->length; i++) {
        snake->body[i] = (Tile)(head - i);
    }
    for (int i = 0; i < SNAKE_FOODS; i++) {
        snake->foods[i] = (Food){.tile = TILE_NONE};
    }
}

bool snake_is_under_way(Snake *snake, size_t command_count, Effects *effects)
{
    if (snake->phase == PHASE_READY && command_count > 0) {
        snake->phase = PHASE_PLAYING;
        effects_add(effects, CUE_START, snake_head(snake), 0);
    }
    return snake->phase == PHASE_PLAYING;
}

/* A repeat and a reversal are alike in not being across the way before them. */
static void queue_turn(Snake *snake, Way way)
{
    if (snake->turn_count < SNAKE_TURNS_MAX && way_is_across(way, snake_last_way(snake))) {
        snake->turns[snake->turn_count++] = way;
    }
}

void snake_obey(Snake *snake, const Command *commands, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (commands[i].kind == SNAKE_TURN && commands[i].x >= 0 && commands[i].x < WAY_COUNT) {
            queue_turn(snake, (Way)commands[i].x);
        }
    }
}

static Mishap mishap_on(const Snake *snake, Tile tile)
{
    if (tile == TILE_NONE) {
        return MISHAP_WALL;
    }
    /* Unless the snake is growing, its tail gets out of the way in time. */
    const int staying = snake->growth > 0 ? snake->length : snake->length - 1;
    for (int i = 0; i < staying; i++) {
        if (snake->body[i] == tile) {
            return MISHAP_BITE;
        }
    }
    return garden_open_steps(&snake->garden, tile, snake->steps) > 0 ? MISHAP_NONE : MISHAP_GATE;
}

bool snake_advance(Snake *snake)
{
    snake->stride += snake_speed(snake) * TICK_SECONDS / BOARD_PITCH;
    if (snake->stride < 1) {
        return false;
    }
    const Way way = snake_next_way(snake);
    const Tile next = garden_next(&snake->garden, snake->body[0], way);
    snake->mishap = mishap_on(snake, next);
    if (snake->mishap != MISHAP_NONE) {
        snake->stride = 1;
        return false;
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
    snake->steps++;
    return true;
}

Status snake_status(const void *state)
{
    const Snake *const snake = state;
    return (Status){.phase = snake->phase,
                    .score = snake->score,
                    .board = snake->mode == SNAKE_MAZE ? snake->tour.board + 1 : 0};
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
