/* Drawing levels and flights. A scene is built from the bottom up: the scenery, view_ground, any
 * lines, view_instant, and the arrows. In that order, a line never cuts into a solid. */
#ifndef SWERVE_GAMES_ARROW_VIEW_VIEW_H
#define SWERVE_GAMES_ARROW_VIEW_VIEW_H

#include "games/arrow/flight/rules.h"
#include "games/arrow/view/scenery.h"

/* A level as it is to be shown. */
typedef struct {
    const Scenery *scenery;
    Moment moment;
    const bool *is_taken; /* by element, for those that are left out; or NULL */
    const Moment *met;    /* by element, for barriers that are shown at another moment; or NULL */
} LevelInstant;

/* The colours of an arrow and of its line. */
const Role *view_arrow_role(const Level *level, int arrow);
const Role *view_line_role(const Level *level, int arrow);

/* Zones, routes and whatever else lies under the lines. */
void view_ground(Canvas *canvas, const Level *level);

/* Every other element. With `met`, each barrier also says in words how it is. */
void view_instant(Canvas *canvas, const Level *level, LevelInstant instant);

/* The arrows of `flight`, or the place where one crashed; or their starts if it is NULL. */
void view_arrows(Canvas *canvas, const Level *level, const Flight *flight);

/* The part of `path` from `from` units along, to its end. */
void view_path(Canvas *canvas, const Path *path, double from, const Role *role);

/* The mark that a crash leaves. */
void view_crash(Canvas *canvas, Vector at, const Role *role);

/* A whole round as it is seen with no controls: in flight, at its end or in a replay. */
void view_scene(const Scene *scene, Canvas *canvas);

/* A level as it begins. `chapter` is as in a Scene. */
void view_preview(Canvas *canvas, const Level *level, int chapter);

/* The game's emblem. */
void view_picture(Canvas *canvas);

#endif
