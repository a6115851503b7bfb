/* Small pictures given dot by dot, for sizes at which a computed shape loses its features. */
#ifndef SWERVE_GFX_SPRITE_H
#define SWERVE_GFX_SPRITE_H

#include "gfx/canvas.h"

enum {
    SPRITE_ROWS_MAX = 8
};

typedef struct {
    int row_height; /* in dots: 1 suits braille, and 2 suits blocks */

    /* One or more of equal length, a character to a dot: '#' marks it, 'o' erases it, ' ' leaves
     * it. */
    const char *rows[SPRITE_ROWS_MAX];
} Sprite;

/* Centres `sprite` on `point`, with its rows aligned to their height. It is mirrored along each
 * axis of the screen on which `facing` is negative. Its size in dots is the same at every scale. */
void sprite_paint(Canvas *canvas, const Sprite *sprite, Vector point, Vector facing, Brush brush);

/* The same by the plane's axes, so that it turns with the plane. */
void sprite_lay(Canvas *canvas, const Sprite *sprite, Vector point, Vector facing, Brush brush);

/* White and black in every theme. They need a palette. */
extern const Role ROLE_EYE;
extern const Role ROLE_PUPIL;

/* Puts an eye on a solid that is already there. Unless solids are fine enough to give it `radius`,
 * it is the cell that holds `point`. */
void sprite_eye(Canvas *canvas, Vector point, double radius, bool is_dead);

#endif
