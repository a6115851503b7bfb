#include "games/snake/snake.h"

#include "core/scalar.h"
#include "games/bot.h"
#include "games/snake/lanes.h"

#define TIMING_ERROR 1.7 /* a fair player's standard deviation, in ticks */

enum {
    UNREACHED = BOARD_TILES * 2, /* more steps than any way takes */
    CROWDED_LENGTH = 60,         /* from here on, it pays to leave no gaps */
    WASP_STEPS = 7,              /* how far ahead it thinks of wasps */
};

/* For each tile. */
typedef struct {
    int free_at[BOARD_TILES]; /* the first step from now at which the head may enter it */
    bool has_food[BOARD_TILES];
} Occupancy;

/* What lies beyond one step. */
typedef struct {
    int room;          /* tiles in reach */
    int steps_to_food; /* or UNREACHED */
    bool finds_tail;   /* a snake that can follow its tail is never shut in */
} Outlook;

static Occupancy occupancy_of(const Snake *snake)
{
    Occupancy occupancy = {0};
    for (int i = 0; i < snake->length; i++) {
        occupancy.free_at[snake->body[i]] = snake->length - i + snake->growth;
    }
    for (int i = 0; i < SNAKE_FOODS; i++) {
        if (snake->foods[i].tile != TILE_NONE) {
            occupancy.has_food[snake->foods[i].tile] = true;
        }
    }
    return occupancy;
}

/* Whether the step numbered `step` from now, by `way` onto `tile`, meets no gate and no wasp. */
static bool is_clear(const Snake *snake, Tile tile, Way way, int step)
{
    const Garden *const garden = &snake->garden;
    const int steps = snake->steps + step;
    const double centred = steps + 1 - snake->tuning->grace;
    for (int quarter = 0; garden->wasp_count > 0 && step <= WASP_STEPS && quarter < 4; quarter++) {
        const double early = quarter / 4.0;
        const Vector at = vector_advance(tile_centre(tile), way_vector(way), -early * BOARD_PITCH);
        if (garden_stings(garden, at, centred - early - 0.25) ||
            garden_stings(garden, at, centred - early + 0.25)) {
            return false;
        }
    }
    return garden_open_steps(garden, tile, steps - 1) > 0;
}

/* Searches breadth first from `first`, which is one step away. */
static Outlook look_from(const Snake *snake, const Occupancy *occupancy, Tile first)
{
    enum {
        SLACK = 2 /* steps by which meals on the way may hold the tail back */
    };
    Outlook outlook = {1, UNREACHED, occupancy->free_at[first] > 0};
    int steps[BOARD_TILES] = {0};
    Tile queue[BOARD_TILES] = {first};
    steps[first] = 1;
    for (int i = 0; i < outlook.room; i++) {
        const Tile tile = queue[i];
        if (occupancy->has_food[tile]) {
            outlook.steps_to_food = int_min(outlook.steps_to_food, steps[tile]);
        }
        for (Way way = 0; way < WAY_COUNT; way++) {
            const Tile next = garden_next(&snake->garden, tile, way);
            if (next != TILE_NONE && steps[next] == 0 &&
                occupancy->free_at[next] <= int_max(steps[tile] + 1 - SLACK, 0) &&
                is_clear(snake, next, way, steps[tile] + 1)) {
                steps[next] = steps[tile] + 1;
                queue[outlook.room++] = next;
                outlook.finds_tail = outlook.finds_tail || occupancy->free_at[next] > 0;
            }
        }
    }
    return outlook;
}

static int open_sides(const Occupancy *occupancy, Tile tile)
{
    int count = 0;
    for (Way way = 0; way < WAY_COUNT; way++) {
        const Tile next = tile_beside(tile, way);
        count += next != TILE_NONE && occupancy->free_at[next] == 0;
    }
    return count;
}

/* Safety comes first, then food, then leaving no gaps, then going straight. */
static double merit_of(const Snake *snake, const Occupancy *occupancy, Way way)
{
    const Tile next = garden_next(&snake->garden, snake->body[0], way);
    if (next == TILE_NONE || occupancy->free_at[next] > 1 || !is_clear(snake, next, way, 1)) {
        return 0;
    }
    const Outlook outlook = look_from(snake, occupancy, next);
    if (!outlook.finds_tail) {
        return outlook.room;
    }
    const double waste = snake->length >= CROWDED_LENGTH ? 0.3 * open_sides(occupancy, next) : 0;
    return 2 * UNREACHED - outlook.steps_to_food - waste + (way == snake->way ? 0.2 : 0);
}

static Way choose_way(const Snake *snake)
{
    const Occupancy occupancy = occupancy_of(snake);
    Way best = snake->way;
    double best_merit = 0;
    for (Way way = 0; way < WAY_COUNT; way++) {
        const double merit = merit_of(snake, &occupancy, way);
        if (merit > best_merit) {
            best = way;
            best_merit = merit;
        }
    }
    return best;
}

/* It aims its key at the middle of a step, and as steps get shorter it misses more of them. */
static void plan_turn(Bot *bot, const Snake *ahead)
{
    SnakeBot *const mind = bot->memory;
    mind->judged = ahead->body[0];
    mind->way = choose_way(ahead);
    if (mind->way != ahead->way) {
        const double step_ticks = BOARD_PITCH / snake_speed(ahead) * TICKS_PER_SECOND;
        const double slip = random_bell(&bot->random) * TIMING_ERROR * bot->skill.error;
        mind->wait = int_max(1, real_round((0.5 - ahead->stride) * step_ticks + slip));
    }
}

void snake_bot(Bot *bot, const void *state, Commands *commands)
{
    SnakeBot *const mind = bot->memory;
    const Snake *const snake = state;
    if (snake->phase == PHASE_READY) {
        commands_add(commands, SNAKE_START, 0, 0);
        return;
    }
    if (mind->wait == 0) {
        Snake ahead = *snake;
        ahead.random = bot->random; /* where new food will fall is only a guess */
        bot_look_ahead(bot, &ahead);
        if (ahead.tour.halt == HALT_NONE && ahead.body[0] != mind->judged) {
            plan_turn(bot, &ahead);
        }
    }
    if (mind->wait > 0 && --mind->wait == 0) {
        commands_add(commands, SNAKE_TURN, (int)mind->way, 0);
    }
}
