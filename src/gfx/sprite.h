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
 * axis on which `facing` is negative. Its size in dots is the same at every scale. */
void sprite_paint(Canvas *canvas, const Sprite *sprite, Vector point, Vector facing, Brush brush);

/* White and black in every theme. They need a palette. */
extern const Role ROLE_EYE;
extern const Role ROLE_PUPIL;

/* Makes the cell that holds `point` an eye, on a solid that is already there. */
void sprite_eye(Canvas *canvas, Vector point, bool is_dead);

#endif
