/* Snakes and fruit at any size: as shapes when large, and as sprites or letters when small. */
#ifndef SWERVE_GAMES_SNAKE_FIGURE_H
#define SWERVE_GAMES_SNAKE_FIGURE_H

#include "games/snake/garden.h"
#include "gfx/canvas.h"

/* The player's own colours. */
extern const Role ROLE_SNAKE;
extern const Role ROLE_SNAKE_BAND;

typedef struct {
    Vector at;
    Vector forward; /* a unit vector */
    double radius;
    double gape; /* from 0, shut, to 1 */
    bool shows_tongue;
    bool is_dead;
} SnakeHead;

/* One cross-section of a body of `radius`, at `to_tip` units from the end of its tail. Draw them
 * close together, from the tail forward. */
void snake_draw_slice(Canvas *canvas, Vector at, double radius, double to_tip, const Role *role);

/* For dark writing on a patch of `role`, in any look. */
Style snake_badge(const Canvas *canvas, const Role *role);

/* The player's head. */
void snake_draw_head(Canvas *canvas, SnakeHead head);

/* Fruit that is worth one. Any `flavour` from 0 gives a colour. */
void fruit_draw_apple(Canvas *canvas, Vector at, double radius, int flavour);

/* Fruit that bears its `worth`, from 1 to 9, and browns as that falls. */
void fruit_draw_plum(Canvas *canvas, Vector at, double radius, int worth);

#endif
