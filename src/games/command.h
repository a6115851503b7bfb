/* Commands: all that a player can do to a game's state, and so all that a replay has to hold. */
#ifndef SWERVE_GAMES_COMMAND_H
#define SWERVE_GAMES_COMMAND_H

#include <stddef.h>
#include <stdint.h>

enum {
    COMMANDS_MAX = 8192,         /* in one tick: a launch sends one for each control point */
    COMMAND_VALUE_MAX = 1000000, /* no field of a command is further from 0 */
};

/* What the fields mean is up to the game, but they are never keys or cells. */
typedef struct {
    int32_t kind;
    int32_t x;
    int32_t y;
    int32_t seat; /* of whoever gave it, below SEATS_MAX; 0 in a round that is played alone */
} Command;

typedef struct {
    size_t count;
    Command items[COMMANDS_MAX];
} Commands;

/* Each adds to the end of the list, unless it is full. */
static inline void commands_append(Commands *commands, Command command)
{
    if (commands->count < COMMANDS_MAX) {
        commands->items[commands->count++] = command;
    }
}

static inline void commands_add(Commands *commands, int kind, int x, int y)
{
    commands_append(commands, (Command){kind, x, y, 0});
}

#endif
