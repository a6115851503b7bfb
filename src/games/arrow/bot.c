#include "games/arrow/bot.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/flight/rules.h"
#include "games/arrow/solver/solver.h"

void arrow_bot(Bot *bot, const void *state, Commands *commands)
{
    const ArrowState *const round = state;
    ArrowBot *const memory = bot->memory;
    if (memory->has_tried || round->flight.phase != PHASE_READY) {
        return;
    }
    memory->has_tried = true;

    Plan *const plan = memory_zeroed(1, sizeof *plan);
    if (solver_answer(&round->level, plan).phase == PHASE_WON) {
        plan_launch(plan, &round->level, commands);
    }
    free(plan);
}
