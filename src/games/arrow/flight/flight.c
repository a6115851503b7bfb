#include "games/arrow/flight/flight.h"

#include <stddef.h>
#include <string.h>

#include "core/scalar.h"

enum {
    OWN_TRAIL_SPARED = 1, /* the stretch that an arrow is still on the end of */
    FIGURE_TICKS = TICKS_PER_SECOND / 5,
};

#define USUAL_RADIUS 8.0 /* units: a wider circle lasts longer, but holds more */

static bool holds(const Vicinity *vicinity, Vector point)
{
    return vector_distance(vicinity->centre, point) < vicinity->radius;
}

void vicinity_cover(Vicinity *vicinity, const Level *level, Segment sweep)
{
    if (holds(vicinity, sweep.from) && holds(vicinity, sweep.to)) {
        return;
    }
    vicinity->centre = sweep.to;
    vicinity->radius = real_max(USUAL_RADIUS, 2 * segment_length(sweep));
    vicinity->count = 0;
    for (int i = 0; i < level->element_count; i++) {
        const double gap = element_range(&level->elements[i], (Segment){sweep.to, sweep.to});
        if (gap <= vicinity->radius + ARROW_RADIUS) {
            vicinity->elements[vicinity->count++] = i;
        }
    }
}

void flight_begin(Flight *flight, const Level *level, int rules)
{
    memset(flight, 0, offsetof(Flight, trails));
    flight->tuning = arrow_tuning(rules);
    flight->phase = PHASE_READY;
    flight->arrow_count = level_count(level, ELEMENT_START);
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        flight->arrows[arrow] = flyer_create(level, arrow);
        trail_begin(&flight->trails[arrow], flight->arrows[arrow].at);
    }
}

Moment flight_moment(const Flight *flight)
{
    return (Moment){flight->ticks * TICK_SECONDS, flight->keys};
}

static void announce(Effects *effects, Cue cue, Vector at)
{
    if (effects != NULL) {
        effects_add(effects, cue, at, 0);
    }
}

/* Ends the flight, unless something earlier in the tick already has. */
static void fail(Flight *flight, Phase phase, int arrow, const char *reason)
{
    if (flight->phase == PHASE_PLAYING) {
        flight->phase = phase;
        flight->culprit = arrow;
        flight->reason = reason;
    }
}

bool flight_is_timed(const Flight *flight, const Element *element)
{
    const Hazard hazard = element_type(element->kind)->hazard;
    return hazard == HAZARD_TIMED || (hazard == HAZARD_LOCKED && flight->arrow_count > 1);
}

static void meet_elements(Flight *flight, const Level *level, int arrow, Effects *effects)
{
    Encounter *const encounter = &flight->encounters[arrow];
    Vicinity *const vicinity = &flight->vicinities[arrow];
    const Moment moment = flight_moment(flight);
    if (level_edge_clearance(encounter->sweep) < 0) {
        encounter->crash = "hit the edge";
    }
    vicinity_cover(vicinity, level, encounter->sweep);
    for (int listed = 0; listed < vicinity->count; listed++) {
        const int i = vicinity->elements[listed];
        const Element *const element = &level->elements[i];
        const ElementType *const type = element_type(element->kind);
        if (type->hazard != HAZARD_NONE &&
            !(flight->ignores_timing && flight_is_timed(flight, element)) &&
            type->distance(element, encounter->sweep, moment) < ARROW_RADIUS) {
            encounter->crash = type->crash;
        }
        if (type->meet == NULL || flight->is_taken[i]) {
            continue;
        }
        encounter->is_taken = false;
        type->meet(element, encounter);
        if (encounter->is_taken) {
            flight->is_taken[i] = true;
            announce(effects, CUE_COLLECT, element_position(element));
        }
    }
    flight->keys |= encounter->keys;
    flight->gems += encounter->gems;
}

static void meet_trails(const Flight *flight, int arrow, Encounter *encounter)
{
    for (int other = 0; other < flight->arrow_count; other++) {
        const bool is_own = other == arrow;
        if ((is_own || !flight->ignores_timing) &&
            trail_is_crossed(&flight->trails[other], encounter->sweep,
                             is_own ? OWN_TRAIL_SPARED : 0)) {
            encounter->crash = is_own ? "crossed its own trail" : "crossed another's trail";
        }
    }
}

