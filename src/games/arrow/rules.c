#include "games/arrow/rules.h"

bool arrow_create(ArrowState *state, const Setup *setup, Error *error)
{
    if (!level_parse(&state->level, setup->level != NULL ? setup->level : "", error)) {
        return false;
    }
    plan_begin(&state->plan, &state->level);
    flight_begin(&state->flight, &state->level, setup->rules);
    return true;
}

static void apply(ArrowState *state, Command command, Effects *effects)
{
    Flight *const flight = &state->flight;
    if (flight->phase == PHASE_READY && command.kind == ARROW_COMMAND_LAUNCH) {
        flight->phase = PHASE_PLAYING;
        effects_add(effects, CUE_START, flight->arrows[0].at, 0);
    } else if (flight->phase == PHASE_READY) {
        plan_receive(&state->plan, &state->level, command);
    } else if (command.kind == ARROW_COMMAND_ABORT) {
        flight->phase = PHASE_VOID;
        flight->reason = "was called back";
    }
}

void arrow_step(ArrowState *state, const Command *commands, size_t count, Effects *effects)
{
    for (size_t i = 0; i < count; i++) {
        apply(state, commands[i], effects);
    }
    if (state->flight.phase == PHASE_PLAYING) {
        flight_step(&state->flight, &state->level, &state->plan, effects);
    }
}

Status arrow_status(const ArrowState *state)
{
    return flight_status(&state->flight, &state->level);
}

Hash arrow_hash(const ArrowState *state)
{
    Hash hash = hash_flight(HASH_START, &state->flight);
    for (int arrow = 0; arrow < state->flight.arrow_count; arrow++) {
        hash = hash_path(hash, &state->plan.paths[arrow]);
    }
    return hash;
}
