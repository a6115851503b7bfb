#include "games/snake/arena/arena.h"

#include "core/scalar.h"

double arena_fence_gap(Vector point)
{
    return real_min(real_min(point.x, ARENA_FIELD.width - point.x),
                    real_min(point.y, ARENA_FIELD.height - point.y));
}

double arena_gap(const Arena *arena, int self, Vector point, double limit, int *nearest)
{
    const double fence = arena_fence_gap(point);
    double least = real_min(fence, limit);
    int found = fence < limit ? ARENA_FENCE : ARENA_NOTHING;
    for (int i = 0; i < arena->count; i++) {
        const Serpent *const other = &arena->serpents[i];
        if (i != self && other->is_alive && !serpent_is_far(other, point, least)) {
            const double gap = serpent_gap(other, point, least, 0);
            found = gap < least ? i : found;
            least = real_min(least, gap);
        }
    }
    if (nearest != NULL) {
        *nearest = found;
    }
    return least;
}

int arena_rank(const Arena *arena, int index)
{
    const int length = arena->serpents[index].length;
    int rank = 1;
    for (int i = 0; i < arena->count; i++) {
        rank += arena->serpents[i].length + (i < index) > length;
    }
    return rank;
}

Status arena_status(const void *state)
{
    const Arena *const arena = state;
    return (Status){.phase = arena->phase, .score = arena->score};
}

Hash arena_hash(const void *state)
{
    const Arena *const arena = state;
    const Pilot *const first = &arena->pilots[ARENA_PLAYER];
    Hash hash = hash_integer(hash_unsigned(HASH_START, arena->random.state), arena->phase);
    hash = hash_integer(hash_integer(hash, arena->ticks), arena->score);
    hash = hash_vector(hash_integer(hash, first->is_aiming), first->aim);
    for (int i = 0; i < arena->count; i++) {
        hash = serpent_hash(hash_integer(hash, arena->waits[i]), &arena->serpents[i]);
    }
    for (int i = 0; i < ARENA_MORSELS; i++) {
        hash = hash_vector(hash_integer(hash, arena->morsels[i].worth), arena->morsels[i].at);
    }
    hash = hash_vector(hash, first->corner);
    for (int seat = 1; seat < SEATS_MAX && arena->is_together; seat++) {
        const Pilot *const pilot = &arena->pilots[seat];
        hash = hash_vector(hash_vector(hash_integer(hash, pilot->is_aiming), pilot->aim),
                           pilot->corner);
    }
    return arena->is_together ? hash_seating(hash, &arena->seating) : hash;
}
