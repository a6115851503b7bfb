/* The lines as they stand, and what they would come to: what the picture and the caption of a
 * round that is being planned are both made from. */
#ifndef SWERVE_GAMES_ARROW_VIEW_PROSPECT_H
#define SWERVE_GAMES_ARROW_VIEW_PROSPECT_H

#include "games/arrow/flight/forecast.h"
#include "games/arrow/input/controls.h"

/* It is large: mind the stack. */
typedef struct {
    Plan plan;
    Forecast forecast;
    bool has_room; /* in the present line */
} Prospect;

/* Works it out, if the scene is of a round that is ready and has controls. Returns whether so. */
static inline bool prospect_make(Prospect *prospect, const Scene *scene)
{
    const ArrowState *const state = scene->state;
    if (scene->controls == NULL || state->flight.phase != PHASE_READY) {
        return false;
    }
    prospect->has_room = controls_trace_plan(scene->controls, &state->level, &prospect->plan);
    forecast_make(&prospect->forecast, &state->level, &prospect->plan);
    return true;
}

#endif
