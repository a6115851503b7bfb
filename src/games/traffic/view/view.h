/* Draws the traffic game. */
#ifndef SWERVE_GAMES_TRAFFIC_VIEW_VIEW_H
#define SWERVE_GAMES_TRAFFIC_VIEW_VIEW_H

#include "games/traffic/sky.h"

/* As in a Mode, and in the Game. */
void traffic_show(const Scene *scene, Canvas *canvas, Caption *caption);
void traffic_picture(Canvas *canvas);

/* figure.c: how an aircraft looks: an arrow for its heading, in a body whose shape tells its kind.
 */

typedef struct {
    const char *name;
    const char *sign; /* on its runway */
    Glyph left;       /* of the arrow */
    Glyph right;
    Role body;
    Role route;
    Role glow; /* sets one that is not filled off from the ground */
} Livery;

extern const Livery LIVERIES[AIRCRAFT_KINDS];

/* How many rows above or below an aircraft a mark must be, to keep off its figure. */
int traffic_figure_rows(const Canvas *canvas);

/* Draws the three cells that tell an aircraft's kind, with any glyph in the middle. */
void traffic_draw_body(Canvas *canvas, const Aircraft *aircraft, Glyph middle, Style style);

/* Draws an aircraft in `role`. A filled one stands out, as needing the player. */
void traffic_draw_figure(Canvas *canvas, const Aircraft *aircraft, const Role *role,
                         bool is_filled);

/* Paints an aircraft's shape from above, reaching about `size` units from `at`. */
void traffic_paint_silhouette(Canvas *canvas, AircraftKind kind, Vector at, Vector way, double size,
                              Brush brush);

/* ground.c: the ground of each map: sea, fields and woods, of which the rules know nothing. It is
 * drawn in dull solids and faint symbols, never in dots that could be taken for a route. */

void traffic_draw_ground(Canvas *canvas, TrafficMode map);

/* scenery.c: what stands on the ground or drifts over it: runways, ships, peaks and storms. */

/* Runways with their markings, and any ships that carry them. */
void traffic_draw_runways(Canvas *canvas, const Sky *sky);

/* Peaks and storms, each as large as it is to the rules. */
void traffic_draw_hazards(Canvas *canvas, const Sky *sky);

/* Says on each runway who lands there, and from which side. That of `picked`, which may be NULL,
 * stands out. */
void traffic_draw_signs(Canvas *canvas, const Sky *sky, const Aircraft *picked);

#endif
