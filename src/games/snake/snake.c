#include "games/snake/snake.h"

#include "games/snake/arena/bot.h"
#include "games/snake/arena/controls.h"
#include "games/snake/arena/rules.h"
#include "games/snake/arena/view.h"
#include "games/snake/bot.h"
#include "games/snake/caption.h"
#include "games/snake/controls.h"
#include "games/snake/maze/rules.h"
#include "games/snake/rules.h"
#include "games/snake/view.h"

#define LANE_CONTROLS                                                                          \
    "Keys\tArrows, hjkl or WASD turn. Two quick turns both count, so a U-turn is two taps.\n"  \
    "Mouse\tSwipe the way to go; one drag can take many corners. Or click to one side of the " \
    "snake.\n"

#define LANE_HOOKS                                                                  \
    .prepare = snake_prepare, .interpret = snake_interpret, .status = snake_status, \
    .bot = snake_bot, .draw = snake_draw, .caption = snake_caption

/* Each mode is a Game of its own, to which the table below passes every call. */
static const Game MODES[] = {
    [SNAKE_CLASSIC] = {.help = LANE_CONTROLS "Big fruit can be snatched from the next lane.\n",
                       .create = snake_create,
                       .step = snake_step,
                       .hash = snake_hash,
                       LANE_HOOKS},
    [SNAKE_MAZE] = {.help = LANE_CONTROLS "A plum is worth its number, and rots. Eat in quick "
                                          "succession to multiply.\n",
                    .create = maze_create,
                    .step = maze_step,
                    .hash = maze_hash,
                    LANE_HOOKS},
    [SNAKE_ARENA] =
        {.help = "Mouse\tYou follow the pointer. A click is a burst.\n"
                 "Keys\tArrows, hjkl or WASD steer; two at once go diagonally. Space is a burst.\n"
                 "A burst costs length. You may cross yourself. A rival that runs into you scores "
                 "10, and turns into plums.\n",
         .create = arena_create,
         .prepare = arena_prepare,
         .interpret = arena_interpret,
         .step = arena_step,
         .status = arena_status,
         .hash = arena_hash,
         .bot = arena_bot,
         .draw = arena_draw,
         .caption = arena_caption},
};

typedef union {
    Snake lanes;
    Arena arena;
} SnakeState;

typedef union {
    SnakeControls lanes;
    ArenaControls arena;
} SnakeModeControls;

static const Game *mode_of(const void *state)
{
    return &MODES[*(const SnakeMode *)state];
}

static bool create(void *state, const Setup *setup, Error *error)
{
    return MODES[setup->mode].create(state, setup, error);
}

static void prepare(void *controls, const void *state, const void *previous)
{
    mode_of(state)->prepare(controls, state, previous);
}

static void interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    mode_of(state)->interpret(controls, state, input, commands);
}

static void step(void *state, const Command *commands, size_t count, Effects *effects)
{
    mode_of(state)->step(state, commands, count, effects);
}

static Status status(const void *state)
{
    return mode_of(state)->status(state);
}

static Hash hash(const void *state)
{
    return mode_of(state)->hash(state);
}

static void play_bot(Bot *bot, const void *state, Commands *commands)
{
    mode_of(state)->bot(bot, state, commands);
}

static void write_legend(const void *state, Buffer *text)
{
    buffer_print(text, "%s", mode_of(state)->help);
}

static void draw(const Scene *scene, Canvas *canvas)
{
    mode_of(scene->state)->draw(scene, canvas);
}

static void write_caption(const Scene *scene, Caption *caption)
{
    mode_of(scene->state)->caption(scene, caption);
}

const Game SNAKE_GAME = {
    .name = "snake",
    .title = "Snake",
    .tagline = "Eat, grow, and mind your head",
    .help = "Classic\tEach fruit scores one, and makes you longer and faster. Miss the wall and "
            "yourself.\n"
            "Maze\tEat each board's target, on three lives.\n"
            "Arena\tOutgrow six rivals, and cut them off.\n",
    .modes = {[SNAKE_CLASSIC] = "classic", [SNAKE_MAZE] = "maze", [SNAKE_ARENA] = "arena"},
    .rules = SNAKE_RULES,
    .traits = {.rewinds = true, .follows_pointer = {[SNAKE_ARENA] = true}},
    .state_size = sizeof(SnakeState),
    .controls_size = sizeof(SnakeModeControls),
    .bot_size = sizeof(SnakeBot),
    .create = create,
    .prepare = prepare,
    .interpret = interpret,
    .step = step,
    .status = status,
    .hash = hash,
    .bot = play_bot,
    .legend = write_legend,
    .draw = draw,
    .caption = write_caption,
    .picture = snake_picture,
};
