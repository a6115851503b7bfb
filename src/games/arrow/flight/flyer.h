/* One arrow's motion: along its line, or coasting off it. flight.h says how that plays. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_FLYER_H
#define SWERVE_GAMES_ARROW_FLIGHT_FLYER_H

#include "core/path.h"
#include "games/arrow/level/level.h"

enum {
    ARROW_RULES = 1 /* the newest version */
};

/* The figures behind a flight. Each version of the rules has its own. */
typedef struct {
    double speed;       /* units a second, by arc length */
    double fast_factor; /* on the speed, in a fast zone */
    double slow_factor;
    double turn_share;  /* of the way to the tangent that the heading turns in a tick */
    double turn_limit;  /* radians a tick */
    double catch_reach; /* how near its line a coasting arrow must come to take it up */
    double arrow_gap;   /* arrows whose centres come nearer than this collide */
    int coast_ticks;    /* the longest that an arrow may be off its line */
    int echo_ticks;     /* the longest that an echo may last */
} Tuning;

/* The table for a version from 1 to ARROW_RULES. */
const Tuning *arrow_tuning(int rules);

/* What the speed is multiplied by, in a `gear` that is as in Encounter. */
static inline double tuning_gear_factor(const Tuning *tuning, int gear)
{
    if (gear == 0) {
        return 1;
    }
    return gear > 0 ? tuning->fast_factor : tuning->slow_factor;
}

typedef enum {
    FLYER_FOLLOWING,
    FLYER_COASTING,
    FLYER_REJOINING, /* crossing the last few units back to its line */
    FLYER_SPENT,     /* at the end of its line */
    FLYER_HOME,
} FlyerMode;

typedef struct {
    FlyerMode mode;
    int letter;
    Vector at;
    double heading;  /* radians, eased toward the way that it is going */
    Octant octant;   /* the heading as shown */
    double flown;    /* units */
    double progress; /* along its path; past the end in an echo */
    int gear;        /* as in Encounter */
    Vector course;   /* the unit vector that it coasts along */
    int coasted;     /* ticks since it left its line */
    Vector across;   /* what the path's x and y axes have become, as mirrors reflect an echo */
    Vector down;
} Flyer;

/* What a flyer needs to know to move. */
typedef struct {
    const Tuning *tuning;
    const Level *level;
    const Path *path;
} FlyerContext;

/* An arrow at its start. */
Flyer flyer_create(const Level *level, int arrow);

/* How far along its path an arrow can go: to the end, or until the ink gives out. */
double flyer_line_length(const FlyerContext *context);

/* Whether it has coasted or echoed for as long as the rules allow, `ticks` after the launch. */
bool flyer_is_overdue(const Flyer *flyer, const FlyerContext *context, int ticks);

/* Moves it by one tick, and returns an encounter with only the sweep and the letter filled in. */
Encounter flyer_advance(Flyer *flyer, const FlyerContext *context);

/* Applies what the level's elements made of that encounter to its motion. */
void flyer_respond(Flyer *flyer, const FlyerContext *context, const Encounter *encounter);

Hash hash_flyer(Hash hash, const Flyer *flyer);

#endif
