#include "games/traffic/sky.h"

#include "core/angle.h"
#include "core/scalar.h"

enum {
    RECURRENCE = 2 /* waves from one closure to the next, and so for changes of wind */
};

static int cycle_ticks(const Sky *sky)
{
    return sky->tuning->wave_ticks + sky->tuning->lull_ticks;
}

int sky_wave(const Sky *sky)
{
    return 1 + sky->tick / cycle_ticks(sky);
}

bool sky_is_in_lull(const Sky *sky)
{
    return sky->tick % cycle_ticks(sky) >= sky->tuning->wave_ticks;
}

int sky_wave_start(const Sky *sky, int wave)
{
    return (wave - 1) * cycle_ticks(sky);
}

/* How many waves after the twist's first this one is; negative before that, or if it never comes.
 */
static int waves_since(const Sky *sky, int wave, Twist twist)
{
    const int first = sky->tuning->first_waves[twist];
    return first > 0 ? wave - first : -1;
}

bool sky_wave_has(const Sky *sky, int wave, Twist twist)
{
    const int since = waves_since(sky, wave, twist);
    const bool stays = twist != TWIST_CLOSURE && twist != TWIST_WIND;
    return since >= 0 && (stays || since % RECURRENCE == 0);
}

double sky_wave_pace(const Sky *sky)
{
    return 1 + sky->tuning->rush_gain * int_max(waves_since(sky, sky_wave(sky), TWIST_RUSH) + 1, 0);
}

/* The props' runway closes first, and then the two take turns. */
Closure sky_closure(const Sky *sky, int wave)
{
    if (!sky_wave_has(sky, wave, TWIST_CLOSURE)) {
        return (Closure){0};
    }
    const int earlier = waves_since(sky, wave, TWIST_CLOSURE) / RECURRENCE;
    const int from = sky_wave_start(sky, wave) + sky->tuning->closing_tick;
    return (Closure){earlier % 2 == 0 ? AIRCRAFT_PROPELLER : AIRCRAFT_JET, from,
                     from + sky->tuning->closed_ticks};
}

bool sky_is_closed(const Sky *sky, AircraftKind runway, double seconds)
{
    const int tick = sky->tick + real_round(seconds * TICKS_PER_SECOND);
    const Closure closure = sky_closure(sky, 1 + tick / cycle_ticks(sky));
    return closure.runway == runway && tick >= closure.from && tick < closure.until;
}

bool sky_will_turn(const Sky *sky, AircraftKind runway, double seconds)
{
    const int next = sky_wave(sky) + 1;
    return runway != AIRCRAFT_HELICOPTER &&
           sky->tick + seconds * TICKS_PER_SECOND >= sky_wave_start(sky, next) &&
           sky_wave_has(sky, next, TWIST_WIND);
}

bool sky_is_reversed(const Sky *sky)
{
    const int since = waves_since(sky, sky_wave(sky), TWIST_WIND);
    return since >= 0 && since / RECURRENCE % 2 == 0;
}

/* In radians, since the start. */
static double deck_angle(const TrafficTuning *tuning, int tick)
{
    const int period = tuning->deck_steady_ticks + tuning->deck_turn_ticks;
    const int turns = tick / period;
    const int turning = int_max(tick % period - tuning->deck_steady_ticks, 0);
    return tuning->deck_turn * (turns + (double)turning / tuning->deck_turn_ticks);
}

Runway sky_runway(const Sky *sky, AircraftKind kind, int tick)
{
    const Vector deck =
        sky->map->is_afloat ? angle_direction(deck_angle(sky->tuning, tick)) : (Vector){1, 0};
    const Vector turn = vector_scale(deck, sky_is_reversed(sky) ? -1 : 1);
    Runway runway = sky->map->runways[kind];
    const Vector middle = vector_advance(runway.gate, runway.way, runway.length / 2);
    runway.way = vector_place((Vector){0, 0}, turn, runway.way);
    runway.gate = vector_advance(middle, runway.way, -runway.length / 2);
    return runway;
}
