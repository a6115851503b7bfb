#include "gfx/particles.h"

#include <stdio.h>

#include "core/angle.h"
#include "gfx/paint.h"
#include "gfx/words.h"

#define DRAG 0.93 /* of a particle's speed remains after a tick */

enum {
    FAINT_TICKS = 8, /* a spark spends its last ticks faint */
    POINTS_TICKS = 36,
};

typedef struct {
    int sparks;
    int life;     /* of the longest lived, in ticks */
    double speed; /* of the fastest, in units a tick */
    const Role *roles[2];
} Burst;

/* Only a round's end throws the player's own colour, which would hide it in play. */
static const Burst BURSTS[CUE_COUNT] = {
    [CUE_COLLECT] = {10, 22, 0.7, {&ROLE_TEXT, &ROLE_TEXT}},
    [CUE_CRASH] = {44, 42, 1.5, {&ROLE_DANGER, &ROLE_PLAYER}},
    [CUE_CLEAR] = {90, 48, 3.2, {&ROLE_GOOD, &ROLE_PRIZE}},
    [CUE_LOCK] = {8, 16, 0.8, {&ROLE_GOOD, &ROLE_GOOD}},
};

static void add(Particles *particles, Particle particle)
{
    if (particles->count < PARTICLES_MAX) {
        particles->items[particles->count++] = particle;
    }
}

void particles_throw(Particles *particles, Cue cue, Vector at, int points)
{
    const Burst *const burst = &BURSTS[cue];
    for (int i = 0; i < burst->sparks; i++) {
        const double angle = random_between(&particles->random, 0, ANGLE_FULL_TURN);
        const double strength = random_between(&particles->random, 0.3, 1);
        add(particles,
            (Particle){
                .origin = at,
                .velocity = vector_scale(angle_direction(angle), burst->speed * strength),
                .role = burst->roles[i % 2],
                .life = (int)(burst->life * (1 + strength) / 2),
            });
    }
    if (points != 0) {
        add(particles, (Particle){at, {0, -6}, {0, -0.5}, &ROLE_TEXT, POINTS_TICKS, points});
    }
}

void particles_tick(Particles *particles)
{
    size_t kept = 0;
    for (size_t i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.offset = vector_add(particle.offset, particle.velocity);
        particle.velocity = vector_scale(particle.velocity, DRAG);
        if (--particle.life > 0) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

void particles_draw(const Particles *particles, Canvas *canvas)
{
    if (!canvas_shows_motion(canvas)) {
        return;
    }
    const double unit = 1 / canvas_camera(canvas).zoom;
    for (size_t i = 0; i < particles->count; i++) {
        const Particle *const particle = &particles->items[i];
        const Vector at = vector_advance(particle->origin, particle->offset, unit);
        if (particle->points != 0) {
            const double rise = particle->offset.y * unit * canvas_scale(canvas) / CELL_DOTS_DOWN;
            char text[16];
            snprintf(text, sizeof text, "%+d", particle->points);
            /* It brings its own paper, as it may float over anything. */
            words_write(canvas, canvas_cells_from(canvas, particle->origin, 0, rise), text,
                        (Style){particle->role, &ROLE_PANEL, ATTRIBUTE_BOLD});
            continue;
        }
        const Brush brush =
            brush_sparks(particle->life > FAINT_TICKS ? particle->role : &ROLE_FAINT);
        paint_point(canvas, at, brush);
        paint_line(canvas, at, vector_advance(at, particle->velocity, -2 * unit), brush);
    }
}
