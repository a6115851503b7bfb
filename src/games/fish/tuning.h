/* The figures of the fish game, in pond units and seconds. A released table is never edited. */
#ifndef SWERVE_GAMES_FISH_TUNING_H
#define SWERVE_GAMES_FISH_TUNING_H

#include <stdbool.h>

enum {
    FISH_RULES = 3,
    FISH_RANKS = 8,
    FISH_STAGES = 8,
};

typedef struct {
    double least;
    double most;
} Interval;

/* A figure that moves in step with the score, from `first` to `last`. */
typedef struct {
    double first;
    double last;
    int last_score;
} Ramp;

typedef struct {
    double radius;        /* the least that has this rank */
    double scale;         /* pond units to a plane unit */
    int population;       /* of other fish */
    double entry_seconds; /* between newcomers */
} FishRank;

/* How a rank keeps its meals worth the chase as the view pulls back. Zeroed, it does nothing. */
typedef struct {
    Interval meals; /* the radii of common prey, where the figures for every rank give less */
    double waste;   /* the share of a meal's radius that neither feeds nor scores */
    double haste;   /* the share by which every fish swims faster */
} FishDiet;

/* Each is first met at the rank of the same number. */
typedef enum {
    BREED_COMMON,    /* prey, an equal or a shark, by its size alone */
    BREED_SARDINE,   /* swims in a school */
    BREED_JELLYFISH, /* stings, and cannot be eaten */
    BREED_DARTER,    /* flees */
    BREED_SWORDFISH, /* a threat that crosses fast and straight */
    BREED_PUFFER,    /* swells and stings when it sees the player ahead */
    BREED_ORCA,      /* a threat whose every turn is toward the player */
    BREED_WHALE,     /* a threat that is slow and very large */
    BREED_COUNT,
} Breed;

typedef struct {
    int school;  /* how many enter together; 0 for a breed that these rules lack */
    double size; /* in radii of the player */
    double pace; /* times that of a common fish */
    int bonus;   /* how many more times over a meal of it scores */
    bool keeps_course;
} BreedTuning;

typedef struct {
    int target; /* points to score within the stage */
    int seconds;
} FishStage;

typedef struct {
    /* The player */
    Interval radius;
    double speed;       /* at the least radius */
    double drag;        /* slows it, for each least radius that it has grown by */
    double least_pace;  /* the share of `speed` that it never falls under */
    double agility;     /* the share of a turn that it makes in a second */
    double inertia;     /* as `drag`, for turning */
    double braking;     /* near the pointer, its speed for each unit still to go */
    double rest_radius; /* in plane units: this near the pointer, it is there */
    double start_depth; /* below the middle, as a share of the pond's height */

    /* Eating */
    double body_share; /* of a drawn radius, for the circle that collides */
    double advantage;  /* how many times larger an eater must be */
    double freeze_seconds;
    double doze_seconds; /* of lying still, after which the player eats nothing; 0 for never */

    /* The opening. Where these are 0, the first meal brings the first threat. */
    double calm_seconds;    /* before the first threat sets out */
    double opening_seconds; /* in which one threat at a time crosses straight, from the far side */

    /* The other fish */
    Interval first_radii;
    Ramp smallest;
    double prey_share;   /* of the player's radius, for the largest prey that enters */
    double threat_size;  /* in radii of the player */
    Ramp threat_margin;  /* the most that a threat has beyond that; the least is half */
    Ramp threats;        /* how many there are at once */
    Ramp hunger;         /* the chance that a threat's turn is toward the player */
    double rival_chance; /* that a newcomer is near the player's size */
    Interval top_speeds; /* of an endlessly large fish, and of the smallest */
    Interval paces;      /* shares of a top speed */
    Interval wander_seconds;
    double wander_turn; /* in radians */
    double most_slope;  /* in radians from level, beyond which a fish turns back */

    /* Pick-ups */
    Interval pickup_seconds; /* between them */
    double pickup_radius;    /* in plane units */
    double pickup_speed;     /* in plane units a second */
    double boost;            /* times the speed */
    double boost_seconds;
    double shield_seconds;
    double shrunk_size; /* in radii of the player */

    /* Breeds */
    double debut_chance;  /* that a newcomer is of the rank's own breed, if none is in the pond */
    double return_chance; /* the same, for that of each earlier rank */
    double sight;         /* in plane units: the gap at which a darter or a puffer takes fright */
    double flight_pace;   /* of a darter, as a share of the player's usual speed */
    double swell_seconds;
    double sting_seconds;
    double stung_pace; /* the share of its speed that a sting leaves the player */
    BreedTuning breeds[BREED_COUNT];

    double easing_seconds; /* for the view to pull back, or a threat to shrink */
    FishRank ranks[FISH_RANKS];
    FishDiet diets[FISH_RANKS];
    FishStage stages[FISH_STAGES];
} FishTuning;

/* `rules` is from 1 to FISH_RULES. */
const FishTuning *fish_tuning(int rules);

/* The index into `ranks` for a player of `radius`. */
int fish_rank_of(const FishTuning *tuning, double radius);

double fish_ramp_at(Ramp ramp, int score);

#endif
