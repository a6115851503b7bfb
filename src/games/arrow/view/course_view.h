/* Shows the course that an arrow will take, as a forecast gives it. Each part has its own shape, so
 * that none needs colour: the line is bold, a coast or an echo is dots and arrowheads, and a ring
 * marks where a coast takes up the line. */
#ifndef SWERVE_GAMES_ARROW_VIEW_COURSE_VIEW_H
#define SWERVE_GAMES_ARROW_VIEW_COURSE_VIEW_H

#include "games/arrow/flight/forecast.h"

/* Draws the course from where the arrow has `flown` so many units. `forecast` is of `path`. */
void course_draw(Canvas *canvas, const Path *path, const ArrowForecast *forecast, double flown,
                 const Role *role);

/* Marks where each coast leaves the line, with its direction, and where it takes the line up. Draw
 * it over the level's things, as that is often in a portal. */
void course_draw_joins(Canvas *canvas, const ArrowForecast *forecast, const Role *role);

/* Draws `path` in sparse dots, up to `length` along it: a line that is not being flown. */
void course_draw_dotted(Canvas *canvas, const Path *path, double length, const Role *role);

#endif
