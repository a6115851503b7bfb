#include "games/arrow/flight/rules.h"

#include "games/arrow/flight/mistiming.h"

bool arrow_create(void *state, const Setup *setup, Error *error)
{
    ArrowState *const round = state;
    if (!level_parse(&round->level, setup->level != NULL ? setup->level : "", error)) {
        return false;
    }
    plan_begin(&round->plan, &round->level);
    flight_begin(&round->flight, &round->level, setup->rules);
    return true;
}

static void apply(ArrowState *round, Command command, Effects *effects)
{
    Flight *const flight = &round->flight;
    if (flight->phase == PHASE_READY && command.kind == ARROW_COMMAND_LAUNCH) {
        flight->phase = PHASE_PLAYING;
        effects_add(effects, CUE_START, flight->arrows[0].at, 0);
    } else if (flight->phase == PHASE_READY) {
        plan_receive(&round->plan, &round->level, command);
    } else if (command.kind == ARROW_COMMAND_ABORT) {
        flight->phase = PHASE_VOID;
        flight->reason = "was called back";
    }
}

void arrow_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    ArrowState *const round = state;
    for (size_t i = 0; i < count; i++) {
        apply(round, commands[i], effects);
    }
    if (round->flight.phase == PHASE_PLAYING) {
        flight_step(&round->flight, &round->level, &round->plan, effects);
        round->mistiming = mistiming_measure(&round->flight, &round->level, &round->plan);
    }
}

Status arrow_status(const void *state)
{
    const ArrowState *const round = state;
    return flight_status(&round->flight, &round->level);
}

Hash arrow_hash(const void *state)
{
    const ArrowState *const round = state;
    Hash hash = hash_flight(HASH_START, &round->flight);
    for (int arrow = 0; arrow < round->flight.arrow_count; arrow++) {
        hash = hash_path(hash, &round->plan.paths[arrow]);
    }
    return hash;
}
