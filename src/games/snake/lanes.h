/* The snake that runs in lanes, in classic and in maze: its state, and how it moves.
 *
 * The snake takes a tile at each step and glides between steps. A step falls due when the head is
 * a little past its tile's centre, so a turn keyed just as it lines up with a lane is not late. */
#ifndef SWERVE_GAMES_SNAKE_LANES_H
#define SWERVE_GAMES_SNAKE_LANES_H

#include "core/random.h"
#include "games/game.h"
#include "games/snake/garden.h"

typedef enum {
    SNAKE_CLASSIC,
    SNAKE_MAZE,
    SNAKE_ARENA,
} SnakeMode;

enum {
    SNAKE_RULES = 1,
    SNAKE_FOODS = 15,
    SNAKE_FLAVOURS = 5,
    SNAKE_TURNS_MAX = 2, /* waiting in the queue */
};

typedef enum {
    SNAKE_START,
    SNAKE_TURN, /* x is a Way. It starts a round too */
} SnakeCommand;

/* In units and seconds. */
typedef struct {
    int first_length; /* in segments, each of which takes a tile */
    double first_speed;
    double speed_gain; /* for each food, and in the maze for each board */
    double top_speed;
    double grace; /* the share of a step that the head runs past a centre before it must turn */
    double head_radius;
    double least_food_radius;
    double most_food_radius;
} SnakeTuning;

typedef struct {
    Tile tile; /* TILE_NONE while the board has no room for it */
    int flavour;
    double radius;
    int fresh_steps; /* until it has rotted away; 0 for fruit that keeps */
} Food;

typedef enum {
    MISHAP_NONE,
    MISHAP_WALL,
    MISHAP_BITE,
    MISHAP_GATE,
    MISHAP_STING,
} Mishap;

/* Why the snake is standing still in the maze. */
typedef enum {
    HALT_NONE,
    HALT_ARRIVED,
    HALT_CRASHED,
    HALT_CLEARED,
} Halt;

/* What is written at the head of a maze board. */
typedef struct {
    char name[20];
    char hint[35]; /* on a board that brings in something new; or empty */
    int target;    /* in fruit */
} BoardHeading;

/* How far a round of the maze has come. In classic it stays zeroed. */
typedef struct {
    int board; /* from 0 */
    BoardHeading heading;
    int eaten; /* on this board */
    int lives;
    int multiplier;  /* of the next fruit's worth */
    int chain_steps; /* until the multiplier falls back to 1 */
    Halt halt;
    int halt_ticks;
} MazeTour;

typedef struct {
    SnakeMode mode;
    const SnakeTuning *tuning;
    Phase phase;
    Random random;
    int score;
    int length;
    int growth;      /* segments earned, which the next steps add */
    bool is_growing; /* the tail stands still for this step */
    double stride;   /* the share of this step that is done */
    Way way;         /* by which the head entered its tile */
    Way turns[SNAKE_TURNS_MAX];
    int turn_count;
    Tile body[BOARD_TILES + 1]; /* head first; after the tail comes the tile that it is leaving */
    Food foods[SNAKE_FOODS];
    int steps; /* since it was laid down */
    Mishap mishap;
    Garden garden;
    MazeTour tour;
} Snake;

/* Lays a new snake down, heading east with its head on `head`, and clears the food away. */
void snake_lay(Snake *snake, Tile head);

/* Starts a round that is ready if there is any command, and returns whether it is playing. */
bool snake_is_under_way(Snake *snake, size_t command_count, Effects *effects);

/* Queues the turns among `commands`. */
void snake_obey(Snake *snake, const Command *commands, size_t count);

/* Moves on by a tick, and returns whether that took a step. A crash sets `mishap`. */
bool snake_advance(Snake *snake);

/* A tile of bare lawn out of the head's reach, at random; TILE_NONE if there is none. */
Tile snake_pick_free_tile(Snake *snake);

/* As in a Mode. The hash leaves out what only the maze has. */
Status snake_status(const void *state);
Hash snake_hash(const void *state);

/* In units a second. */
double snake_speed(const Snake *snake);

/* The way of the next step, and the way once every waiting turn is made. */
Way snake_next_way(const Snake *snake);
Way snake_last_way(const Snake *snake);

/* The way that the head is moving now. */
Way snake_facing(const Snake *snake);

/* A place on the spine counts tiles back from the centre of body[0]; ahead of it is negative. */
double snake_head_place(const Snake *snake);
double snake_tail_place(const Snake *snake);
Vector snake_point(const Snake *snake, double place);

/* The centre of the head. */
Vector snake_head(const Snake *snake);

#endif
