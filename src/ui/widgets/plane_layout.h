/* The plane on the screen, with the status line above it and the keys below, as every screen that
 * shows a round lays it out. */
#ifndef SWERVE_UI_WIDGETS_PLANE_LAYOUT_H
#define SWERVE_UI_WIDGETS_PLANE_LAYOUT_H

#include "games/game.h"
#include "gfx/particles.h"
#include "play/services.h"
#include "ui/frame.h"

typedef struct {
    Viewport viewport;
    bool has_key_row; /* a short terminal gives that row to the plane */
} PlaneLayout;

/* How `mode` fills a window that is taller than the plane. */
Fitting layout_fitting(const Mode *mode);

/* Only the size and look of `grid` matter. */
PlaneLayout layout_for(const Grid *grid, Fitting fitting);

/* For input that comes before the first frame. */
#define LAYOUT_SMALLEST \
    layout_for(&(Grid){.columns = SCREEN_COLUMNS_MIN, .rows = SCREEN_ROWS_MIN}, FITTING_UPRIGHT)

/* The rows under the plane that keys may take. */
int layout_key_rows(PlaneLayout layout, const Frame *frame);

/* For a screen that needs its keys at every size. A narrow one leaves them two rows. */
PlaneLayout layout_with_key_row(const Frame *frame, Fitting fitting);

/* An event as a game takes it. A resize moves the plane under the pointer, so it becomes
 * EVENT_AWAY, which ends any gesture and keeps what it has drawn. */
Input layout_input(PlaneLayout layout, const Event *event);

/* Marks the plane's edges where there is room, and starts the frame's canvas on it. */
void layout_begin(PlaneLayout layout, Frame *frame);

/* Draws a scene and its particles, and returns its caption. */
Caption layout_draw(PlaneLayout layout, Frame *frame, const Mode *mode, const Scene *scene,
                    const Particles *particles);

/* Writes advice on or under the plane, where it hides the least. Draw the keys first. */
void layout_advise(PlaneLayout layout, Frame *frame, const char *advice, Style style);

/* The same for the verdict on a round that is over, and its reason. */
void layout_announce(PlaneLayout layout, Frame *frame, const Caption *caption, bool is_won);

/* Turns a tick's effects into particles and sounds. */
void layout_show_effects(const Effects *effects, Particles *particles, Services *services);

#endif
