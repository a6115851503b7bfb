/* A round of the arrow game. These functions are the Game table's, with their real types. */
#ifndef SWERVE_GAMES_ARROW_RULES_H
#define SWERVE_GAMES_ARROW_RULES_H

#include "games/arrow/flight.h"

typedef struct {
    Level level;
    Plan plan; /* as launched */
    Flight flight;
} ArrowState;

bool arrow_create(ArrowState *state, const Setup *setup, Error *error);

/* Takes the commands in plan.h. Points and a launch count only in PHASE_READY, and an abort only
 * in PHASE_PLAYING. A path that is longer than the level's ink ends where the ink does. */
void arrow_step(ArrowState *state, const Command *commands, size_t count, Effects *effects);

Status arrow_status(const ArrowState *state);
Hash arrow_hash(const ArrowState *state);

#endif
