#include "support/sample_pond.h"

#include <limits.h>

static Pond create(int rules, FishMode mode, uint64_t seed)
{
    Pond pond = {0};
    fish_create(&pond, &(Setup){.rules = rules, .mode = (int)mode, .seed = seed}, NULL);
    return pond;
}

Pond sample_pond_ready(FishMode mode, uint64_t seed)
{
    return create(FISH_RULES, mode, seed);
}

Pond sample_pond_empty(double radius)
{
    return sample_pond_under(FISH_RULES, radius);
}

Pond sample_pond_under(int rules, double radius)
{
    Pond pond = create(rules, FISH_MODE_ENDLESS, 1);
    pond.phase = PHASE_PLAYING;
    pond.ticks = pond_ticks(pond.tuning->opening_seconds);
    pond.awake_ticks = INT_MAX;
    pond.player = (Fish){.radius = radius};
    pond.rank = fish_rank_of(pond.tuning, radius);
    pond.scale = pond.tuning->ranks[pond.rank].scale;
    pond.other_count = 0;
    pond.entry_ticks = INT_MAX;
    pond.pickup_ticks = INT_MAX;
    return pond;
}

Fish *sample_pond_add(Pond *pond, double radius, double distance)
{
    Fish *const fish = &pond->others[pond->other_count++];
    *fish = (Fish){.at = {pond->player.at.x + distance, pond->player.at.y},
                   .radius = radius,
                   .wanted_radius = radius,
                   .wander_ticks = INT_MAX};
    return fish;
}

Effects sample_pond_command(Pond *pond, Command command)
{
    Effects effects = {0};
    fish_step(pond, &command, 1, &effects);
    return effects;
}

Effects sample_pond_wait(Pond *pond, int ticks)
{
    Effects effects = {0};
    for (int i = 0; i < ticks; i++) {
        effects.count = 0;
        fish_step(pond, NULL, 0, &effects);
    }
    return effects;
}
