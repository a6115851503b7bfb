#include "games/arrow/solver/coast.h"

enum {
    STEPS_MAX = 400,
    RUN_OUT_STEPS = 4,
};

/* Not a whole number, so that from a whole position it seldom stops exactly on a mirror. */
#define STEP_LENGTH 1.37

bool coast_is_caused_by(const Element *element)
{
    return element->kind == ELEMENT_NODRAW || element->kind == ELEMENT_MIRROR ||
           element->kind == ELEMENT_PORTAL;
}

bool coast_begins(const Encounter *encounter)
{
    return encounter->is_adrift || encounter->is_bounced || encounter->is_carried;
}

bool coast_grazes(const Level *level, Vector at, Vector course, double depth)
{
    const Segment onward = {at, vector_advance(at, course, 2 * depth + STEP_LENGTH)};
    const Element *portal = NULL;
    for (int i = 0; (portal = level_find(level, ELEMENT_PORTAL, i)) != NULL; i++) {
        if (element_distance(portal, at, (Moment){0}) <= 0) {
            return element_type(ELEMENT_PORTAL)->distance(portal, onward, (Moment){0}) > -depth;
        }
    }
    return false;
}

Segment coast_sweep(const Coast *coast)
{
    return (Segment){coast->at, vector_advance(coast->at, coast->course, STEP_LENGTH)};
}

void coast_advance(Coast *coast, const Encounter *encounter)
{
    coast->steps++;
    coast->clear_steps = coast_begins(encounter) ? 0 : coast->clear_steps + 1;
    if (encounter->is_carried) {
        coast->at = encounter->exit;
    } else if (encounter->is_bounced) {
        coast->course = vector_reflect(coast->course, encounter->mirror);
        coast->at = encounter->sweep.from;
    } else {
        coast->at = encounter->sweep.to;
    }
}

bool coast_is_over(const Coast *coast)
{
    return coast->clear_steps >= RUN_OUT_STEPS;
}

bool coast_is_endless(const Coast *coast)
{
    return coast->steps >= STEPS_MAX;
}
