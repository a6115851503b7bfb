/* Drawing levels and flights. A scene is built from the bottom up: view_ground, any lines,
 * view_things, and the arrows. Lines go in the middle so that they never cut into a solid. */
#ifndef SWERVE_GAMES_ARROW_VIEW_VIEW_H
#define SWERVE_GAMES_ARROW_VIEW_VIEW_H

#include "games/arrow/forecast.h"
#include "games/arrow/rules.h"

/* The colours of an arrow and of its line. */
const Role *view_arrow_role(const Level *level, int arrow);
const Role *view_line_role(const Level *level, int arrow);

/* Zones, routes and whatever else lies under the lines. */
void view_ground(Canvas *canvas, const Level *level);

/* Every other element, as it is in `flight`; or as at launch if that is NULL. */
void view_things(Canvas *canvas, const Level *level, const Flight *flight);

/* The arrows of `flight`, or the place where one crashed; or their starts if it is NULL. */
void view_arrows(Canvas *canvas, const Level *level, const Flight *flight);

/* Outlines of the moving things as they will be at `moment`. Draw them after view_things. */
void view_forecasts(Canvas *canvas, const Level *level, Moment moment);

/* The part of `path` from `from` units along, to its end. */
void view_path(Canvas *canvas, const Path *path, double from, const Role *role);

/* A path as the arrow will take it: bright where it follows the line, dotted where it coasts or
 * echoes, and faint where the line is skipped. `forecast` is of the same path. */
void view_forecast(Canvas *canvas, const Path *path, const Forecast *forecast, const Role *role);

/* Only the bright and dotted parts of that, from where the arrow has `flown` so many units. */
void view_way_ahead(Canvas *canvas, const Path *path, const Forecast *forecast, double flown,
                    const Role *role);

/* The mark that a crash leaves. */
void view_crash(Canvas *canvas, Vector at, const Role *role);

/* A whole round as it is seen with no controls: in flight, at its end or in a replay. */
void view_scene(const Scene *scene, Canvas *canvas);

/* The game's emblem. */
void view_picture(Canvas *canvas);

#endif
