/* Draws the traffic game. */
#ifndef SWERVE_GAMES_TRAFFIC_VIEW_VIEW_H
#define SWERVE_GAMES_TRAFFIC_VIEW_VIEW_H

#include "games/traffic/advice.h"

/* As in a Mode. */
void traffic_show(const Scene *scene, Canvas *canvas, Caption *caption);

/* emblems.c: the picture of each Mode. */

void traffic_picture_airfield(Canvas *canvas);
void traffic_picture_ridge(Canvas *canvas);
void traffic_picture_storm(Canvas *canvas);
void traffic_picture_carrier(Canvas *canvas);

/* figure.c: how an aircraft looks. It is seen from above, in solids, dots or letters, whichever
 * shows it best. In letters it bears the initial of its runway's sign. */

typedef struct {
    const char *name;
    const char *sign;   /* on its runway */
    const char *runway; /* in words */
    Role body;
    Role route;
} Livery;

extern const Livery LIVERIES[AIRCRAFT_KINDS];

/* Such as "prop" or "heavy jet". */
const char *aircraft_name(const Aircraft *aircraft);

/* How far an aircraft's figure reaches from its middle, in units. */
double traffic_figure_reach(const Aircraft *aircraft);

bool traffic_figures_are_letters(const Canvas *canvas);

/* The middle of the figure, which moves in steps to save bytes. */
Vector traffic_figure_place(const Canvas *canvas, const Aircraft *aircraft);

void traffic_draw_figure(Canvas *canvas, const Aircraft *aircraft, const Role *role);

/* Paints an aircraft's shape, reaching `size` units from its place. */
void traffic_paint_silhouette(Canvas *canvas, const Aircraft *aircraft, double size, Brush brush);

/* ground.c: the ground of each map: sea, fields and woods, of which the rules know nothing. It is
 * drawn in dull solids and faint symbols, never in dots that could be taken for a route. */

void traffic_draw_ground(Canvas *canvas, TrafficMode map);

/* scenery.c: what stands on the ground or drifts over it: runways, ships, peaks and storms. */

/* In cells a ship turns in steps, since each redraws all of it and the routes that lead to it. */
Runway traffic_shown_runway(const Canvas *canvas, const Sky *sky, AircraftKind kind);

/* Runways with their markings, and any ships that carry them. */
void traffic_draw_runways(Canvas *canvas, const Sky *sky);

/* Peaks and storms, each as large as it is to the rules. */
void traffic_draw_hazards(Canvas *canvas, const Sky *sky);

/* Says on each runway who lands there and from which side, or that it is closed. That of `picked`,
 * which may be NULL, stands out. */
void traffic_draw_signs(Canvas *canvas, const Sky *sky, const Aircraft *picked);

/* notices.c: what the game says in words. */

/* Writes the one line that matters most now, if there is any. In a scene with no controls,
 * `advice` names no aircraft. */
void traffic_draw_notice(Canvas *canvas, const Scene *scene, const TrafficAdvice *advice);

void traffic_write_caption(const Scene *scene, Caption *caption);

/* The seconds from now until `tick`, rounded up. */
int traffic_seconds_until(const Sky *sky, int tick);

#endif
