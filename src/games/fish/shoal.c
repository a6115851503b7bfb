#include "games/fish/shoal.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "core/steer.h"

#define TURN_SHARE 0.05 /* of the way to its wanted heading that a fish turns in a tick */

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

double shoal_top_speed(const FishTuning *tuning, double radius)
{
    const double lightness = sqrt(tuning->first_radii.least / radius);
    return real_mix(tuning->top_speeds.least, tuning->top_speeds.most, real_min(lightness, 1));
}

static void choose_pace(Pond *pond, Fish *fish)
{
    const FishTuning *const tuning = pond->tuning;
    fish->speed = shoal_top_speed(tuning, fish->radius) * pond_random(pond, tuning->paces) *
                  (1 + pond_diet(pond)->haste);
    if (fish->breed != BREED_COMMON) {
        fish->speed *= tuning->breeds[fish->breed].pace;
    }
    fish->wander_ticks = pond_ticks(pond_random(pond, tuning->wander_seconds));
}

static double least_meal(const Pond *pond)
{
    return real_max(fish_ramp_at(pond->tuning->smallest, pond->score),
                    pond_diet(pond)->meals.least);
}

/* Most are near the smallest, for growth by area would run away on a diet of large ones. */
static double choose_prey_radius(Pond *pond)
{
    const FishTuning *const tuning = pond->tuning;
    if (random_chance(&pond->random, tuning->rival_chance)) {
        const double most_size = pond->score > 0 ? tuning->advantage : 1;
        return pond->player.radius * random_between(&pond->random, 1, most_size);
    }
    const double share = random_between(&pond->random, 0, 1);
    const double most =
        real_max(tuning->first_radii.most, tuning->prey_share * pond->player.radius);
    return real_mix(least_meal(pond), real_max(most, pond_diet(pond)->meals.most),
                    share * share * share);
}

static double choose_threat_radius(Pond *pond)
{
    const double margin = fish_ramp_at(pond->tuning->threat_margin, pond->score);
    return pond->tuning->threat_size * pond->player.radius +
           random_between(&pond->random, margin / 2, margin);
}

static bool is_opening(const Pond *pond)
{
    return pond->ticks < pond_ticks(pond->tuning->opening_seconds);
}

/* A threat never enters at the side that the player is close to. */
static bool enters_from_left(Pond *pond, const Fish *fish)
{
    const bool is_near_side = fabs(pond->player.at.x) > pond_bounds(pond).width / 4;
    if ((is_near_side || is_opening(pond)) && pond_relation(pond, fish) == RELATION_THREAT) {
        return pond->player.at.x > 0;
    }
    return random_chance(&pond->random, 0.5);
}

static int rarest_coat(const Pond *pond)
{
    int wearers[FISH_COATS] = {0};
    for (const Fish *fish = pond->others; fish < pond->others + pond->other_count; fish++) {
        wearers[fish->coat] += pond_relation(pond, fish) == RELATION_THREAT;
    }
    int rarest = 0;
    for (int coat = 1; coat < FISH_COATS; coat++) {
        rarest = wearers[coat] < wearers[rarest] ? coat : rarest;
    }
    return rarest;
}

/* Adds a fish that is just out of sight at one side, and swimming in. */
static Fish *admit(Pond *pond, Breed breed, double radius)
{
    const int coat = rarest_coat(pond);
    Fish *const fish = &pond->others[pond->other_count++];
    *fish = (Fish){.radius = radius, .wanted_radius = radius, .breed = breed, .coat = coat};
    fish->is_visitor = breed != BREED_COMMON || pond_relation(pond, fish) != RELATION_PREY;

    const bool is_from_left = enters_from_left(pond, fish);
    /* A large meal on this very tick would grow a threat into sight. */
    const double left = pond_visible_box(pond, radius).x - 1 - pond_diet(pond)->meals.most / 2;
    const double depth = random_between(&pond->random, -0.45, 0.45);
    fish->at = (Vector){is_from_left ? left : -left, depth * pond_bounds(pond).height};

    /* It slants toward the middle, so as not to leave again unseen. */
    const double slope = -depth * random_between(&pond->random, 0, pond->tuning->most_slope);
    fish->wanted_heading = is_from_left ? slope : angle_wrap(ANGLE_HALF_TURN - slope);
    fish->heading = fish->wanted_heading;
    fish->faces_west = !is_from_left;
    choose_pace(pond, fish);
    return fish;
}

/* The rest of a school follow their leader in a wedge. */
static void admit_school(Pond *pond, Breed breed)
{
    const BreedTuning *const figures = &pond->tuning->breeds[breed];
    Fish *const leader = admit(pond, breed, figures->size * pond->player.radius);
    for (int i = 1; i < figures->school && pond->other_count < POND_FISH_MAX; i++) {
        const int row = (i + 1) / 2;
        const Vector place = {leader->faces_west ? 4.5 : -4.5, i % 2 == 0 ? 2 : -2};
        Fish *const follower = &pond->others[pond->other_count++];
        *follower = *leader;
        follower->at = vector_advance(leader->at, place, row * leader->radius);
    }
    leader->is_novel = !pond->has_met[breed];
    pond->has_met[breed] = true;
}

void shoal_stock(Pond *pond)
{
    const Box bounds = pond_bounds(pond);
    while (pond->other_count < pond->tuning->ranks[0].population) {
        Fish *const fish = admit(pond, BREED_COMMON, choose_prey_radius(pond));
        do {
            fish->at.x = random_between(&pond->random, bounds.x, -bounds.x);
        } while (vector_distance(fish->at, pond->player.at) < 5 * pond->player.radius);
    }
}

void shoal_remove(Pond *pond, int index)
{
    pond->others[index] = pond->others[--pond->other_count];
}

