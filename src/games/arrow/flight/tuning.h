/* The figures behind the arrow's flight, one table for each version of the rules. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_TUNING_H
#define SWERVE_GAMES_ARROW_FLIGHT_TUNING_H

enum {
    ARROW_RULES = 1 /* the newest version */
};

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

#endif
