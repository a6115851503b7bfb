/* The arena mode: a fenced field, larger than the screen, with the player and six rivals. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_ARENA_H
#define SWERVE_GAMES_SNAKE_ARENA_ARENA_H

#include "core/collide.h"
#include "core/random.h"
#include "games/game.h"
#include "games/kit/steering_keys.h"
#include "games/snake/arena/serpent.h"

enum {
    ARENA_PLAYER = 0, /* among the serpents; the rest are rivals */
    ARENA_SERPENTS = 7,
    ARENA_CHERRIES = 32, /* the first morsels, which grow again; the rest are left by the dead */
    ARENA_MORSELS = 64,
    ARENA_FENCE = -1, /* in place of a serpent, as what was run into */
    ARENA_NOTHING = -2,
};

#define ARENA_FIELD ((Box){0, 0, 320, 184})

typedef struct {
    Vector at;
    int worth; /* 0 if there is none */
} Morsel;

typedef struct {
    Phase phase;
    Random random;
    int ticks;
    int score;
    int kills;
    int killer;     /* what the player ran into, once the round is lost */
    Vector corner;  /* of the part of the field that is always in view */
    bool is_aiming; /* the player makes for `aim`, rather than holding a heading */
    Vector aim;     /* from `corner` */
    Serpent serpents[ARENA_SERPENTS];
    int waits[ARENA_SERPENTS]; /* ticks until each rival next thinks, or comes back to life */
    Morsel morsels[ARENA_MORSELS];
} Arena;

/* From `point` to the fence; negative outside it. */
double arena_fence_gap(Vector point);

/* From `point` to the fence or to any living serpent but `self`, or `limit` if that is less. Unless
 * `nearest` is NULL it is set to which, or to ARENA_NOTHING. */
double arena_gap(const Arena *arena, int self, Vector point, double limit, int *nearest);

/* The place of a serpent by length, from 1. No two share one. */
int arena_rank(const Arena *arena, int index);

/* As in a Mode. */
Status arena_status(const void *state);
Hash arena_hash(const void *state);

/* rules.c: a nose that touches the fence or another serpent dies, and the
 * dead turn into plums. A serpent may cross itself. */

/* Any of them starts a round. */
typedef enum {
    ARENA_START,
    ARENA_AIM,  /* make for the point x, y from `corner`, as that moves */
    ARENA_HOLD, /* keep to the direction x, y */
    ARENA_BURST,
} ArenaCommand;

/* As in a Mode. */
bool arena_create(void *state, const Setup *setup, Error *error);
void arena_step(void *state, const Command *commands, size_t count, Effects *effects);

/* camera.c: the picture is centred on the part of the field that the rules follow, and shows more
 * around it: the larger the window, the more. */

/* Sets the camera. It moves by whole cells, so that what lies still keeps its shape. */
void arena_aim_canvas(const Arena *arena, Canvas *canvas);

/* The place under the pointer, measured from the arena's `corner`. */
Vector arena_aim_of(const Arena *arena, const Input *input);

/* controls.c: the pointer and the keys, as steering and bursts in the arena. */

/* As in a Mode. Its controls are a SteeringKeys. */
void arena_prepare(void *controls, const void *state, const void *previous);
void arena_interpret(void *controls, const void *state, const Input *input, Commands *commands);

/* bot.c: the rivals' way of thinking, behind a hand that can be slow and shaky. */

/* As in a Mode. It needs no memory. */
void arena_bot(Bot *bot, const void *state, Commands *commands);

/* ground.c: the field's four quarters, each with plants of its own, and its fence. */

void arena_draw_ground(Canvas *canvas);
void arena_draw_fence(Canvas *canvas);

/* Draws the field small at the top right, or the bottom right if `is_low`. It leaves set the
 * camera that shows it there. */
void arena_draw_map_ground(Canvas *canvas, bool is_low);

/* view.c: how the arena looks, and how it stands in words. */
void arena_show(const Scene *scene, Canvas *canvas, Caption *caption);

#endif
