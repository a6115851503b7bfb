/* What the hand means by where it goes. It can aim no better than a cell, so a gem, a key or a goal
 * is reached from any cell in which it is drawn. A portal hands the line on to its other mouth. */
#ifndef SWERVE_GAMES_ARROW_INPUT_AIM_H
#define SWERVE_GAMES_ARROW_INPUT_AIM_H

#include "games/arrow/flight/forecast.h"
#include "games/kit/pointer.h"

/* Where a pin at `point` belongs: within reach of whatever its cell shows, and otherwise there. */
Vector aim_point(const Level *level, int arrow, Vector point, Vector cell);

/* As pointer_trace, for a stroke. The line takes whatever the stroke has touched, and is exactly
 * the smoother's if that does so already. */
bool aim_trace(const Level *level, int arrow, const Stroke *stroke, const Sketch *sketch,
               Path *path);

/* The things that a hand may go to on purpose and come straight back from. `level` must outlive
 * the result. */
Obstacles aim_landmarks(const Level *level);

/* Whether `path` ends in a portal that it has gone into, rather than come out of. If so, sets
 * `twin` to the middle of the other mouth. An echo's line never does, and nor does one whose twin
 * is where no line can be drawn. */
bool aim_finds_twin(const Level *level, const Path *path, Vector *twin);

/* Whether an arrow's line ends near its goal without having reached it, and `forecast` tells of no
 * other end for that arrow. */
bool aim_stops_short(const Level *level, int arrow, const Path *path, const Forecast *forecast);

#endif
