#include "round/round.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

enum {
    HISTORY = ROUND_REWIND_MAX + 1
};

struct Round {
    Record record;
    void *state;
    Tick clock;
    bool is_final;
    Effects last_effects;   /* of the tick that ended the round */
    unsigned char *history; /* the states before recent ticks; NULL unless the game rewinds */
    CueSet cues[HISTORY];   /* what the player was shown on those ticks */
};

Round *round_create(const Game *game, const Setup *setup, Error *error)
{
    Round *const round = memory_zeroed(1, sizeof *round);
    record_open(&round->record, game, setup);
    round->state = record_first_state(&round->record, error);
    if (round->state == NULL) {
        round_destroy(round);
        return NULL;
    }
    round->record.result = record_mode(&round->record)->status(round->state);
    if (game->traits.rewinds) {
        round->history = memory_resize(NULL, HISTORY, game->state_size);
    }
    return round;
}

void round_destroy(Round *round)
{
    if (round != NULL) {
        record_release(&round->record);
        free(round->state);
        free(round->history);
        free(round);
    }
}

const void *round_state(const Round *round)
{
    return round->state;
}

const Record *round_record(const Round *round)
{
    return &round->record;
}

Tick round_clock(const Round *round)
{
    return round->clock;
}

bool round_is_running(const Round *round)
{
    return round->record.command_count > 0 && !round->is_final;
}

bool round_is_final(const Round *round)
{
    return round->is_final;
}

static bool is_over(const Round *round)
{
    return phase_is_over(round->record.result.phase);
}

static void *state_before(const Round *round, Tick tick)
{
    return round->history + (size_t)(tick % HISTORY) * round->record.game->state_size;
}

/* The tick at which a command applies. Commands keep their order, whatever the player saw. */
static Tick tick_for(const Round *round, Tick seen)
{
    if (round->history == NULL) {
        return round->clock;
    }
    const Tick earliest =
        int_max(round->clock - ROUND_REWIND_MAX, record_last_command_tick(&round->record));
    return int_clamp(seen, earliest, round->clock);
}

const void *round_state_seen(const Round *round, Tick seen)
{
    const Tick tick = tick_for(round, seen);
    if (round->is_final) {
        return NULL;
    }
    if (tick < round->record.ticks) {
        return state_before(round, tick);
    }
    return is_over(round) ? NULL : round->state;
}

void round_checkpoint(Round *round)
{
    record_checkpoint(&round->record, round->state);
}

static void run_tick(Round *round, Effects *effects)
{
    Record *const record = &round->record;
    const Game *const game = record->game;
    const Tick tick = record->ticks++;
    if (round->history != NULL) {
        memcpy(state_before(round, tick), round->state, game->state_size);
    }
    record_run_tick(record, tick, round->state, effects);
    record->result = record_mode(record)->status(round->state);

    const bool is_full = record_is_full(record);
    if (record->ticks % CHECKPOINT_TICKS == 0 || is_over(round) || is_full) {
        round_checkpoint(round);
    }
    round->is_final = is_full;
    if (is_over(round)) {
        round->last_effects = *effects;
        effects->count = 0;
    }
    round->cues[tick % HISTORY] = 0;
    for (size_t i = 0; i < effects->count; i++) {
        round->cues[tick % HISTORY] |= 1U << effects->items[i].cue;
    }
}

Round *round_resume(const Record *record)
{
    Error error;
    Round *const round = round_create(record->game, &record->setup, &error);
    error_insist(round != NULL, &error);
    for (size_t i = 0; i < record->command_count; i++) {
        record_add(&round->record, record->command_ticks[i], record->commands[i]);
    }
    return round;
}

bool round_catch_up(Round *round, Tick ticks)
{
    const Tick end = int_min(ticks, round->clock + TICKS_AT_ONCE);
    for (; round->clock < end && !is_over(round); round->clock++) {
        Effects unseen;
        run_tick(round, &unseen);
    }
    return round->clock == ticks || is_over(round);
}

/* Runs the round again from `tick`, passing on only effects of kinds not already shown. */
static void rerun_from(Round *round, Tick tick, Effects *effects)
{
    Record *const record = &round->record;
    CueSet shown = 0;
    for (Tick past = tick; past < record->ticks; past++) {
        shown |= round->cues[past % HISTORY];
    }
    /* A tap answers the command that is being given, so it is always new. */
    shown &= ~(1U << CUE_TAP);

    memcpy(round->state, state_before(round, tick), record->game->state_size);
    record->ticks = tick;
    do {
        Effects again;
        run_tick(round, &again);
        for (size_t i = 0; i < again.count; i++) {
            const Effect effect = again.items[i];
            if ((shown & 1U << effect.cue) == 0) {
                effects_add(effects, effect.cue, effect.at, effect.points);
            }
        }
    } while (record->ticks < round->clock && !is_over(round) && !round->is_final);
}

void round_give(Round *round, const Commands *commands, Tick seen, Effects *effects)
{
    effects->count = 0;
    if (commands->count == 0 || round_state_seen(round, seen) == NULL) {
        return;
    }
    const Tick tick = tick_for(round, seen);
    for (size_t i = 0; i < commands->count; i++) {
        record_add(&round->record, tick, commands->items[i]);
    }
    if (tick < round->record.ticks) {
        rerun_from(round, tick, effects);
    }
}

void round_tick(Round *round, Tick seen, Effects *effects)
{
    effects->count = 0;
    if (!round_is_running(round)) {
        return;
    }
    round->clock++;
    if (!is_over(round)) {
        run_tick(round, effects);
    }
    if (is_over(round) && round_state_seen(round, seen) == NULL) {
        round->is_final = true;
        *effects = round->last_effects;
    }
}

void round_stop(Round *round)
{
    round_checkpoint(round);
    round->is_final = true;
}

void round_tick_at_once(Round *round, const Commands *commands, Effects *effects)
{
    round_give(round, commands, round->clock, effects);
    round_tick(round, round->clock + 1, effects);
}
