#include "games/fish/pickups.h"

#include "core/scalar.h"
#include "games/fish/shoal.h"

/* In plane units: how far outside the plane a bubble and its label are out of sight. */
#define MARGIN 14.0

void pickups_schedule(Pond *pond)
{
    pond->pickup = PICKUP_NONE;
    pond->pickup_ticks = pond_ticks(pond_random(pond, pond->tuning->pickup_seconds));
}

static void release(Pond *pond)
{
    pond->pickup = (PickupKind)(PICKUP_SPEED + random_below(&pond->random, PICKUP_SHRINK));
    pond->pickup_at.x = random_between(&pond->random, MARGIN, PLANE_WIDTH - MARGIN);
    pond->pickup_at.y = PLANE_HEIGHT + MARGIN;
}

static void grant(Pond *pond)
{
    if (pond->pickup == PICKUP_SPEED) {
        pond->boost_ticks = pond_ticks(pond->tuning->boost_seconds);
    } else if (pond->pickup == PICKUP_SHIELD) {
        pond->shield_ticks = pond_ticks(pond->tuning->shield_seconds);
    } else {
        shoal_shrink_threats(pond);
    }
}

void pickups_step(Pond *pond, Effects *effects)
{
    const FishTuning *const tuning = pond->tuning;
    pond->boost_ticks = int_max(pond->boost_ticks - 1, 0);
    pond->shield_ticks = int_max(pond->shield_ticks - 1, 0);
    if (pond->pickup == PICKUP_NONE) {
        if (--pond->pickup_ticks <= 0) {
            release(pond);
        }
        return;
    }
    pond->pickup_at.y -= tuning->pickup_speed * TICK_SECONDS;
    const Vector at = pond_from_plane(pond, pond->pickup_at);
    const double reach =
        tuning->body_share * pond->player.radius + tuning->pickup_radius * pond->scale;
    if (vector_distance(at, pond->player.at) < reach) {
        grant(pond);
        effects_add(effects, CUE_COLLECT, at, 0);
        pickups_schedule(pond);
    } else if (pond->pickup_at.y < -MARGIN) {
        pickups_schedule(pond);
    }
}
