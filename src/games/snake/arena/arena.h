/* The arena mode: a fenced field, larger than the screen, with the player and six rivals; or,
 * in a melee, with up to eight players. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_ARENA_H
#define SWERVE_GAMES_SNAKE_ARENA_ARENA_H

#include "core/collide.h"
#include "core/random.h"
#include "games/game.h"
#include "games/kit/steering_keys.h"
#include "games/snake/arena/serpent.h"

enum {
    ARENA_PLAYER = 0,    /* among the serpents; the rest are rivals */
    ARENA_SERPENTS = 7,  /* outside a melee */
    ARENA_CHERRIES = 32, /* the first morsels, which grow again; the rest are left by the dead */
    ARENA_MORSELS = 64,
    ARENA_FENCE = -1, /* in place of a serpent, as what was run into */
    ARENA_NOTHING = -2,
    ARENA_FIRST_LENGTH = 14,
    ARENA_KILL_BONUS = 10,
    MELEE_TICKS = 90 * TICKS_PER_SECOND,
};

#define ARENA_FIELD ((Box){0, 0, 320, 184})
#define ARENA_VERGE 12.0 /* units seen beyond the fence: more than the list of leaders hides */

/* The part of the plane in which a head moves without moving the view. */
#define ARENA_ROAMING ((Box){52, 32, 56, 24})

typedef struct {
    Vector at;
    int worth; /* 0 if there is none */
} Morsel;

/* What a serpent has that takes commands. */
typedef struct {
    Vector corner;  /* of the part of the field that is always in view */
    bool is_aiming; /* it makes for `aim`, rather than holding a heading */
    Vector aim;     /* from `corner` */
    int kills;
    int killer; /* what it last ran into */
} Pilot;

typedef struct {
    Phase phase;
    Random random;
    int ticks;
    int score;
    Box pasture; /* where cherries grow */
    int count;   /* of the serpents, living or not; in a melee, each is a seat's */
    Serpent serpents[SEATS_MAX];
    Pilot pilots[SEATS_MAX];
    int waits[SEATS_MAX]; /* ticks until each next thinks, or comes back to life */
    Morsel morsels[ARENA_MORSELS];
    bool is_together;
    Seating seating;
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

/* moves.c: what happens alike in both kinds of round. `index` is that of a living serpent. */

/* Any of them starts a round. */
typedef enum {
    ARENA_START,
    ARENA_AIM,  /* make for the point x, y from `corner`, as that moves */
    ARENA_HOLD, /* keep to the direction x, y */
    ARENA_BURST,
} ArenaCommand;

Vector arena_random_place(Arena *arena, Box box);
void arena_obey(Arena *arena, Command command, Effects *effects);

/* Turns it toward its pilot's aim, if there is one. */
void arena_steer(Arena *arena, int index);

/* Each moves its pilot's view: to have the head in the middle, or only as far as it must. */
void arena_centre_view(Arena *arena, int index);
void arena_follow(Arena *arena, int index);

/* Returns the worth of what was in its reach. */
int arena_eat(Arena *arena, int index, Effects *effects);

void arena_turn_into_plums(Arena *arena, int index);
void arena_rot_plums(Arena *arena);
void arena_grow_cherries(Arena *arena);

/* rules.c: a nose that touches the fence or another serpent dies, and the
 * dead turn into plums. A serpent may cross itself. The round ends with the player. */

/* As in a Mode. */
bool arena_create(void *state, const Setup *setup, Error *error);
void arena_step(void *state, const Command *commands, size_t count, Effects *effects);

/* melee.c: the same for several players, who hatch again until the time is up. */

/* As in a Together. */
bool melee_create(void *state, const Setup *setup, Error *error);
void melee_step(void *state, const Command *commands, size_t count, Effects *effects);
const Seating *melee_seating(const void *state);

/* camera.c: the picture is centred on the part of the field that the rules follow, and shows more
 * around it: the larger the window, the more. */

/* Sets the camera. It moves by whole cells, so that what lies still keeps its shape. */
void arena_aim_canvas(const Arena *arena, int seat, Canvas *canvas);

/* The place under the pointer, measured from the pilot's `corner`. */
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