static void fly_arrow(Flight *flight, int arrow, const FlyerContext *context, Effects *effects)
{
    Flyer *const flyer = &flight->arrows[arrow];
    Encounter *const encounter = &flight->encounters[arrow];
    *encounter = flyer_advance(flyer, context);
    meet_elements(flight, context->level, arrow, effects);
    if (context->level->forbids_crossing) {
        meet_trails(flight, arrow, encounter);
    }
    if (encounter->crash != NULL) {
        fail(flight, PHASE_LOST, arrow, encounter->crash);
        return;
    }
    if (encounter->is_home) {
        flyer->mode = FLYER_HOME;
        flight->arrivals[arrow] = flight->ticks;
        announce(effects, CUE_COLLECT, flyer->at);
        return;
    }

    flyer_respond(flyer, context, encounter);
    if (encounter->is_carried) {
        trail_jump(&flight->trails[arrow], encounter->sweep.to, flyer->at);
    }
    trail_extend(&flight->trails[arrow], flyer->at);
    if (encounter->is_carried || encounter->is_bounced) {
        announce(effects, CUE_TAP, flyer->at);
    }
    if (flyer->mode == FLYER_SPENT) {
        fail(flight, PHASE_VOID, arrow, "ran out of path");
    } else if (flyer_is_overdue(flyer, context, flight->ticks)) {
        fail(flight, PHASE_LOST, arrow, "ran out of time");
    }
}

/* Two arrows at full speed close by less than their gap in a tick, so none can slip through. */
static void collide_arrows(Flight *flight)
{
    for (int first = 0; first < flight->arrow_count; first++) {
        for (int second = first + 1; second < flight->arrow_count; second++) {
            const Flyer *const a = &flight->arrows[first];
            const Flyer *const b = &flight->arrows[second];
            if (a->mode != FLYER_HOME && b->mode != FLYER_HOME &&
                vector_distance(a->at, b->at) < flight->tuning->arrow_gap) {
                fail(flight, PHASE_LOST, first, "hit another arrow");
            }
        }
    }
}

void flight_step(Flight *flight, const Level *level, const Plan *plan, Effects *effects)
{
    flight->phase = PHASE_PLAYING;
    flight->ticks++;
    int flying = 0;
    int last = 0;
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        if (flight->arrows[arrow].mode != FLYER_HOME) {
            const FlyerContext context = {flight->tuning, level, &plan->paths[arrow]};
            fly_arrow(flight, arrow, &context, effects);
            flying += flight->arrows[arrow].mode != FLYER_HOME;
            last = arrow;
        }
    }
    if (!flight->ignores_timing) {
        collide_arrows(flight);
    }
    if (flight->ticks % FIGURE_TICKS == 0) {
        flight->shown_seconds = flight_moment(flight).seconds;
        flight->shown_length = flight_length(flight);
    }

    if (flight->phase == PHASE_LOST) {
        announce(effects, CUE_CRASH, flight->arrows[flight->culprit].at);
    } else if (flying == 0) {
        flight->phase = PHASE_WON;
        announce(effects, CUE_CLEAR, flight->arrows[last].at);
    }
}

void flight_withdraw(Flight *flight, int arrow)
{
    flight->arrows[arrow].mode = FLYER_HOME;
}

Status flight_run(Flight *flight, const Level *level, const Plan *plan)
{
    flight_begin(flight, level, ARROW_RULES);
    while (!phase_is_over(flight->phase)) {
        flight_step(flight, level, plan, NULL);
    }
    return flight_status(flight, level);
}

double flight_length(const Flight *flight)
{
    double length = 0;
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        length += flight->arrows[arrow].flown;
    }
    return length;
}

int flight_tenths(double length)
{
    return real_round(10 * length);
}

Status flight_status(const Flight *flight, const Level *level)
{
    Status status = {.phase = flight->phase,
                     .length = flight_tenths(flight_length(flight)),
                     .gems = flight->gems};
    if (flight->phase == PHASE_WON) {
        const bool has_gems = flight->gems == level_count(level, ELEMENT_GEM);
        const bool is_within_par = level->par == 0 || status.length <= flight_tenths(level->par);
        status.stars = 1 + has_gems + (has_gems && is_within_par);
    }
    return status;
}

Hash hash_flight(Hash hash, const Flight *flight)
{
    hash = hash_integer(hash, flight->phase);
    hash = hash_integer(hash, flight->ticks);
    hash = hash_unsigned(hash, flight->keys);
    for (int i = 0; i < LEVEL_ELEMENTS_MAX; i++) {
        hash = flight->is_taken[i] ? hash_integer(hash, i) : hash;
    }
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        hash = hash_flyer(hash, &flight->arrows[arrow]);
        hash = hash_trail(hash, &flight->trails[arrow]);
    }
    return hash;
}
