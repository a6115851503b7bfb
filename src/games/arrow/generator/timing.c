#include "games/arrow/generator/populate.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/flight/flight.h"

enum {
    NOTCHES = 40,      /* in a whole cycle */
    NOTCHES_LEAST = 9, /* that are safe in a row, for a hand to have time enough */
    TICKS_MAX = 30 * TICKS_PER_SECOND,
    SAMPLE_TICKS = 2,
};
#define SAFE_GAP 2.0     /* between an arrow and a hazard, for a timing to count as safe */
#define CLOSING_MOST 2.5 /* units a tick, by which the two can draw together */

/* Where the arrows were after each tick of a flight. */
typedef struct {
    Level still; /* without what moves */
    Flight flight;
    int ticks[LEVEL_ARROWS_MAX]; /* until each was home */
    Vector at[LEVEL_ARROWS_MAX][TICKS_MAX];
} PositionLog;

/* The value that holds a hazard's place in its cycle. */
typedef struct {
    double *value;
    double cycle;
} CyclePlace;

static CyclePlace cycle_place_of(Element *hazard)
{
    const bool is_rotor = hazard->kind == ELEMENT_ROTOR;
    const Field *const fields = element_type(hazard->kind)->fields;
    int field = 0;
    while (strcmp(fields[field].name, is_rotor ? "angle" : "phase") != 0) {
        field++;
    }
    return (CyclePlace){&hazard->values[field], is_rotor ? 360 / hazard->values[ROTOR_ARMS] : 100};
}

static void cycle_place_set(CyclePlace place, double notch)
{
    *place.value = real_wrap(real_floor(notch * place.cycle / NOTCHES), place.cycle);
}

static PositionLog *log_flight(const Level *level, const Plan *plan)
{
    PositionLog *const log = memory_zeroed(1, sizeof *log);
    Flight *const flight = &log->flight;
    log->still = *level;
    level_remove(&log->still, element_kinds(HAZARD_TIMED));
    flight_begin(flight, &log->still, ARROW_RULES);
    for (int tick = 0; tick < TICKS_MAX && !phase_is_over(flight->phase); tick++) {
        for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
            if (flight->arrows[arrow].mode != FLYER_HOME) {
                log->at[arrow][log->ticks[arrow]++] = flight->arrows[arrow].at;
            }
        }
        flight_step(flight, &log->still, plan, NULL);
    }
    return log;
}

static bool is_safe(const PositionLog *log, const Element *hazard, double gap)
{
    for (int arrow = 0; arrow < log->flight.arrow_count; arrow++) {
        for (int tick = 0; tick < log->ticks[arrow]; tick += SAMPLE_TICKS) {
            const Moment moment = {.seconds = tick * TICK_SECONDS};
            const double distance = element_distance(hazard, log->at[arrow][tick], moment);
            const double spare = distance - ARROW_RADIUS - gap;
            if (spare < 0) {
                return false;
            }
            /* An open gate is nowhere, but may be back in its place at any tick. */
            const Vector at = log->at[arrow][tick];
            const double sure = distance < HUGE_VAL
                                    ? spare
                                    : element_range(hazard, (Segment){at, at}) - ARROW_RADIUS - gap;
            tick += (int)(real_max(sure, 0) / CLOSING_MOST);
        }
    }
    return true;
}

/* Sets a hazard to the middle of the longest run of notches that are safe, or that are not, and
 * returns the length of that run. */
static int set_to_middle(const PositionLog *log, Element *hazard, bool wants_safe)
{
    const CyclePlace place = cycle_place_of(hazard);
    bool suits[NOTCHES];
    for (int notch = 0; notch < NOTCHES; notch++) {
        cycle_place_set(place, notch);
        suits[notch] = is_safe(log, hazard, wants_safe ? SAFE_GAP : 0) == wants_safe;
    }
    int longest = 0;
    for (int notch = 0, run = 0; notch < 2 * NOTCHES && run < NOTCHES; notch++) {
        run = suits[notch % NOTCHES] ? run + 1 : 0;
        if (run > longest) {
            longest = run;
            cycle_place_set(place, notch - (run - 1) / 2.0);
        }
    }
    return longest;
}

void timing_put_earliest_first(Level *level, int first, const Plan *plan)
{
    const Path *const path = &plan->paths[0];
    for (int along = 0; along < path_length(path); along += 2) {
        const Vector at = path_point_at(path, along);
        for (int i = first; i < level->element_count; i++) {
            const Element hazard = level->elements[i];
            if (element_range(&hazard, (Segment){at, at}) < ARROW_RADIUS) {
                level->elements[i] = level->elements[first];
                level->elements[first] = hazard;
                return;
            }
        }
    }
}

void timing_catch(Level *level, int element, const Plan *plan)
{
    PositionLog *const log = log_flight(level, plan);
    set_to_middle(log, &level->elements[element], false);
    free(log);
}

int timing_spare(Level *level, int first, const Plan *plan)
{
    PositionLog *const log = log_flight(level, plan);
    int kept = first;
    for (int i = first; i < level->element_count; i++) {
        Element *const element = &level->elements[i];
        if (set_to_middle(log, element, true) >= NOTCHES_LEAST) {
            level->elements[kept++] = *element;
        }
    }
    level->element_count = kept;
    free(log);
    return kept - first;
}
