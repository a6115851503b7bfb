#include "games/arrow/flight/mistiming.h"

enum {
    TENTH_TICKS = TICKS_PER_SECOND / 10,
    PASSAGE_TICKS = TICKS_PER_SECOND, /* each side of the crash, in which the arrow must be safe */
    REACH_TICKS = PASSAGE_TICKS + MISTIMING_MAX * TENTH_TICKS,
};

/* One tick of the flight, had nothing timed stopped it. */
typedef struct {
    Segment sweeps[LEVEL_ARROWS_MAX];
    bool is_flying[LEVEL_ARROWS_MAX];
    Letters keys; /* taken before it */
} Snapshot;

/* The ticks round a crash, and what was hit: an element, or else another arrow. */
typedef struct {
    const Flight *crashed;
    const Element *element;
    int other;
    Snapshot snapshots[2 * REACH_TICKS + 1]; /* the crash is in the middle */
} Accident;

static bool find_cause(Accident *accident, const Level *level)
{
    const Flight *const flight = accident->crashed;
    const Segment sweep = flight->encounters[flight->culprit].sweep;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        const ElementType *const type = element_type(element->kind);
        if (flight_is_timed(flight, element) && type->crash == flight->reason &&
            type->distance(element, sweep, flight_moment(flight)) < ARROW_RADIUS) {
            accident->element = element;
            return true;
        }
    }
    const Vector at = flight->arrows[flight->culprit].at;
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        if (arrow != flight->culprit && flight->arrows[arrow].mode != FLYER_HOME &&
            vector_distance(flight->arrows[arrow].at, at) < flight->tuning->arrow_gap) {
            accident->other = arrow;
            return flight->encounters[flight->culprit].crash == NULL;
        }
    }
    return false;
}

/* An arrow that fails in some other way is taken out, and the rest fly on. */
static void fly_again(Accident *accident, const Level *level, const Plan *plan)
{
    Flight flight;
    flight_begin(&flight, level, ARROW_RULES);
    flight.tuning = accident->crashed->tuning;
    flight.ignores_timing = true;
    const int first = accident->crashed->ticks - REACH_TICKS;
    while (flight.ticks < accident->crashed->ticks + REACH_TICKS) {
        Snapshot snapshot = {.keys = flight.keys};
        for (int arrow = 0; arrow < flight.arrow_count; arrow++) {
            snapshot.is_flying[arrow] = flight.arrows[arrow].mode != FLYER_HOME;
        }
        flight_step(&flight, level, plan, NULL);
        for (int arrow = 0; arrow < flight.arrow_count; arrow++) {
            snapshot.sweeps[arrow] = flight.encounters[arrow].sweep;
            if (flight.encounters[arrow].crash != NULL ||
                flight.arrows[arrow].mode == FLYER_SPENT) {
                flight_withdraw(&flight, arrow);
            }
        }
        if (flight.ticks >= first) {
            accident->snapshots[flight.ticks - first] = snapshot;
        }
    }
}

/* Whether the arrow's move at `tick` from the crash is safe if it is made `delay` ticks later. */
static bool is_safe(const Accident *accident, int tick, int delay)
{
    const Flight *const crashed = accident->crashed;
    const Snapshot *const own = &accident->snapshots[REACH_TICKS + tick];
    const Snapshot *const then = &accident->snapshots[REACH_TICKS + tick + delay];
    const Segment sweep = own->sweeps[crashed->culprit];
    if (!own->is_flying[crashed->culprit]) {
        return true;
    }
    if (accident->element == NULL) {
        return !then->is_flying[accident->other] ||
               vector_distance(sweep.to, then->sweeps[accident->other].to) >=
                   crashed->tuning->arrow_gap;
    }
    const Moment moment = {(crashed->ticks + tick + delay) * TICK_SECONDS, then->keys};
    return element_type(accident->element->kind)->distance(accident->element, sweep, moment) >=
           ARROW_RADIUS;
}

static bool gets_past(const Accident *accident, int tenths)
{
    const int delay = tenths * TENTH_TICKS;
    bool is_past = accident->crashed->ticks + delay > 0;
    for (int tick = -PASSAGE_TICKS; is_past && tick <= PASSAGE_TICKS; tick++) {
        is_past = is_safe(accident, tick, delay);
    }
    return is_past;
}

int mistiming_measure(const Flight *flight, const Level *level, const Plan *plan)
{
    if (flight->phase != PHASE_LOST) {
        return 0;
    }
    Accident accident = {.crashed = flight};
    if (!find_cause(&accident, level)) {
        return 0;
    }
    fly_again(&accident, level, plan);
    for (int tenths = 1; tenths <= MISTIMING_MAX; tenths++) {
        if (gets_past(&accident, tenths)) {
            return tenths;
        }
        if (gets_past(&accident, -tenths)) {
            return -tenths;
        }
    }
    return 0;
}
