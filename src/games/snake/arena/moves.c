#include "games/snake/arena/arena.h"

#include "core/angle.h"

/* In units. */
#define BITE 4.0          /* how far beyond its skin a head can eat */
#define PLUM_SPACING 14.0 /* along a dead body */

enum {
    PLUM_WORTH = 5,
    ROT_TICKS = 4 * TICKS_PER_SECOND, /* for each point that a plum loses */
};

Vector arena_random_place(Arena *arena, Box box)
{
    const double x = random_between(&arena->random, box.x, box.x + box.width);
    return (Vector){x, random_between(&arena->random, box.y, box.y + box.height)};
}

void arena_obey(Arena *arena, Command command, Effects *effects)
{
    Serpent *const serpent = &arena->serpents[command.seat];
    Pilot *const pilot = &arena->pilots[command.seat];
    const Vector value = {command.x, command.y};
    if (command.kind == ARENA_AIM) {
        pilot->is_aiming = true;
        pilot->aim = value;
    } else if (command.kind == ARENA_HOLD) {
        pilot->is_aiming = false;
        serpent->wanted_heading = angle_of(value);
    } else if (command.kind == ARENA_BURST && serpent_burst(serpent)) {
        effects_add_for(effects, 1U << command.seat, CUE_TAP, serpent->at, 0);
    }
}

void arena_steer(Arena *arena, int index)
{
    Serpent *const serpent = &arena->serpents[index];
    const Pilot *const pilot = &arena->pilots[index];
    if (pilot->is_aiming) {
        serpent->wanted_heading =
            angle_of(vector_subtract(vector_add(pilot->corner, pilot->aim), serpent->at));
    }
}

/* Moves the view so that the head is seen at that place, as far as the fence allows. */
static void move_view(Arena *arena, int index, Vector seen)
{
    const Box corners = {0, 0, ARENA_FIELD.width - PLANE_WIDTH, ARENA_FIELD.height - PLANE_HEIGHT};
    arena->pilots[index].corner = box_nearest(box_grown(corners, ARENA_VERGE),
                                              vector_subtract(arena->serpents[index].at, seen));
}

void arena_centre_view(Arena *arena, int index)
{
    move_view(arena, index, box_centre(PLANE_BOX));
}

void arena_follow(Arena *arena, int index)
{
    const Vector seen = vector_subtract(arena->serpents[index].at, arena->pilots[index].corner);
    if (!box_contains(ARENA_ROAMING, seen)) {
        move_view(arena, index, box_nearest(ARENA_ROAMING, seen));
    }
}

int arena_eat(Arena *arena, int index, Effects *effects)
{
    Serpent *const serpent = &arena->serpents[index];
    const double reach = serpent_radius(serpent) + BITE;
    int eaten = 0;
    for (Morsel *morsel = arena->morsels; morsel < arena->morsels + ARENA_MORSELS; morsel++) {
        const Vector way = vector_subtract(morsel->at, serpent->at);
        if (vector_dot(way, way) < (reach + 1) * (reach + 1) && morsel->worth > 0 &&
            vector_length(way) < reach) {
            eaten += morsel->worth;
            effects_add(effects, CUE_COLLECT, morsel->at, morsel->worth > 1 ? morsel->worth : 0);
            morsel->worth = 0;
        }
    }
    serpent->length += eaten;
    return eaten;
}

void arena_turn_into_plums(Arena *arena, int index)
{
    Serpent *const dead = &arena->serpents[index];
    double back = 0;
    for (int i = ARENA_CHERRIES; i < ARENA_MORSELS && back < dead->extent; i++) {
        if (arena->morsels[i].worth == 0) {
            const Vector at =
                box_nearest(box_grown(ARENA_FIELD, -ARENA_VERGE), serpent_point(dead, back));
            arena->morsels[i] = (Morsel){at, PLUM_WORTH};
            back += PLUM_SPACING;
        }
    }
    dead->is_alive = false;
    dead->length = 0;
}

void arena_rot_plums(Arena *arena)
{
    for (int i = ARENA_CHERRIES; i < ARENA_MORSELS && arena->ticks % ROT_TICKS == 0; i++) {
        arena->morsels[i].worth -= arena->morsels[i].worth > 0;
    }
}

void arena_grow_cherries(Arena *arena)
{
    for (Morsel *morsel = arena->morsels; morsel < arena->morsels + ARENA_CHERRIES; morsel++) {
        if (morsel->worth == 0) {
            *morsel = (Morsel){arena_random_place(arena, arena->pasture), 1};
        }
    }
}
