/* The rules of maze: boards in turn, each with a target of fruit, on a few lives. */
#ifndef SWERVE_GAMES_SNAKE_MAZE_MAZE_H
#define SWERVE_GAMES_SNAKE_MAZE_MAZE_H

#include "games/snake/lanes.h"

/* As in a Mode. */
extern const Boards MAZE_TOUR;
bool maze_create(void *state, const Setup *setup, Error *error);
void maze_step(void *state, const Command *commands, size_t count, Effects *effects);
Hash maze_hash(const void *state);

/* Puts a new snake at the start of the board numbered `board`, from 0, where it waits a moment. */
void maze_arrive(Snake *snake, int board);

/* In points, before the multiplier. */
int food_worth(const Food *food);

/* boards.c: the maze's boards, which are the files in boards/, and the reader of their format:
 *
 *     swerve-board 1
 *     name Orchard
 *     target 8             the fruit to eat
 *     hint Mind the walls  optional
 *     map
 *
 * and then 15 rows of 27 marks, of which the outermost are the edge:
 *
 *     .      lawn; in the edge, a gap, which needs another opposite
 *     X      a wall
 *     S      the snake's head, facing east
 *     A B C  portals, in pairs
 *     g G    gates, open at first or shut at first
 *     w      a wasp, at one end of a straight track of - or |
 *
 * A board that could trap a new arrival is refused: one with a dead end, even while its gates are
 * shut; with lawn out of reach; or without clear lawn at the start and beyond each gap or portal.
 */

enum {
    MAZE_BOARDS = 24,
    MAZE_FIRST_LENGTH = 4,
    MAZE_FIRST_LIVES = 3,
    MAZE_RUNWAY = 7, /* tiles of lawn ahead of the start */
};

typedef struct {
    BoardHeading heading;
    Garden garden;
    Tile start;
} MazeBoard;

extern const char *const MAZE_TEXTS[MAZE_BOARDS];

/* It never allocates. */
bool maze_board_parse(const char *text, MazeBoard *board, Error *error);

#endif
