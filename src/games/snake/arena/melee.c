#include "games/snake/arena/arena.h"

#include "core/angle.h"

/* In units. */
#define HATCHING_ROOM 22.0
#define HATCHING_EXTENT 12.0

enum {
    HATCHING_TRIES = 16, /* in one tick */
    REBIRTH_TICKS = 2 * TICKS_PER_SECOND,

    /* For so long, a new piece of trail harms nobody. A player on a slow link has yet to see it. */
    HARMLESS_TICKS = 16,
};

bool melee_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Arena *const arena = state;
    arena->random = random_seeded(setup->seed);
    arena->count = SEATS_MAX;
    arena->is_together = true;
    return true;
}

/* The fewer there are, the closer together the fruit keeps them. */
static Box pasture_for(int serpents)
{
    const double share = real_clamp(0.35 + 0.07 * serpents, 0.5, 0.9);
    const Vector size = {share * ARENA_FIELD.width, share * ARENA_FIELD.height};
    return (Box){(ARENA_FIELD.width - size.x) / 2, (ARENA_FIELD.height - size.y) / 2, size.x,
                 size.y};
}

/* It sets out across the way to the middle, so that those who hatch together do not meet there. */
static void try_hatching(Arena *arena, int seat, Effects *effects)
{
    const Vector at = arena_random_place(arena, arena->pasture);
    if (arena_gap(arena, seat, at, HATCHING_ROOM, NULL) < HATCHING_ROOM) {
        return;
    }
    const double heading = angle_of(vector_subtract(box_centre(ARENA_FIELD), at)) + 1;
    arena->serpents[seat] = serpent_create(at, angle_wrap(heading), ARENA_FIRST_LENGTH);
    arena->serpents[seat].extent = HATCHING_EXTENT;
    arena->pilots[seat].is_aiming = false;
    arena_centre_view(arena, seat);
    effects_add_for(effects, 1U << seat, CUE_START, at, 0);
}

static void move(Arena *arena, int seat, Effects *effects)
{
    Serpent *const serpent = &arena->serpents[seat];
    const bool is_taken = arena->seating.sitters[seat] != SITTER_NOBODY;
    if (serpent->is_alive && !is_taken) {
        arena_turn_into_plums(arena, seat);
    }
    arena->waits[seat] -= arena->waits[seat] > 0;
    for (int i = 0; i < HATCHING_TRIES && is_taken && !serpent->is_alive && arena->waits[seat] == 0;
         i++) {
        try_hatching(arena, seat, effects);
    }
    if (serpent->is_alive) {
        Effects eaten = {0};
        arena_steer(arena, seat);
        serpent_advance(serpent);
        seating_credit(&arena->seating, seat, arena_eat(arena, seat, &eaten));
        effects_address(&eaten, 0, 1U << seat);
        effects_add_all(effects, &eaten);
        arena_follow(arena, seat);
    }
}

static int find_struck(const Arena *arena, int seat)
{
    const Vector nose = serpent_nose(&arena->serpents[seat]);
    for (int i = 0; i < SEATS_MAX; i++) {
        const Serpent *const other = &arena->serpents[i];
        const double harmless = serpent_speed(other) * HARMLESS_TICKS * TICK_SECONDS;
        if (i != seat && other->is_alive && !serpent_is_far(other, nose, 0) &&
            serpent_gap(other, nose, 0, harmless + serpent_radius(other)) < 0) {
            return i;
        }
    }
    return arena_fence_gap(nose) < 0 ? ARENA_FENCE : ARENA_NOTHING;
}

static void kill(Arena *arena, int seat, int killer, Effects *effects)
{
    const Vector at = arena->serpents[seat].at;
    effects_add_for(effects, 1U << seat, CUE_CRASH, at, 0);
    if (killer != ARENA_FENCE) {
        effects_add_for(effects, 1U << killer, CUE_COLLECT, at, ARENA_KILL_BONUS);
        seating_credit(&arena->seating, killer, ARENA_KILL_BONUS);
        arena->pilots[killer].kills++;
    }
    arena->pilots[seat].killer = killer;
    arena->waits[seat] = REBIRTH_TICKS;
    arena_turn_into_plums(arena, seat);
}

/* All are judged before any dies, so that two can cut each other off. */
static void judge_crashes(Arena *arena, Effects *effects)
{
    int struck[SEATS_MAX];
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        struck[seat] = arena->serpents[seat].is_alive ? find_struck(arena, seat) : ARENA_NOTHING;
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (struck[seat] != ARENA_NOTHING) {
            kill(arena, seat, struck[seat], effects);
        }
    }
}

void melee_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Arena *const arena = state;
    if (arena->phase == PHASE_READY && count == 0) {
        return;
    }
    arena->ticks++;
    for (size_t i = 0; i < count; i++) {
        const Command command = commands[i];
        if (seating_filter(&arena->seating, command) && arena->serpents[command.seat].is_alive) {
            arena_obey(arena, command, effects);
        }
    }
    arena->pasture = pasture_for(seating_count(&arena->seating));
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        move(arena, seat, effects);
    }
    arena_rot_plums(arena);
    judge_crashes(arena, effects);
    arena_grow_cherries(arena);
    arena->score = seating_best(&arena->seating);
    arena->phase = arena->ticks < MELEE_TICKS ? PHASE_PLAYING : PHASE_WON;
}

const Seating *melee_seating(const void *state)
{
    return &((const Arena *)state)->seating;
}
