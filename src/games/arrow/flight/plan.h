/* The paths that a level's arrows are to fly, and their forms as commands and stored solutions. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_PLAN_H
#define SWERVE_GAMES_ARROW_FLIGHT_PLAN_H

#include "core/path.h"
#include "games/arrow/level/level.h"
#include "games/game.h"

/* A launch is, in one tick, the points of each path in order and then ARROW_COMMAND_LAUNCH.
 * Replays hold these numbers. */
typedef enum {
    ARROW_COMMAND_POINT = 0, /* plus the arrow's number: a control point, in hundredths of a unit */
    ARROW_COMMAND_LAUNCH = 3,
    ARROW_COMMAND_ABORT = 4,
} ArrowCommand;

_Static_assert(ARROW_COMMAND_POINT + LEVEL_ARROWS_MAX <= ARROW_COMMAND_LAUNCH,
               "the points of a further arrow need a new command");

/* A path for each arrow, beginning at its start. It is large: mind the stack. */
typedef struct {
    Path paths[LEVEL_ARROWS_MAX];
} Plan;

/* Gives each arrow a path that holds only its start. */
void plan_begin(Plan *plan, const Level *level);

/* `point` as a command carries it: on the plane, and rounded to hundredths. A plan made of such
 * points flies exactly as its launch or its stored solution will. */
Vector plan_round(Vector point);

/* Appends the commands that give `arrow` this path, whose first point is taken to be its start. */
void plan_send_path(const Path *path, int arrow, Commands *commands);

/* Appends the commands for every arrow's path, and the launch. */
void plan_launch(const Plan *plan, const Level *level, Commands *commands);

/* Adds the control point that `command` carries, if it is one and there is room. */
void plan_receive(Plan *plan, const Level *level, Command command);

/* Makes `plan` what `launch` would fly. */
void plan_from_commands(Plan *plan, const Level *level, const Commands *launch);

/* Levels with one identity may list their starts in different orders. Given a command for `flown`,
 * this returns the one for the same arrow of `level`. */
Command plan_renumber(Command command, const Level *flown, const Level *level);

/* Makes `plan` the level's stored solution. */
void plan_from_solution(Plan *plan, const Level *level);

/* Stores `plan` as the level's solution. Fails, changing nothing, if it has too many points. */
bool plan_to_solution(const Plan *plan, Level *level);

#endif
