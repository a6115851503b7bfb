#include "games/snake/maze/maze.h"

#include "base/memory.h"
#include "core/scalar.h"

static const SnakeTuning TUNINGS[SNAKE_RULES] = {{
    .first_length = MAZE_FIRST_LENGTH,
    .first_speed = 28,
    .speed_gain = 0.45,
    .top_speed = 46,
    .grace = 1.0 / 3,
    .head_radius = 3.5,
    .least_food_radius = 2.8,
    .most_food_radius = 2.8,
}};

enum {
    APPLES = 3, /* the first foods; the next is the plum */
    PLUM_EVERY = 3,
    PLUM_WORTH = 9,
    ROT_STEPS = 5, /* for each point that a plum loses */
    CHAIN_STEPS = 13,
    MULTIPLIER_MAX = 5,
    GROWTH = 2,
    BOARD_BONUS = 10,
    LIFE_EVERY = 4, /* boards */
};

enum {
    ENDING_TICKS = TICKS_PER_SECOND,
    ARRIVAL_TICKS = 3 * TICKS_PER_SECOND / 2,
    READING_TICKS = 2 * TICKS_PER_SECOND, /* more, for a hint */
    HEEDING_TICKS = TICKS_PER_SECOND / 2, /* an earlier turn was meant for the board before */
};

int food_worth(const Food *food)
{
    return int_max(1, (food->fresh_steps + ROT_STEPS - 1) / ROT_STEPS);
}

static void grow_fruit(Snake *snake, int index)
{
    snake->foods[index] = (Food){
        .tile = snake_pick_free_tile(snake),
        .radius = snake->tuning->most_food_radius,
        .fresh_steps = index < APPLES ? 0 : PLUM_WORTH * ROT_STEPS,
    };
}

static void halt(MazeTour *tour, Halt reason, int ticks)
{
    tour->halt = reason;
    tour->halt_ticks = ticks;
}

static MazeBoard read_board(int index)
{
    MazeBoard board;
    Error error;
    error_insist(maze_board_parse(MAZE_TEXTS[index], &board, &error), &error);
    return board;
}

static void name_board(int board, char *name, size_t size)
{
    text_format(name, size, "%s", read_board(board - 1).heading.name);
}

const Boards MAZE_TOUR = {MAZE_BOARDS, name_board};

void maze_arrive(Snake *snake, int board)
{
    MazeTour *const tour = &snake->tour;
    const MazeBoard next = read_board(board);
    const bool is_new = board != tour->board;
    const bool has_news = is_new && next.heading.hint[0] != '\0';
    *tour = (MazeTour){.board = board,
                       .heading = next.heading,
                       .eaten = is_new ? 0 : tour->eaten,
                       .lives = tour->lives,
                       .multiplier = 1};
    halt(tour, HALT_ARRIVED, ARRIVAL_TICKS + (has_news ? READING_TICKS : 0));
    snake->garden = next.garden;
    snake_lay(snake, next.start);
    for (int i = 0; i < APPLES; i++) {
        grow_fruit(snake, i);
    }
}

bool maze_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Snake *const snake = state;
    snake->mode = SNAKE_MAZE;
    snake->tuning = &TUNINGS[setup->rules - 1];
    snake->random = random_seeded(setup->seed);
    snake->tour.lives = MAZE_FIRST_LIVES;
    maze_arrive(snake, int_clamp(seed_board(setup->seed), 1, MAZE_BOARDS) - 1);
    halt(&snake->tour, HALT_NONE, 0); /* the player has had the ready screen to look */
    return true;
}

static void stand_still(Snake *snake, const Command *commands, size_t count)
{
    MazeTour *const tour = &snake->tour;
    if (tour->halt == HALT_ARRIVED && tour->halt_ticks <= HEEDING_TICKS) {
        snake_obey(snake, commands, count);
    }
    if (--tour->halt_ticks > 0) {
        return;
    }
    if (tour->halt == HALT_ARRIVED) {
        tour->halt = HALT_NONE;
    } else {
        maze_arrive(snake, tour->board + (tour->halt == HALT_CLEARED));
    }
}

static void count_step(Snake *snake)
{
    Food *const plum = &snake->foods[APPLES];
    if (plum->fresh_steps > 0 && --plum->fresh_steps == 0) {
        plum->tile = TILE_NONE;
    }
    if (snake->tour.chain_steps > 0 && --snake->tour.chain_steps == 0) {
        snake->tour.multiplier = 1;
    }
}

static void eat(Snake *snake, int index, Effects *effects)
{
    MazeTour *const tour = &snake->tour;
    Food *const food = &snake->foods[index];
    const int points = food_worth(food) * tour->multiplier;
    effects_add(effects, CUE_COLLECT, tile_centre(food->tile), points);
    snake->score += points;
    snake->growth += GROWTH;
    tour->multiplier = int_min(tour->multiplier + 1, MULTIPLIER_MAX);
    tour->chain_steps = CHAIN_STEPS;
    *food = (Food){.tile = TILE_NONE};
    if (index < APPLES) {
        grow_fruit(snake, index);
    }
    if (++tour->eaten % PLUM_EVERY == 0 && snake->foods[APPLES].tile == TILE_NONE) {
        grow_fruit(snake, APPLES);
    }
}

static void crash(Snake *snake, Effects *effects)
{
    effects_add(effects, CUE_CRASH, snake_head(snake), 0);
    halt(&snake->tour, HALT_CRASHED, ENDING_TICKS);
    if (--snake->tour.lives == 0) {
        snake->phase = PHASE_LOST;
    }
}

static void clear_board(Snake *snake, Effects *effects)
{
    MazeTour *const tour = &snake->tour;
    effects_add(effects, CUE_CLEAR, vector_advance(snake_head(snake), way_vector(WAY_SOUTH), 8),
                BOARD_BONUS);
    snake->score += BOARD_BONUS;
    halt(tour, HALT_CLEARED, ENDING_TICKS);
    if (tour->board + 1 == MAZE_BOARDS) {
        snake->phase = PHASE_WON;
    } else if ((tour->board + 1) % LIFE_EVERY == 0) {
        tour->lives++;
    }
}

void maze_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Snake *const snake = state;
    if (!snake_is_under_way(snake, count, effects)) {
        return;
    }
    if (snake->tour.halt != HALT_NONE) {
        stand_still(snake, commands, count);
        return;
    }
    snake_obey(snake, commands, count);
    if (snake_advance(snake)) {
        count_step(snake);
    }
    if (garden_stings(&snake->garden, snake_head(snake), snake->steps + snake->stride)) {
        snake->mishap = MISHAP_STING;
    }
    if (snake->mishap != MISHAP_NONE) {
        crash(snake, effects);
        return;
    }
    for (int i = 0; i <= APPLES; i++) {
        if (snake->foods[i].tile == snake->body[0]) {
            eat(snake, i, effects);
        }
    }
    if (snake->tour.eaten == snake->tour.heading.target) {
        clear_board(snake, effects);
    }
}

Hash maze_hash(const void *state)
{
    const Snake *const snake = state;
    const MazeTour *const tour = &snake->tour;
    const int fields[] = {snake->steps,      snake->foods[APPLES].fresh_steps,
                          tour->board,       tour->eaten,
                          tour->lives,       tour->multiplier,
                          tour->chain_steps, (int)tour->halt,
                          tour->halt_ticks};
    Hash hash = snake_hash(snake);
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        hash = hash_integer(hash, fields[i]);
    }
    return hash;
}
