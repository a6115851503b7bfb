#include "games/snake/arena/arena.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/snake/arena/habits.h"

/* In units. */
#define HATCHING_ROOM 40.0
#define PASTURE_MARGIN 10.0
#define SEEN_BEYOND 28.0 /* how far round the plane a large window shows the field */

enum {
    REBIRTH_TICKS = 3 * TICKS_PER_SECOND,
    RIPENING_TICKS = 5 * TICKS_PER_SECOND, /* for each fruit by which new rivals start longer */
};

static Box view_of(const Arena *arena)
{
    const Vector corner = arena->pilots[ARENA_PLAYER].corner;
    return (Box){corner.x, corner.y, PLANE_WIDTH, PLANE_HEIGHT};
}

/* Tries one place, which must be clear, and off the plane that the player roams. The body unrolls
 * from there. */
static void try_hatching(Arena *arena, int index)
{
    const Vector at = arena_random_place(arena, box_grown(ARENA_FIELD, -HATCHING_ROOM / 2));
    if (box_contains(box_grown(view_of(arena), ARENA_VERGE), at) ||
        arena_gap(arena, index, at, HATCHING_ROOM, NULL) < HATCHING_ROOM / 2) {
        return;
    }
    const double heading = angle_of(vector_subtract(box_centre(ARENA_FIELD), at));
    arena->serpents[index] =
        serpent_create(at, heading, ARENA_FIRST_LENGTH + arena->ticks / RIPENING_TICKS);
    arena->serpents[index].extent = SERPENT_JOINT_GAP;
}

bool arena_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Arena *const arena = state;
    arena->random = random_seeded(setup->seed);
    arena->count = ARENA_SERPENTS;
    arena->pasture = box_grown(ARENA_FIELD, -PASTURE_MARGIN);
    /* Low on the plane, where the ready card does not hide it. */
    const Vector seen = {ARENA_ROAMING.x, ARENA_ROAMING.y + ARENA_ROAMING.height};
    const Vector corner = vector_subtract(box_centre(ARENA_FIELD), box_centre(PLANE_BOX));
    arena->pilots[ARENA_PLAYER].corner = corner;
    arena->serpents[ARENA_PLAYER] = serpent_create(vector_add(corner, seen), 0, ARENA_FIRST_LENGTH);
    for (int i = 1; i < ARENA_SERPENTS; i++) {
        while (!arena->serpents[i].is_alive) {
            try_hatching(arena, i);
        }
    }
    arena_grow_cherries(arena);
    return true;
}

static void think(Arena *arena, int index)
{
    Serpent *const rival = &arena->serpents[index];
    const Habit *const habit = &HABITS[index];
    if (!rival->is_alive) {
        try_hatching(arena, index);
        return;
    }
    const bool is_lapse = random_chance(&arena->random, habit->lapse);
    const Intent intent = habit_decide(arena, index, rival, is_lapse);
    rival->wanted_heading = intent.heading;
    if (intent.bursts) {
        serpent_burst(rival);
    }
    arena->waits[index] = habit->glance_ticks * (is_lapse ? 2 : 1);
}

static void kill_rival(Arena *arena, int index, int killer, Effects *effects)
{
    const Vector at = arena->serpents[index].at;
    const int bonus = killer == ARENA_PLAYER ? ARENA_KILL_BONUS : 0;
    arena->score += bonus;
    arena->pilots[ARENA_PLAYER].kills += bonus > 0;
    if (bonus > 0 || box_contains(box_grown(view_of(arena), SEEN_BEYOND), at)) {
        effects_add(effects, CUE_COLLECT, at, bonus);
    }
    arena_turn_into_plums(arena, index);
    arena->waits[index] = REBIRTH_TICKS;
}

/* All are judged before any dies, so that a head-on crash kills both. */
static void judge_crashes(Arena *arena, Effects *effects)
{
    int struck[ARENA_SERPENTS];
    for (int i = 0; i < ARENA_SERPENTS; i++) {
        arena_gap(arena, i, serpent_nose(&arena->serpents[i]), 0, &struck[i]);
    }
    for (int i = 1; i < ARENA_SERPENTS; i++) {
        if (arena->serpents[i].is_alive && struck[i] != ARENA_NOTHING) {
            kill_rival(arena, i, struck[i], effects);
        }
    }
    if (struck[ARENA_PLAYER] != ARENA_NOTHING) {
        arena->phase = PHASE_LOST;
        arena->pilots[ARENA_PLAYER].killer = struck[ARENA_PLAYER];
        effects_add(effects, CUE_CRASH, arena->serpents[ARENA_PLAYER].at, 0);
    }
}

void arena_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Arena *const arena = state;
    Serpent *const player = &arena->serpents[ARENA_PLAYER];
    if (arena->phase == PHASE_READY && count > 0) {
        arena->phase = PHASE_PLAYING;
        effects_add(effects, CUE_START, player->at, 0);
    }
    if (arena->phase != PHASE_PLAYING) {
        return;
    }
    arena->ticks++;
    for (size_t i = 0; i < count; i++) {
        arena_obey(arena, commands[i], effects);
    }
    arena_steer(arena, ARENA_PLAYER);
    serpent_advance(player);
    arena->score += arena_eat(arena, ARENA_PLAYER, effects);
    for (int i = 1; i < ARENA_SERPENTS; i++) {
        if (--arena->waits[i] <= 0) {
            think(arena, i);
        }
        if (arena->serpents[i].is_alive) {
            Effects unseen;
            unseen.count = 0;
            serpent_advance(&arena->serpents[i]);
            arena_eat(arena, i, &unseen);
        }
    }
    arena_rot_plums(arena);
    judge_crashes(arena, effects);
    arena_grow_cherries(arena);
    arena_follow(arena, ARENA_PLAYER);
}
