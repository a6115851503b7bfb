/* Drawing levels and flights. A scene is built from the bottom up: the scenery, view_ground, any
 * lines, and view_instant. In that order, a line never cuts into a solid. */
#ifndef SWERVE_GAMES_ARROW_VIEW_VIEW_H
#define SWERVE_GAMES_ARROW_VIEW_VIEW_H

#include "games/arrow/flight/forecast.h"
#include "games/arrow/flight/losses.h"
#include "games/arrow/input/controls.h"
#include "games/arrow/view/scenery.h"

/* A level as it is to be shown. */
typedef struct {
    const Scenery *scenery;
    Moment moment;
    const bool *is_taken; /* by element, for those that are left out; or NULL */
    const Moment *met;    /* by element, for barriers that are shown at another moment; or NULL */
    const Flight *flight; /* or NULL, for arrows that wait at their starts */
    int settling;         /* as in a Scene */
} LevelInstant;

/* The colours of an arrow and of its line. */
const Role *view_arrow_role(const Level *level, int arrow);
const Role *view_line_role(const Level *level, int arrow);

/* Whether to draw what only follows a flying arrow about, which a thin link goes without. */
bool view_shows_wakes(const Canvas *canvas);

/* Zones, routes and whatever else lies under the lines. */
void view_ground(Canvas *canvas, const Level *level);

/* Every other element, and the arrows or the place where one crashed. */
void view_instant(Canvas *canvas, const Level *level, LevelInstant instant);

/* Says how each barrier will be found, or else how it and the moving things go on about the time
 * when `arrow` meets them. Draw it last, as its labels keep clear of what is there. */
void view_timing(Canvas *canvas, const Level *level, LevelInstant instant, const Forecast *forecast,
                 int arrow);

/* The part of `path` from `from` units along, to its end. */
void view_path(Canvas *canvas, const Path *path, double from, const Role *role);

/* The mark that a crash leaves. */
void view_crash(Canvas *canvas, Vector at, const Role *role);

/* As in a Mode. It shows a round in any phase. */
void arrow_show(const Scene *scene, Canvas *canvas, Caption *caption);

/* A level as it begins. `chapter` is as in a Scene. */
void view_preview(Canvas *canvas, const Level *level, int chapter);

/* The game's emblem. */
void view_picture(Canvas *canvas);

/* course_view.c: shows the course that an arrow will take, as a forecast gives it. Each part has
 * its own shape, so that none needs colour: the line is bold, a coast or an echo is dots and
 * arrowheads, and a ring marks where a coast takes up the line. Past the horizon it is dashed, and
 * where the arrow goes out of sight there is a question mark. */

/* Draws an arrow's course from where it has `flown` so many units. `forecast` is of `plan`. */
void course_draw(Canvas *canvas, const Plan *plan, const Forecast *forecast, int arrow,
                 double flown, const Role *role);

/* Numbers the place that it reaches at each second. */
void course_draw_beads(Canvas *canvas, const ArrowForecast *forecast, const Role *role);

/* Marks where each coast leaves the line, with its direction, where it takes the line up, and where
 * the forecast loses sight of it. Draw it over the level's things, as that is often in a portal. */
void course_draw_joins(Canvas *canvas, const ArrowForecast *forecast, const Role *role);

/* Draws `path` in sparse dots, between two distances along it: a line that is not being flown. */
void course_draw_dotted(Canvas *canvas, const Path *path, double from, double to, const Role *role);

/* ghost_view.c: shows the flights that the player is racing, by name. */

/* Names a scene's ghosts, in the clear place that is nearest to the start. */
void ghost_draw_waiting(const Scene *scene, Canvas *canvas);

/* Draws each where it is in its flight. Draw them before the lines and the things. */
void ghost_draw_flying(const Scene *scene, Canvas *canvas);

/* Names each of those, last of all, in a place nearby that is still empty. */
void ghost_draw_names(const Scene *scene, Canvas *canvas);

/* loss_view.c: once a flight has won, marks where it lost length to a scene's only ghost. */

typedef struct {
    int count;
    Vector places[LOSSES_MAX];
    double lengths[LOSSES_MAX];
} LossLabels;

/* Draws those stretches of both flights, and returns their labels, to be drawn over the level. */
LossLabels loss_draw_stretches(const Scene *scene, Canvas *canvas);
void loss_draw_labels(const LossLabels *labels, Canvas *canvas);

/* planning_view.c: a level that is being planned, with its lines, pins, forecasts, hints and
 * lessons. */

/* The lines as they stand, and what they would come to. The picture and the caption of a round that
 * is being planned are both made from it. It is large: mind the stack. */
typedef struct {
    Plan plan;
    Forecast forecast;
    bool has_room; /* in the present line */
} PlanPreview;

/* As arrow_show, for a round that is ready and has controls. */
void planning_show(const Scene *scene, Canvas *canvas, Caption *caption);

/* caption.c: how a round of the arrow game stands, in words: its figures, advice and the keys on
 * offer. */

/* `preview` is NULL unless the round is being planned. */
void arrow_caption(const Scene *scene, const PlanPreview *preview, Caption *caption);

/* Puts a mistiming in words, as in "0.3 s early". They are empty for 0. */
typedef struct {
    char text[24];
} TimingWords;
TimingWords caption_timing(int mistiming);

/* Appends a line of help for each thing that a level holds, with the most advanced first. */
void legend_write(const Level *level, Buffer *text);

#endif
