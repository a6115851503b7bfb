/* The snake's state, and how a tick changes it.
 *
 * The snake takes a tile at each step and glides between steps. A step falls due when the head is
 * a little past its tile's centre, so a turn keyed just as it lines up with a lane is not late. */
#ifndef SWERVE_GAMES_SNAKE_RULES_H
#define SWERVE_GAMES_SNAKE_RULES_H

#include "core/random.h"
#include "games/game.h"
#include "games/snake/board.h"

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
    double speed_gain; /* for each food */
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
} Food;

typedef struct {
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
} Snake;

/* As in the Game table. */
bool snake_create(void *state, const Setup *setup, Error *error);
void snake_step(void *state, const Command *commands, size_t count, Effects *effects);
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
