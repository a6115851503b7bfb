/* The numbers and maps of the traffic game, for each version of its rules. */
#ifndef SWERVE_GAMES_TRAFFIC_TUNING_H
#define SWERVE_GAMES_TRAFFIC_TUNING_H

#include <stdbool.h>

#include "core/vector.h"

enum {
    TRAFFIC_RULES = 2,
    PEAKS_MAX = 8,
    STORMS_MAX = 3,
};

typedef enum {
    AIRCRAFT_JET,
    AIRCRAFT_PROPELLER,
    AIRCRAFT_HELICOPTER,
    AIRCRAFT_KINDS,
} AircraftKind;

/* The game's modes. */
typedef enum {
    TRAFFIC_AIRFIELD,
    TRAFFIC_RIDGE,
    TRAFFIC_STORM,
    TRAFFIC_CARRIER,
    TRAFFIC_MAPS,
} TrafficMode;

/* What later waves bring. */
typedef enum {
    TWIST_LOW_FUEL, /* some aircraft must land in time */
    TWIST_HEAVY,    /* some jets are large and slow */
    TWIST_CLOSURE,  /* a runway closes for part of a wave */
    TWIST_WIND,     /* as a wave begins, the runways change ends */
    TWIST_RUSH,     /* every wave flies faster than the last, so that the best round ends too */
    TWISTS,
} Twist;

/* A runway of no length is a pad, which is entered from any side. */
typedef struct {
    Vector gate; /* where aircraft touch down */
    Vector way;  /* the unit vector that they land along; zero for a pad */
    double length;
} Runway;

typedef struct {
    Vector centre;
    double radius;
} Circle;

typedef struct {
    Runway runways[AIRCRAFT_KINDS];
    double spacing; /* scales the gaps between arrivals, so that the maps are equally hard */
    int peak_count;
    Circle peaks[PEAKS_MAX]; /* only jets clear them */
    int storm_count;
    bool is_afloat; /* the runways, but not the pad, turn about their middles */
} TrafficMap;

/* In units and seconds, unless a name says ticks. */
typedef struct {
    double speeds[AIRCRAFT_KINDS];
    double shares[AIRCRAFT_KINDS]; /* of arrivals */
    double turn_rate;              /* radians a second, when turning back from the edge */
    double crash_distance;
    double lock_distance; /* from a gate, at which a route locks on */
    int lives;

    /* The gap between arrivals is the sum of two parts, each of which decays exponentially. */
    double gaps[2];
    double gap_decays[2]; /* the time in which each falls to 1/e */
    double gap_jitter;    /* as a share, either way */
    double entry_distance;
    double entry_safety; /* how long a newcomer is sure to be safe, unless a route is changed */
    int notice_ticks;    /* for which the edge is marked first */
    int wave_ticks;
    int lull_ticks; /* after each wave, without arrivals */

    double storm_radius;
    double storm_speed;
    int deck_steady_ticks; /* between a ship's turns */
    int deck_turn_ticks;
    double deck_turn;    /* radians */
    bool foresees_turns; /* whether forecasts do, which decides where aircraft may arrive */

    int first_waves[TWISTS]; /* in which each first comes; 0 for never */
    double low_fuel_share;   /* of jets and props */
    double fuel_detour;      /* how much further than straight to its gate such a one can fly */
    double fuel_reserve;     /* and for how long after that */
    double heavy_share;      /* of jets */
    double heavy_speed;
    double heavy_room; /* which a heavy adds to the crash distance */
    int closing_tick;  /* of its wave, at which a runway closes */
    int closed_ticks;
    double rush_gain; /* the share of its speed that an aircraft gains in each wave */

    TrafficMap maps[TRAFFIC_MAPS];
} TrafficTuning;

/* `rules` is from 1 to TRAFFIC_RULES. */
const TrafficTuning *traffic_tuning(int rules);

#endif
