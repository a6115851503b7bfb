#include "games/fish/breeds.h"

#include "core/angle.h"
#include "core/scalar.h"

enum {
    BOLT_TICKS = 30 /* that a darter keeps up its flight once it is clear */
};

static bool is_present(const Pond *pond, Breed breed)
{
    for (int i = 0; i < pond->other_count; i++) {
        if (pond->others[i].breed == breed) {
            return true;
        }
    }
    return false;
}

Breed breeds_choose(Pond *pond, bool is_threat)
{
    const FishTuning *const tuning = pond->tuning;
    for (int rank = pond->rank; rank > 0; rank--) {
        const BreedTuning *const breed = &tuning->breeds[rank];
        const double chance = rank == pond->rank ? tuning->debut_chance : tuning->return_chance;
        if (breed->school > 0 && (breed->size > 1) == is_threat && !is_present(pond, (Breed)rank) &&
            random_chance(&pond->random, chance)) {
            return (Breed)rank;
        }
    }
    return BREED_COMMON;
}

void breeds_react(const Pond *pond, Fish *fish)
{
    if (fish->breed != BREED_DARTER && fish->breed != BREED_PUFFER) {
        return;
    }
    const FishTuning *const tuning = pond->tuning;
    const Vector away = vector_subtract(fish->at, pond->player.at);
    const double gap = vector_length(away) - fish->radius - pond->player.radius;
    fish->swell_ticks = int_max(fish->swell_ticks - 1, 0);
    if (gap > tuning->sight * pond->scale) {
        return;
    }
    if (fish->breed == BREED_DARTER) {
        fish->wanted_heading = angle_of(away);
        fish->speed = tuning->flight_pace * pond_usual_speed(pond);
        fish->wander_ticks = BOLT_TICKS;
    } else if (vector_dot(away, angle_direction(fish->heading)) < 0) {
        fish->swell_ticks = pond_ticks(tuning->swell_seconds);
    }
}
