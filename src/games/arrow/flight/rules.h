/* A round of the arrow game. These functions are its Mode's. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_RULES_H
#define SWERVE_GAMES_ARROW_FLIGHT_RULES_H

#include "games/arrow/flight/flight.h"

typedef struct {
    Level level;
    Plan plan; /* as launched */
    Flight flight;
    int mistiming; /* of its crash, as mistiming_measure gives it */
} ArrowState;

static inline const Level *arrow_level(const void *state)
{
    return &((const ArrowState *)state)->level;
}

bool arrow_create(void *state, const Setup *setup, Error *error);

/* Takes the commands in plan.h. Points and a launch count only in PHASE_READY, and an abort only
 * in PHASE_PLAYING. A path that is longer than the level's ink ends where the ink does. */
void arrow_step(void *state, const Command *commands, size_t count, Effects *effects);

Status arrow_status(const void *state);
Hash arrow_hash(const void *state);

#endif
