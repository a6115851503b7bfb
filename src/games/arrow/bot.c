#include "games/arrow/bot.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/solver/solver.h"

void arrow_bot(Bot *bot, const ArrowState *state, Commands *commands)
{
    ArrowBot *const memory = bot->memory;
    if (memory->has_tried || state->flight.phase != PHASE_READY) {
        return;
    }
    memory->has_tried = true;

    Plan *const plan = memory_zeroed(1, sizeof *plan);
    if (solver_answer(&state->level, plan).phase == PHASE_WON) {
        plan_launch(plan, &state->level, commands);
    }
    free(plan);
}
