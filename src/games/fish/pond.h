/* The state of the fish game, and what can be read from it.
 *
 * The pond is just what the view shows. Its centre is the origin, and it widens with each rank. */
#ifndef SWERVE_GAMES_FISH_POND_H
#define SWERVE_GAMES_FISH_POND_H

#include "core/collide.h"
#include "core/random.h"
#include "games/fish/tuning.h"
#include "games/game.h"

enum {
    POND_FISH_MAX = 70,
    FISH_COATS = 3,
};

/* No part of a fish is drawn further from its centre than this many radii. */
#define FISH_REACH 2.0

typedef struct {
    Vector at;
    double radius;
    double heading;
    double speed;

    /* These only affect how it looks. */
    double swum;     /* the distance so far, which beats its tail */
    bool faces_west; /* it lags the heading, so that swimming straight up does not flicker */
    int coat;        /* under FISH_COATS: its shade, which sets one threat off from another */
    bool is_novel;   /* it is the first of its breed in this round, and is shown with a name */

    /* The player has no use for these. */
    Breed breed;
    int swell_ticks;       /* left, for a puffer */
    double wanted_heading; /* what its heading eases toward */
    double wanted_radius;  /* what it is shrinking to */
    int wander_ticks;      /* until its next turn */
    bool is_visitor;       /* it is not common prey, and crosses the pond only once */
} Fish;

/* What a fish is to the player. */
typedef enum {
    RELATION_PREY,
    RELATION_EQUAL,
    RELATION_THREAT,
    RELATION_STINGER,
} Relation;

typedef enum {
    PICKUP_NONE,
    PICKUP_SPEED,
    PICKUP_SHIELD,
    PICKUP_SHRINK,
} PickupKind;

typedef enum {
    STEERING_REST,
    STEERING_SEEK, /* toward a point of the plane, which stays put as the pond widens */
    STEERING_HOLD, /* along a direction */
} Steering;

typedef enum {
    FISH_MODE_ENDLESS,
    FISH_MODE_STAGES,
} FishMode;

typedef enum {
    FATE_ALIVE,
    FATE_EATEN,
    FATE_TOO_SLOW,
} Fate;

typedef struct {
    const FishTuning *tuning;
    FishMode mode;
    Phase phase;
    Random random;
    int ticks; /* played so far */
    int score;
    int rank;      /* from 0 */
    int rank_tick; /* when that was reached; this only affects how it looks */
    double scale;  /* pond units to a plane unit; it eases toward the rank's */

    Fish player;
    Steering steering;
    Vector aim;      /* the point or direction that it is steered to */
    int awake_ticks; /* until it dozes, if it lies still */
    Fate fate;
    int freeze_ticks; /* from its loss until the round ends */

    Fish others[POND_FISH_MAX];
    int other_count;
    int entry_ticks;           /* until another may enter */
    bool has_met[BREED_COUNT]; /* this only affects how it looks */

    PickupKind pickup;
    Vector pickup_at; /* on the plane */
    int pickup_ticks; /* until the next appears */
    int boost_ticks;  /* left */
    int shield_ticks;
    int sting_ticks;

    int stage;       /* from 0 */
    int stage_goal;  /* the score that clears it */
    int stage_ticks; /* left */
} Pond;

static inline bool fish_is_shrinking(const Fish *fish)
{
    return fish->wanted_radius < fish->radius;
}

/* Updates `swum` and `faces_west`, for a fish that has just swum `distance`. */
void fish_note_stroke(Fish *fish, double distance);

Box pond_bounds(const Pond *pond);
Vector pond_from_plane(const Pond *pond, Vector point);
Vector pond_to_plane(const Pond *pond, Vector point);

/* Where the player's centre may be. */
Box pond_player_room(const Pond *pond);

/* Whether no part of `fish` can be seen, at any size of terminal. */
bool pond_hides(const Pond *pond, const Fish *fish);

/* The box that holds the centre of any fish of `radius` that might be seen. */
Box pond_visible_box(const Pond *pond, double radius);

Relation pond_relation(const Pond *pond, const Fish *fish);

/* Whether the player has lain still for so long that it eats nothing. */
bool pond_is_dozing(const Pond *pond);

/* How far the player has grown from its rank toward the next, from 0 to 1. At the last it is 1. */
double pond_growth(const Pond *pond);

const FishDiet *pond_diet(const Pond *pond);

/* The player's speed in open water, with no boost and no sting. */
double pond_usual_speed(const Pond *pond);

/* The same, with them. */
double pond_player_speed(const Pond *pond);

/* The whole number of ticks nearest to `seconds`. */
int pond_ticks(double seconds);

/* The seconds that a countdown shows with `ticks` left. */
int pond_seconds(int ticks);

/* Draws a number from the pond's random stream. */
double pond_random(Pond *pond, Interval interval);

/* As in a Mode. */
Status pond_status(const void *state);
Hash pond_hash(const void *state);

#endif
