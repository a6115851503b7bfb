/* The state of a round of traffic, and what can be asked of it. */
#ifndef SWERVE_GAMES_TRAFFIC_SKY_H
#define SWERVE_GAMES_TRAFFIC_SKY_H

#include "core/random.h"
#include "games/game.h"
#include "games/traffic/waypoints.h"

enum {
    AIRCRAFT_MAX = 32,
    NO_AIRCRAFT = -1, /* in place of an index into a sky's aircraft */
};

typedef enum {
    AIRCRAFT_ABSENT,
    AIRCRAFT_INBOUND, /* only a marker at the edge, so far */
    AIRCRAFT_FLYING,
    AIRCRAFT_ROLLING, /* down, and out of harm's way */
    AIRCRAFT_WRECKED, /* left for a while, to show what went wrong */
} AircraftStage;

/* What stands between a route and a landing, other aircraft aside. */
typedef enum {
    HINDRANCE_NONE,
    HINDRANCE_PEAK,
    HINDRANCE_STORM,
    HINDRANCE_CLOSURE, /* the runway will be closed when it gets there */
    HINDRANCE_WIND,    /* it will have turned round by then */
    HINDRANCE_FUEL,
} Hindrance;

/* What an aircraft is about to hit, or has hit. */
typedef struct {
    bool is_raised;
    int other; /* NO_AIRCRAFT for a peak, or for the ground when its fuel is gone */
    int steps; /* of a forecast, until they meet */
    Vector at;
} Alarm;

typedef struct {
    AircraftStage stage;
    AircraftKind kind;
    bool is_heavy; /* only a jet can be */
    int dry_tick;  /* at which its fuel runs out; 0 if it has plenty */
    int number;    /* counts arrivals from 1, and so tells apart those that reuse an index */
    int since;     /* the tick at which it reached its stage */
    Vector at;
    Vector way; /* a unit vector */
    Octant shown;
    bool is_turning_back;
    bool is_in_storm;
    int thrown_until; /* the tick until which it is marked as having lost its route */
    Alarm alarm;
    Hindrance hindrance; /* however far ahead */
    Vector hindered_at;
    Waypoints route;
    int router; /* the seat that gave it that */
} Aircraft;

typedef struct {
    const TrafficTuning *tuning;
    const TrafficMap *map;
    TrafficMode mode;
    Phase phase;
    Random random;
    int tick;
    int lives;
    int landed[AIRCRAFT_KINDS];
    int picked[SEATS_MAX]; /* the aircraft that each seat's commands apply to, or NO_AIRCRAFT */
    int last_wreck;
    bool is_together;
    Seating seating; /* one who plays alone is in none of these seats */

    int arrivals;
    int next_arrival; /* a tick */
    double gaps[2];   /* as in the tuning, decayed */
    double pace;      /* as sky_wave_pace gave when this wave began */
    int heavies;      /* how many have come */
    int low_on_fuel;  /* the same */

    Runway runways[AIRCRAFT_KINDS]; /* as they lie now */
    Vector storms[STORMS_MAX];      /* where each was at tick 0 */
    Aircraft aircraft[AIRCRAFT_MAX];
} Sky;

/* Whether `index`, which may be any number, is that of an aircraft in flight. */
bool sky_is_flying(const Sky *sky, int index);

/* The seat that has picked the aircraft at `index`, or NO_SEAT. */
int sky_holder(const Sky *sky, int index);

/* Whether it is in flight, and no seat but `seat` has picked it. */
bool sky_is_free_for(const Sky *sky, int seat, int index);

/* Whether the aircraft has a route that will land it, unless another gets in the way. */
bool aircraft_will_land(const Aircraft *aircraft);

/* In units a second. */
double aircraft_speed(const Sky *sky, const Aircraft *aircraft);

/* The two crash if their middles come nearer than this. */
double sky_crash_distance(const Sky *sky, const Aircraft *one, const Aircraft *other);

/* Whether the aircraft will be out of fuel `seconds` from now. */
bool aircraft_is_dry(const Sky *sky, const Aircraft *aircraft, double seconds);

/* Whether the map has any peak or storm. */
bool sky_has_hazards(const Sky *sky);

/* Where a storm will be `seconds` from now. */
Circle sky_storm(const Sky *sky, int index, double seconds);

bool sky_has_storm_at(const Sky *sky, Vector point, double seconds);

/* Whether the aircraft is inside a peak that it cannot clear. */
bool sky_has_peak_at(const Sky *sky, const Aircraft *aircraft);

/* Extends the aircraft's route as waypoints_add does, with its own runway. */
void sky_extend_route(const Sky *sky, Aircraft *aircraft, Waypoint point);

/* As in a Mode and a Together. What a bot lands is not a team's score. */
Status sky_status(const void *state);
Hash sky_hash(const void *state);
const Seating *sky_seating(const void *state);

/* waves.c: the timetable of waves, closures, winds and a ship's turns, the same in every round. */

/* A runway is closed from the tick `from`, and open again at `until`. */
typedef struct {
    AircraftKind runway;
    int from;
    int until; /* 0 in a wave with no closure */
} Closure;

/* The number of the wave, from 1. A lull belongs to the wave before it. */
int sky_wave(const Sky *sky);

bool sky_is_in_lull(const Sky *sky);

/* The tick at which a wave begins. */
int sky_wave_start(const Sky *sky, int wave);

/* Whether a wave has the twist. Once it has first come, a closure or a change of wind is in every
 * second wave, and any other twist in every one. */
bool sky_wave_has(const Sky *sky, int wave, Twist twist);

/* What the speeds of aircraft are multiplied by in this wave. */
double sky_wave_pace(const Sky *sky);

Closure sky_closure(const Sky *sky, int wave);

/* Whether the runway for that kind will be closed `seconds` from now. */
bool sky_is_closed(const Sky *sky, AircraftKind runway, double seconds);

/* Whether the wind will have turned the runway for that kind round, `seconds` from now. */
bool sky_will_turn(const Sky *sky, AircraftKind runway, double seconds);

/* Whether the runways are now entered from the other end than at the start. */
bool sky_is_reversed(const Sky *sky);

/* A runway, turned about its middle by the wind as it is now, and by the ship as it is at `tick`.
 */
Runway sky_runway(const Sky *sky, AircraftKind kind, int tick);

/* arrivals.c: where and when aircraft come in. */

/* Puts the first aircraft in an empty sky, where it can be seen before the round starts. */
void arrivals_begin(Sky *sky);

/* Announces any aircraft that is due, and lets in those that have been announced. A newcomer never
 * causes a crash that could not be avoided: it enters only where it has room and time, and with
 * the fuel to land. */
void arrivals_tick(Sky *sky);

/* rules.c: commands, landings, crashes and the weather. */

/* The kinds of command. Any command starts a round. Replays hold these values. */
enum {
    TRAFFIC_PICK =
        1, /* x: the aircraft that the next two apply to, or NO_AIRCRAFT; whoever had it loses it */
    TRAFFIC_KEEP = 2,  /* x: how many of its waypoints to keep */
    TRAFFIC_POINT = 3, /* x, y: a Waypoint to add */
};

/* As in a Mode. */
bool traffic_create(void *state, const Setup *setup, Error *error);
void traffic_step(void *state, const Command *commands, size_t count, Effects *effects);

#endif
