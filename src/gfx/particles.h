/* Sparks and floating scores. They are decoration: they have their own random numbers, never
 * affect a round, and are all gone within a second. A zeroed Particles is empty. */
#ifndef SWERVE_GFX_PARTICLES_H
#define SWERVE_GFX_PARTICLES_H

#include <stddef.h>

#include "base/cue.h"
#include "core/random.h"
#include "gfx/canvas.h"

enum {
    PARTICLES_MAX = 192
};

typedef struct {
    Vector origin;   /* under the camera */
    Vector offset;   /* in plane units, so that a burst is the same size at any zoom */
    Vector velocity; /* units a tick */
    const Role *role;
    int life;   /* ticks left */
    int points; /* shown in place of a spark, unless 0 */
} Particle;

typedef struct {
    Particle items[PARTICLES_MAX];
    size_t count;
    Random random;
} Particles;

/* Throws the burst that suits `cue`, and floats `points` above it unless that is 0. */
void particles_throw(Particles *particles, Cue cue, Vector at, int points);

void particles_tick(Particles *particles);

/* Draws nothing if the look goes without particles. */
void particles_draw(const Particles *particles, Canvas *canvas);

#endif
