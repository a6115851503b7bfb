#include "support/sample_flight.h"

#include <check.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

ArrowState *sample_flight_create(const char *body)
{
    Buffer text = {0};
    buffer_print(&text, "swerve-level 1\n%s", body);
    ArrowState *const state = memory_zeroed(1, sizeof *state);
    const Setup setup = {.rules = ARROW_RULES, .level = buffer_text(&text)};
    Error error = {0};
    const bool is_valid = arrow_create(state, &setup, &error);
    ck_assert_msg(is_valid, "line %d: %s", error.line, error.cause);
    plan_from_solution(&state->plan, &state->level);
    buffer_release(&text);
    return state;
}

void sample_flight_advance(ArrowState *state, int ticks)
{
    for (int tick = 0; tick < ticks && !phase_is_over(state->flight.phase); tick++) {
        flight_step(&state->flight, &state->level, &state->plan, NULL);
    }
}

Flight sample_flight_finish(const char *body)
{
    ArrowState *const state = sample_flight_create(body);
    sample_flight_advance(state, INT_MAX);
    const Flight flight = state->flight;
    free(state);
    return flight;
}

const char *sample_flight_outcome(const char *body)
{
    const Flight flight = sample_flight_finish(body);
    return flight.phase == PHASE_WON ? "cleared" : flight.reason;
}
