#include "games/arrow/generator/populate.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/flight/flight.h"

enum {
    NOTCHES = 60,      /* in a whole cycle */
    NOTCHES_MOST = 15, /* that are tried on each side */
    TICKS_MAX = 30 * TICKS_PER_SECOND,
    SAMPLE_TICKS = 2,
};
#define SAFE_GAP 2.0     /* between an arrow and a hazard, for a timing to count as safe */
#define CLOSING_MOST 2.5 /* units a tick, by which the two can draw together */

/* Where the arrows were after each tick of a flight. */
typedef struct {
    Flight flight;
    int ticks[LEVEL_ARROWS_MAX]; /* until each was home */
    Vector at[LEVEL_ARROWS_MAX][TICKS_MAX];
} PositionLog;

/* The value that holds a hazard's place in its cycle. */
typedef struct {
    double *value; /* NULL if the element has no cycle */
    double cycle;
} CyclePlace;

static CyclePlace cycle_place_of(Element *element)
{
    const Field *const fields = element_type(element->kind)->fields;
    for (int i = 0; i < element_field_count(element->kind); i++) {
        if (strcmp(fields[i].name, "phase") == 0) {
            return (CyclePlace){&element->values[i], 100};
        }
        if (strcmp(fields[i].name, "angle") == 0) {
            return (CyclePlace){&element->values[i], 360};
        }
    }
    return (CyclePlace){0};
}

static void cycle_place_set(CyclePlace place, double from, int notches)
{
    *place.value = real_wrap(real_floor(from + notches * place.cycle / NOTCHES), place.cycle);
}

void timing_shuffle(Level *level, Random *random)
{
    for (int i = 0; i < level->element_count; i++) {
        const CyclePlace place = cycle_place_of(&level->elements[i]);
        if (place.value != NULL) {
            cycle_place_set(place, 0, random_below(random, NOTCHES));
        }
    }
}

static void log_flight(PositionLog *log, const Level *level, const Plan *plan)
{
    Flight *const flight = &log->flight;
    flight_begin(flight, level, ARROW_RULES);
    for (int tick = 0; tick < TICKS_MAX && !phase_is_over(flight->phase); tick++) {
        for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
            if (flight->arrows[arrow].mode != FLYER_HOME) {
                log->at[arrow][log->ticks[arrow]++] = flight->arrows[arrow].at;
            }
        }
        flight_step(flight, level, plan, NULL);
    }
}

static bool is_safe(const PositionLog *log, const Element *hazard)
{
    for (int arrow = 0; arrow < log->flight.arrow_count; arrow++) {
        for (int tick = 0; tick < log->ticks[arrow]; tick += SAMPLE_TICKS) {
            const Moment moment = {.seconds = tick * TICK_SECONDS};
            const double distance = element_distance(hazard, log->at[arrow][tick], moment);
            const double spare = distance - ARROW_RADIUS - SAFE_GAP;
            if (spare < 0) {
                return false;
            }
            /* An open gate is nowhere, and may be back at any tick. */
            tick += distance < HUGE_VAL ? (int)(spare / CLOSING_MOST) : 0;
        }
    }
    return true;
}

/* How many notches the hazard can safely be moved in its cycle, by `step` at a time. */
static int leeway(const PositionLog *log, const Element *hazard, CyclePlace place, double from,
                  int step)
{
    int notches = 0;
    do {
        cycle_place_set(place, from, (notches + 1) * step);
    } while (is_safe(log, hazard) && ++notches < NOTCHES_MOST);
    return notches;
}

void timing_ease(Level *level, const Plan *plan)
{
    PositionLog *const log = memory_zeroed(1, sizeof *log);
    log_flight(log, level, plan);
    for (int i = 0; i < level->element_count; i++) {
        Element *const element = &level->elements[i];
        const CyclePlace place = cycle_place_of(element);
        if (place.value == NULL) {
            continue;
        }
        const double from = *place.value;
        const int forward = leeway(log, element, place, from, 1);
        const int backward = leeway(log, element, place, from, -1);
        cycle_place_set(place, from, (forward - backward) / 2);
    }
    free(log);
}
