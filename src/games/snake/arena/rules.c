#include "games/snake/arena/arena.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/snake/arena/habits.h"

/* In units. */
#define BITE 4.0          /* how far beyond its skin a head can eat */
#define PLUM_SPACING 14.0 /* along a dead body */
#define HATCHING_ROOM 40.0
#define VERGE 12.0 /* seen beyond the fence: more than the list of leaders hides */

/* The part of the plane in which the head moves without moving the view. */
#define ROAMING ((Box){52, 32, 56, 24})
#define SEEN_BEYOND 28.0 /* how far round the plane a large window shows the field */

enum {
    FIRST_LENGTH = 14,
    KILL_BONUS = 10,
    PLUM_WORTH = 5,
    ROT_TICKS = 4 * TICKS_PER_SECOND, /* for each point that a plum loses */
    REBIRTH_TICKS = 3 * TICKS_PER_SECOND,
    RIPENING_TICKS = 5 * TICKS_PER_SECOND, /* for each fruit by which new rivals start longer */
};

static Vector random_place(Arena *arena, double margin)
{
    const double x = random_between(&arena->random, margin, ARENA_FIELD.width - margin);
    return (Vector){x, random_between(&arena->random, margin, ARENA_FIELD.height - margin)};
}

static Box view_of(const Arena *arena)
{
    return (Box){arena->corner.x, arena->corner.y, PLANE_WIDTH, PLANE_HEIGHT};
}

static void follow_player(Arena *arena)
{
    const Vector at = arena->serpents[ARENA_PLAYER].at;
    const Vector seen = box_nearest(ROAMING, vector_subtract(at, arena->corner));
    const Box corners = {0, 0, ARENA_FIELD.width - PLANE_WIDTH, ARENA_FIELD.height - PLANE_HEIGHT};
    if (!box_contains(ROAMING, vector_subtract(at, arena->corner))) {
        arena->corner = box_nearest(box_grown(corners, VERGE), vector_subtract(at, seen));
    }
}

/* Tries one place, which must be clear, and off the plane that the player roams. The body unrolls
 * from there. */
static void try_hatching(Arena *arena, int index)
{
    const Vector at = random_place(arena, HATCHING_ROOM / 2);
    if (box_contains(box_grown(view_of(arena), VERGE), at) ||
        arena_gap(arena, index, at, HATCHING_ROOM, NULL) < HATCHING_ROOM / 2) {
        return;
    }
    const double heading = angle_of(vector_subtract(box_centre(ARENA_FIELD), at));
    arena->serpents[index] =
        serpent_create(at, heading, FIRST_LENGTH + arena->ticks / RIPENING_TICKS);
    arena->serpents[index].extent = SERPENT_JOINT_GAP;
}

static void grow_cherries(Arena *arena)
{
    for (Morsel *morsel = arena->morsels; morsel < arena->morsels + ARENA_CHERRIES; morsel++) {
        if (morsel->worth == 0) {
            *morsel = (Morsel){random_place(arena, 10), 1};
        }
    }
}

bool arena_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Arena *const arena = state;
    arena->random = random_seeded(setup->seed);
    /* Low on the plane, where the ready card does not hide it. */
    const Vector seen = {ROAMING.x, ROAMING.y + ROAMING.height};
    arena->corner = vector_subtract(box_centre(ARENA_FIELD), box_centre(PLANE_BOX));
    arena->serpents[ARENA_PLAYER] =
        serpent_create(vector_add(arena->corner, seen), 0, FIRST_LENGTH);
    for (int i = 1; i < ARENA_SERPENTS; i++) {
        while (!arena->serpents[i].is_alive) {
            try_hatching(arena, i);
        }
    }
    grow_cherries(arena);
    return true;
}

static void obey(Arena *arena, Command command, Effects *effects)
{
    Serpent *const player = &arena->serpents[ARENA_PLAYER];
    const Vector value = {command.x, command.y};
    if (command.kind == ARENA_AIM) {
        arena->is_aiming = true;
        arena->aim = value;
    } else if (command.kind == ARENA_HOLD) {
        arena->is_aiming = false;
        player->wanted_heading = angle_of(value);
    } else if (command.kind == ARENA_BURST && serpent_burst(player)) {
        effects_add(effects, CUE_TAP, player->at, 0);
    }
}

