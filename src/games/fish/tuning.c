#include "games/fish/tuning.h"

#include "core/scalar.h"

/* What all versions have in common. */
/* clang-format off */
#define FIRST_FIGURES \
    .radius = {20, 280}, \
    .speed = 280, \
    .drag = 0.162, \
    .least_pace = 0.45, \
    .agility = 10, \
    .inertia = 0.1, \
    .braking = 8, \
    .rest_radius = 1, \
    \
    .body_share = 0.85, \
    .advantage = 1.08, \
    .freeze_seconds = 0.3, \
    \
    .first_radii = {8, 20}, \
    .smallest = {8, 16, 2000}, \
    .prey_share = 0.16, \
    .threat_size = 1.15, \
    .threat_margin = {24, 44, 800}, \
    .threats = {1.9, 8, 5000}, \
    .hunger = {0.3, 1, 2000}, \
    .rival_chance = 0.02, \
    .top_speeds = {95, 140}, \
    .paces = {0.6, 1}, \
    .wander_seconds = {1.5, 4.5}, \
    .wander_turn = 0.6, \
    .most_slope = 0.6, \
    \
    .pickup_seconds = {8, 16}, \
    .pickup_radius = 4, \
    .pickup_speed = 8, \
    .boost = 1.6, \
    .boost_seconds = 8, \
    .shield_seconds = 8, \
    .shrunk_size = 0.25, \
    \
    .easing_seconds = 0.75, \
    .stages = \
        {{40, 25}, {70, 25}, {110, 30}, {140, 30}, {175, 35}, {195, 40}, {240, 45}, {300, 50}}

/* Fewer and larger meals, and a new breed at each rank. The first rank is that of version 1. */
#define BREED_FIGURES \
    .ranks = {{20, 4, 14, 0.6}, \
              {34, 5.5, 14, 0.6}, \
              {52, 7.5, 15, 0.6}, \
              {76, 10, 16, 0.6}, \
              {108, 13, 17, 0.6}, \
              {150, 16, 18, 0.6}, \
              {206, 19.5, 19, 0.6}, \
              {280, 24, 20, 0.6}}, \
    .diets = {{{0, 0}, 0, 0}, \
              {{13, 26}, 0.25, 0.05}, \
              {{20, 38}, 0.4, 0.2}, \
              {{29, 54}, 0.5, 0.4}, \
              {{41, 76}, 0.56, 0.65}, \
              {{56, 104}, 0.6, 0.9}, \
              {{76, 140}, 0.63, 1.2}, \
              {{100, 190}, 0.65, 1.5}}, \
    .debut_chance = 0.6, \
    .return_chance = 0.12, \
    .sight = 14, \
    .flight_pace = 0.8, \
    .swell_seconds = 1.5, \
    .sting_seconds = 2, \
    .stung_pace = 0.4, \
    .breeds = \
        { \
            [BREED_SARDINE] = {.school = 5, .size = 0.28, .pace = 1, .keeps_course = true}, \
            [BREED_JELLYFISH] = {.school = 1, .size = 0.75, .pace = 0.6, .keeps_course = true}, \
            [BREED_DARTER] = {.school = 1, .size = 0.55, .pace = 1, .bonus = 2}, \
            [BREED_SWORDFISH] = {.school = 1, .size = 1.15, .pace = 2.4, .keeps_course = true}, \
            [BREED_PUFFER] = {.school = 1, .size = 0.55, .pace = 0.7, .bonus = 2}, \
            [BREED_ORCA] = {.school = 1, .size = 1.35, .pace = 1.2}, \
            [BREED_WHALE] = {.school = 1, .size = 1.8, .pace = 0.7, .keeps_course = true}, \
        }
/* clang-format on */

static const FishTuning VERSION_1 = {
    FIRST_FIGURES,
    .start_depth = 0.125,
    .ranks = {{20, 4, 14, 0.6},
              {34, 5.5, 18, 0.6},
              {52, 7.5, 24, 0.55},
              {76, 10, 30, 0.5},
              {108, 13, 36, 0.5},
              {150, 16, 46, 0.45},
              {206, 19.5, 58, 0.4},
              {280, 24, 70, 0.35}},
};

static const FishTuning VERSION_2 = {FIRST_FIGURES, BREED_FIGURES, .start_depth = 0.125};

/* Food must be chased, and a round opens gently. The player starts below any ready card. */
static const FishTuning VERSION_3 = {
    FIRST_FIGURES,       BREED_FIGURES,     .start_depth = 0.3,
    .doze_seconds = 0.6, .calm_seconds = 5, .opening_seconds = 12,
};

const FishTuning *fish_tuning(int rules)
{
    static const FishTuning *const versions[FISH_RULES] = {&VERSION_1, &VERSION_2, &VERSION_3};
    return versions[rules - 1];
}

int fish_rank_of(const FishTuning *tuning, double radius)
{
    int rank = 0;
    while (rank + 1 < FISH_RANKS && radius >= tuning->ranks[rank + 1].radius) {
        rank++;
    }
    return rank;
}

double fish_ramp_at(Ramp ramp, int score)
{
    return real_mix(ramp.first, ramp.last, real_min(1, (double)score / ramp.last_score));
}