void shoal_feed_threats(Pond *pond, double player_radius)
{
    for (Fish *fish = pond->others; fish < pond->others + pond->other_count; fish++) {
        if (pond_relation(pond, fish) == RELATION_THREAT && !fish_is_shrinking(fish)) {
            fish->radius = real_max(fish->radius, pond->tuning->threat_size * player_radius);
            fish->wanted_radius = fish->radius;
        }
    }
}

void shoal_shrink_threats(Pond *pond)
{
    for (Fish *fish = pond->others; fish < pond->others + pond->other_count; fish++) {
        if (pond_relation(pond, fish) == RELATION_THREAT) {
            fish->wanted_radius = pond->tuning->shrunk_size * pond->player.radius;
        }
    }
}

/* A fish looks its best near level, so one that is too steep turns back. */
static double random_turn(Pond *pond, const Fish *fish)
{
    const FishTuning *const tuning = pond->tuning;
    const bool hunts = pond_relation(pond, fish) == RELATION_THREAT &&
                       (fish->breed == BREED_ORCA ||
                        random_chance(&pond->random, fish_ramp_at(tuning->hunger, pond->score)));
    const double bearing = angle_of(vector_subtract(pond->player.at, fish->at));
    const double turn = hunts ? angle_between(fish->wanted_heading, bearing)
                              : random_between(&pond->random, -1, 1) * tuning->wander_turn;
    const double level = fabs(fish->wanted_heading) < ANGLE_QUARTER_TURN ? 0 : ANGLE_HALF_TURN;
    const double slope = angle_between(level, fish->wanted_heading);
    const double allowed = real_clamp(turn, -tuning->wander_turn, tuning->wander_turn);
    return fabs(slope + allowed) <= tuning->most_slope ? allowed : -slope / 2;
}

static bool keeps_course(const Pond *pond, const Fish *fish)
{
    return pond->tuning->breeds[fish->breed].keeps_course ||
           (is_opening(pond) && pond_relation(pond, fish) == RELATION_THREAT);
}

static void swim(Pond *pond, Fish *fish)
{
    breeds_react(pond, fish);
    if (!keeps_course(pond, fish) && --fish->wander_ticks <= 0) {
        fish->wanted_heading = angle_wrap(fish->wanted_heading + random_turn(pond, fish));
        choose_pace(pond, fish);
    }
    const double shrinkage = pond->player.radius / pond_ticks(pond->tuning->easing_seconds);
    fish->radius = real_max(fish->wanted_radius, fish->radius - shrinkage);
    fish->heading = steer_toward(fish->heading, fish->wanted_heading, TURN_SHARE, ANGLE_HALF_TURN);
    fish->at = vector_advance(fish->at, angle_direction(fish->heading), fish->speed * TICK_SECONDS);
    fish_note_stroke(fish, fish->speed * TICK_SECONDS);
}

/* Carries a hidden fish to the opposite edge if it is swimming away. Returns whether it was. */
static bool wrap(const Pond *pond, Fish *fish)
{
    const Box visible = pond_visible_box(pond, fish->radius);
    const Vector forward = angle_direction(fish->heading);
    if (fabs(fish->at.x) > -visible.x && fish->at.x * forward.x > 0) {
        fish->at.x = -fish->at.x;
        return true;
    }
    if (fabs(fish->at.y) > -visible.y && fish->at.y * forward.y > 0) {
        fish->at.y = -fish->at.y;
        return true;
    }
    return false;
}

static bool is_due_to_leave(const Pond *pond, const Fish *fish)
{
    /* A little under the smallest is forgiven, or each rise in the score would send some away. */
    return fish->is_visitor || fish->radius + 2 < least_meal(pond);
}

static int count_threats(const Pond *pond)
{
    int count = 0;
    for (int i = 0; i < pond->other_count; i++) {
        count += pond_relation(pond, &pond->others[i]) == RELATION_THREAT;
    }
    return count;
}

static int threats_wanted(const Pond *pond)
{
    const FishTuning *const tuning = pond->tuning;
    const bool is_calm = tuning->calm_seconds > 0 ? pond->ticks < pond_ticks(tuning->calm_seconds)
                                                  : pond->score == 0;
    if (is_calm) {
        return 0;
    }
    return is_opening(pond) ? 1 : (int)fish_ramp_at(tuning->threats, pond->score);
}

/* Threats come first, so that each place that falls free in a full pool can go to one. A breed does
 * not wait for a place. */
static void admit_newcomer(Pond *pond)
{
    const FishTuning *const tuning = pond->tuning;
    const FishRank *const rank = &tuning->ranks[pond->rank];
    const int threats = count_threats(pond);
    const int wanted = threats_wanted(pond);
    const bool is_too_safe = pond->score > 0 && wanted > 0 && threats == 0;
    if ((--pond->entry_ticks > 0 && !is_too_safe) || pond->other_count == POND_FISH_MAX) {
        return;
    }
    pond->entry_ticks = pond_ticks(rank->entry_seconds);
    const bool is_threat = threats < wanted;
    const Breed breed = breeds_choose(pond, is_threat);
    if (breed != BREED_COMMON) {
        admit_school(pond, breed);
    } else if (is_threat) {
        admit(pond, breed, choose_threat_radius(pond));
    } else if (pond->other_count < rank->population) {
        admit(pond, breed, choose_prey_radius(pond));
    }
}

void shoal_step(Pond *pond)
{
    for (int i = pond->other_count - 1; i >= 0; i--) {
        Fish *const fish = &pond->others[i];
        swim(pond, fish);
        if (pond_hides(pond, fish) && wrap(pond, fish) && is_due_to_leave(pond, fish)) {
            shoal_remove(pond, i);
        }
    }
    admit_newcomer(pond);
}
