#include "games/fish/pond.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"

/* In plane units. A picture is whole cells, and the smallest fish are drawn larger than life. */
#define OVERSCAN 6.0

#define FACING_LAG 0.15 /* about the radians past upright at which a fish turns round */

static const Vector PLANE_CENTRE = {PLANE_WIDTH / 2, PLANE_HEIGHT / 2};

void fish_note_stroke(Fish *fish, double distance)
{
    const double eastward = angle_cosine(fish->heading);
    fish->swum += distance;
    if (fabs(eastward) > FACING_LAG) {
        fish->faces_west = eastward < 0;
    }
}

Box pond_bounds(const Pond *pond)
{
    const Vector half = vector_scale(PLANE_CENTRE, pond->scale);
    return (Box){-half.x, -half.y, 2 * half.x, 2 * half.y};
}

Vector pond_from_plane(const Pond *pond, Vector point)
{
    return vector_scale(vector_subtract(point, PLANE_CENTRE), pond->scale);
}

Vector pond_to_plane(const Pond *pond, Vector point)
{
    return vector_advance(PLANE_CENTRE, point, 1 / pond->scale);
}

Box pond_player_room(const Pond *pond)
{
    return box_grown(pond_bounds(pond), -pond->player.radius);
}

Box pond_visible_box(const Pond *pond, double radius)
{
    return box_grown(pond_bounds(pond), FISH_REACH * radius + OVERSCAN * pond->scale);
}

bool pond_hides(const Pond *pond, const Fish *fish)
{
    return !box_contains(pond_visible_box(pond, fish->radius), fish->at);
}

Relation pond_relation(const Pond *pond, const Fish *fish)
{
    const double advantage = pond->tuning->advantage;
    if (fish->breed == BREED_JELLYFISH || fish->swell_ticks > 0) {
        return RELATION_STINGER;
    }
    if (fish->radius >= advantage * pond->player.radius) {
        return RELATION_THREAT;
    }
    return pond->player.radius >= advantage * fish->radius ? RELATION_PREY : RELATION_EQUAL;
}

bool pond_is_dozing(const Pond *pond)
{
    return pond->tuning->doze_seconds > 0 && pond->awake_ticks == 0;
}

double pond_growth(const Pond *pond)
{
    if (pond->rank + 1 == FISH_RANKS) {
        return 1;
    }
    /* Meals add to its area, so by area each fills about the same share. */
    const double from = pond->tuning->ranks[pond->rank].radius;
    const double to = pond->tuning->ranks[pond->rank + 1].radius;
    const double radius = pond->player.radius;
    return (radius * radius - from * from) / (to * to - from * from);
}

const FishDiet *pond_diet(const Pond *pond)
{
    return &pond->tuning->diets[pond->rank];
}

double pond_usual_speed(const Pond *pond)
{
    const FishTuning *const tuning = pond->tuning;
    const double growth = pond->player.radius / tuning->radius.least - 1;
    const double pace = real_max(1 / (1 + tuning->drag * growth), tuning->least_pace);
    return tuning->speed * pace * (1 + pond_diet(pond)->haste);
}

double pond_player_speed(const Pond *pond)
{
    return pond_usual_speed(pond) * (pond->boost_ticks > 0 ? pond->tuning->boost : 1) *
           (pond->sting_ticks > 0 ? pond->tuning->stung_pace : 1);
}

int pond_ticks(double seconds)
{
    return real_round(seconds * TICKS_PER_SECOND);
}

int pond_seconds(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

double pond_random(Pond *pond, Interval interval)
{
    return random_between(&pond->random, interval.least, interval.most);
}

Status pond_status(const void *state)
{
    const Pond *const pond = state;
    return (Status){.phase = pond->phase, .score = pond->score};
}

static Hash hash_fish(Hash hash, const Fish *fish)
{
    const double reals[] = {fish->at.x,  fish->at.y,           fish->radius,       fish->heading,
                            fish->speed, fish->wanted_heading, fish->wanted_radius};
    for (size_t i = 0; i < COUNT_OF(reals); i++) {
        hash = hash_real(hash, reals[i]);
    }
    /* Version 1 has no breeds or stings, and its replays hold hashes made without them. */
    if (fish->breed != BREED_COMMON) {
        hash = hash_integer(hash_integer(hash, fish->breed), fish->swell_ticks);
    }
    return hash_integer(hash_integer(hash, fish->wander_ticks), fish->is_visitor);
}

Hash pond_hash(const void *state)
{
    const Pond *const pond = state;
    const int64_t integers[] = {
        pond->mode,        pond->phase,        pond->score,        pond->rank,
        pond->steering,    pond->fate,         pond->freeze_ticks, pond->other_count,
        pond->entry_ticks, pond->pickup,       pond->pickup_ticks, pond->boost_ticks,
        pond->stage,       pond->shield_ticks, pond->stage_goal,   pond->stage_ticks,
    };
    Hash hash = hash_real(hash_unsigned(HASH_START, pond->random.state), pond->scale);
    for (size_t i = 0; i < COUNT_OF(integers); i++) {
        hash = hash_integer(hash, integers[i]);
    }
    if (pond->sting_ticks > 0) {
        hash = hash_integer(hash, pond->sting_ticks);
    }
    /* Versions 1 and 2 use neither of these, and their replays hold hashes made without them. */
    if (pond->tuning->doze_seconds > 0) {
        hash = hash_integer(hash_integer(hash, pond->ticks), pond->awake_ticks);
    }
    hash = hash_vector(hash_vector(hash, pond->aim), pond->pickup_at);
    hash = hash_fish(hash, &pond->player);
    for (int i = 0; i < pond->other_count; i++) {
        hash = hash_fish(hash, &pond->others[i]);
    }
    return hash;
}
