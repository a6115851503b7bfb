/* Any text is refused with a cause, or is a level that can be written, read again and flown. */
#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/flight/rules.h"
#include "support/fuzz.h"

enum {
    TICKS_FLOWN = 200
};

static void fly_solution(const char *text)
{
    ArrowState *const state = memory_zeroed(1, sizeof *state);
    Plan *const plan = memory_zeroed(1, sizeof *plan);
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    Error error;
    fuzz_require(arrow_create(state, &(Setup){.rules = 1, .level = text}, &error),
                 "a valid level can be played");
    plan_from_solution(plan, &state->level);
    plan_launch(plan, &state->level, launch);
    for (int tick = 0; tick < TICKS_FLOWN && !phase_is_over(arrow_status(state).phase); tick++) {
        Effects effects = {0};
        arrow_step(state, launch->items, tick == 0 ? launch->count : 0, &effects);
    }
    free(launch);
    free(plan);
    free(state);
}

static void try_level(const char *text)
{
    Level level;
    Error error = {0};
    if (!level_parse(&level, text, &error)) {
        fuzz_require_cause(&error);
        return;
    }
    fuzz_require_harmless(level.name);
    Buffer first = {0};
    Buffer second = {0};
    level_write(&level, &first);
    fuzz_require(level_parse(&level, buffer_text(&first), &error), "a written level is valid");
    level_write(&level, &second);
    fuzz_require_same(&first, &second, "a written level reads as the same level");
    if (level_has_solution(&level)) {
        fly_solution(text);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_as_text(data, size, try_level);
}
