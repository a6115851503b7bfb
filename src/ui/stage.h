/* The plane on the screen, with the status line above it and the keys below, as every screen that
 * shows a round lays it out. */
#ifndef SWERVE_UI_STAGE_H
#define SWERVE_UI_STAGE_H

#include "games/game.h"
#include "gfx/particles.h"
#include "ui/frame.h"
#include "ui/services.h"

typedef struct {
    Viewport viewport;
    bool has_key_row; /* a short terminal gives that row to the plane */
} Stage;

Stage stage_for(int columns, int rows);

/* For a screen that needs its key row at every size. */
Stage stage_with_key_row(const Frame *frame);

/* The point of the plane under a cell, or the nearest one to it. */
Vector stage_point(Stage stage, int column, int row);

/* Marks the plane's edges where there is room, and starts the frame's canvas on it. */
void stage_begin(Stage stage, Frame *frame);

/* Draws a scene and its particles, and returns its caption. */
Caption stage_draw(Stage stage, Frame *frame, const Game *game, const Scene *scene,
                   const Particles *particles);

/* Writes a line of advice on or beside the plane, where it hides the least. */
void stage_advise(Stage stage, Frame *frame, const char *advice, Style style);

/* The same for the verdict on a round that is over, with the reason if there is room. */
void stage_announce(Stage stage, Frame *frame, const Caption *caption, bool is_won);

/* Turns a tick's effects into particles and sounds. */
void stage_show_effects(const Effects *effects, Particles *particles, Services *services);

#endif
