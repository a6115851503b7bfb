/* How an aircraft looks: an arrow for its heading, in a body whose shape tells its kind. */
#ifndef SWERVE_GAMES_TRAFFIC_VIEW_FIGURE_H
#define SWERVE_GAMES_TRAFFIC_VIEW_FIGURE_H

#include "games/traffic/sky.h"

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

/* The same as canvas_label, but moved as far as it takes to show all of the text. */
void traffic_draw_label(Canvas *canvas, Vector point, const char *text, Style style);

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

#endif
