/* Snake's modes, and the version of their rules. */
#ifndef SWERVE_GAMES_SNAKE_MODE_H
#define SWERVE_GAMES_SNAKE_MODE_H

enum {
    SNAKE_RULES = 1
};

/* Every mode's state begins with one. */
typedef enum {
    SNAKE_CLASSIC,
    SNAKE_MAZE,
    SNAKE_ARENA,
} SnakeMode;

#endif