static void think(Arena *arena, int index)
{
    Serpent *const rival = &arena->serpents[index];
    if (!rival->is_alive) {
        try_hatching(arena, index);
        return;
    }
    const bool is_lapse = random_chance(&arena->random, HABITS[index].lapse);
    const Intent intent = habit_decide(arena, index, rival, is_lapse);
    rival->wanted_heading = intent.heading;
    if (intent.bursts) {
        serpent_burst(rival);
    }
    arena->waits[index] = HABITS[index].glance_ticks * (is_lapse ? 2 : 1);
}

static void eat(Arena *arena, int index, Effects *effects)
{
    Serpent *const serpent = &arena->serpents[index];
    const double reach = serpent_radius(serpent) + BITE;
    for (Morsel *morsel = arena->morsels; morsel < arena->morsels + ARENA_MORSELS; morsel++) {
        const Vector way = vector_subtract(morsel->at, serpent->at);
        if (vector_dot(way, way) < (reach + 1) * (reach + 1) && morsel->worth > 0 &&
            vector_length(way) < reach) {
            serpent->length += morsel->worth;
            if (index == ARENA_PLAYER) {
                arena->score += morsel->worth;
                effects_add(effects, CUE_COLLECT, morsel->at,
                            morsel->worth > 1 ? morsel->worth : 0);
            }
            morsel->worth = 0;
        }
    }
}

static void turn_into_plums(Arena *arena, const Serpent *dead)
{
    double back = 0;
    for (int i = ARENA_CHERRIES; i < ARENA_MORSELS && back < dead->extent; i++) {
        if (arena->morsels[i].worth == 0) {
            const Vector at =
                box_nearest(box_grown(ARENA_FIELD, -VERGE), serpent_point(dead, back));
            arena->morsels[i] = (Morsel){at, PLUM_WORTH};
            back += PLUM_SPACING;
        }
    }
}

static void kill_rival(Arena *arena, int index, int killer, Effects *effects)
{
    Serpent *const rival = &arena->serpents[index];
    const int bonus = killer == ARENA_PLAYER ? KILL_BONUS : 0;
    arena->score += bonus;
    arena->kills += bonus > 0;
    if (bonus > 0 || box_contains(box_grown(view_of(arena), SEEN_BEYOND), rival->at)) {
        effects_add(effects, CUE_COLLECT, rival->at, bonus);
    }
    turn_into_plums(arena, rival);
    rival->is_alive = false;
    rival->length = 0;
    arena->waits[index] = REBIRTH_TICKS;
}

/* All are judged before any dies, so that a head-on crash kills both. */
static void judge_crashes(Arena *arena, Effects *effects)
{
    int struck[ARENA_SERPENTS];
    for (int i = 0; i < ARENA_SERPENTS; i++) {
        const Serpent *const serpent = &arena->serpents[i];
        const Vector nose = vector_advance(serpent->at, serpent->forward, serpent_radius(serpent));
        arena_gap(arena, i, nose, 0, &struck[i]);
    }
    for (int i = 1; i < ARENA_SERPENTS; i++) {
        if (arena->serpents[i].is_alive && struck[i] != ARENA_NOTHING) {
            kill_rival(arena, i, struck[i], effects);
        }
    }
    if (struck[ARENA_PLAYER] != ARENA_NOTHING) {
        arena->phase = PHASE_LOST;
        arena->killer = struck[ARENA_PLAYER];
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
        obey(arena, commands[i], effects);
    }
    if (arena->is_aiming) {
        player->wanted_heading =
            angle_of(vector_subtract(vector_add(arena->corner, arena->aim), player->at));
    }
    for (int i = 0; i < ARENA_SERPENTS; i++) {
        if (i != ARENA_PLAYER && --arena->waits[i] <= 0) {
            think(arena, i);
        }
        if (arena->serpents[i].is_alive) {
            serpent_advance(&arena->serpents[i]);
            eat(arena, i, effects);
        }
    }
    for (int i = ARENA_CHERRIES; i < ARENA_MORSELS && arena->ticks % ROT_TICKS == 0; i++) {
        arena->morsels[i].worth -= arena->morsels[i].worth > 0;
    }
    judge_crashes(arena, effects);
    grow_cherries(arena);
    follow_player(arena);
}
