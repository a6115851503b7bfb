#include "games/snake/snake.h"

#include "games/snake/arena/arena.h"
#include "games/snake/emblems.h"
#include "games/snake/maze/maze.h"

static void explain_lanes(const void *state, Buffer *text)
{
    const Snake *const snake = state;
    buffer_print(text,
                 "Keys\tArrows, hjkl or WASD turn. Two quick turns both count.\n"
                 "Mouse\tSwipe the way to go, or click to one side of the snake.\n%s\n",
                 snake->mode == SNAKE_MAZE ? "A plum is worth its number, and rots. Eating quickly "
                                             "builds a combo, which multiplies points."
                                           : "Big fruit can be snatched from the next lane.");
}

static void explain_arena(const void *state, Buffer *text)
{
    (void)state;
    buffer_print(text,
                 "Mouse\tYou follow the pointer. A click is a burst.\n"
                 "Keys\tArrows, hjkl or WASD steer; two at once go diagonally. Space is a burst.\n"
                 "A burst costs length. You may cross yourself. A rival that runs into you scores "
                 "10, and turns into plums.\n");
}

typedef union {
    Snake lanes;
    Arena arena;
} SnakeState;

typedef union {
    SnakeControls lanes;
    SteeringKeys arena;
} SnakeModeControls;

/* What classic and maze have in common. */
#define IN_LANES                                                                    \
    .prepare = snake_prepare, .interpret = snake_interpret, .status = snake_status, \
    .bot = snake_bot, .legend = explain_lanes, .show = snake_show

/* And what the arena has, however many play in it. */
#define IN_ARENA                                                                                \
    .follows_pointer = true, .follows_keys = true, .scrolls = true, .prepare = arena_prepare,   \
    .interpret = arena_interpret, .status = arena_status, .hash = arena_hash, .bot = arena_bot, \
    .legend = explain_arena, .show = arena_show

static const Together MELEE = {
    .mode = {.create = melee_create, .step = melee_step, IN_ARENA},
    .noun = "arena",
    .aim = "Eat, and cut the others off. Most points in 90 s wins.",
    .seats = SEATS_MAX,
    .company = 3,
    .takes_latecomers = true,
    .state_size = sizeof(Arena),
    .seating = melee_seating,
};

const Game SNAKE_GAME = {
    .name = "snake",
    .title = "Snake",
    .tagline = "Eat, grow, and mind your head",
    .help = "Classic\tEach fruit scores one, and makes you longer and faster. Miss the wall and "
            "yourself.\n"
            "Maze\tEat each board's target, on three lives.\n"
            "Arena\tOutgrow six rivals, and cut them off.\n",
    .modes = {[SNAKE_CLASSIC] = {.name = "classic",
                                 .tagline = "One garden, and a snake that only gets faster",
                                 .picture = snake_picture,
                                 .create = snake_create,
                                 .step = snake_step,
                                 .hash = snake_hash,
                                 IN_LANES},
              [SNAKE_MAZE] = {.name = "maze",
                              .tagline = "24 boards of walls, portals, gates and wasps",
                              .picture = maze_picture,
                              .boards = &MAZE_TOUR,
                              .create = maze_create,
                              .step = maze_step,
                              .hash = maze_hash,
                              IN_LANES},
              [SNAKE_ARENA] = {.name = "arena",
                               .tagline = "Steer freely, and cut off six rivals",
                               .picture = arena_picture,
                               .together = &MELEE,
                               .create = arena_create,
                               .step = arena_step,
                               IN_ARENA}},
    .rules = SNAKE_RULES,
    .traits = {.is_steered = true, .rewinds = true},
    .medals = {[SNAKE_CLASSIC] = {20, 70, 140, 210},
               [SNAKE_MAZE] = {290, 950, 1900, 2150},
               [SNAKE_ARENA] = {16, 55, 110, 650}},
    .state_size = sizeof(SnakeState),
    .controls_size = sizeof(SnakeModeControls),
    .bot_size = sizeof(SnakeBot),
};
