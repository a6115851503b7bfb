#include "round/shared_round.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

enum {
    /* Longer than the shown state is ahead of the settled one, so that a bot's command is known
     * before its tick is shown. */
    BOT_REACTION = TICKS_PER_SECOND / 3,
    TICKS_SETTLED_AT_ONCE = TICKS_AT_ONCE / 8, /* with several bots to think */
};

static const Record *record_of(const SharedRound *round)
{
    return &round->settled.replay.record;
}

void shared_round_open(SharedRound *round, const Game *game, const Setup *setup)
{
    Error error;
    error_insist(runner_begin(&round->settled, game, setup, &error), &error);
    round->shown = record_first_state(record_of(round), &error);
    round->seen = record_first_state(record_of(round), &error);
    round->clock = 0;
}

void shared_round_close(SharedRound *round)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        bot_destroy(round->bots[seat]);
        round->bots[seat] = NULL;
    }
    runner_release(&round->settled);
    free(round->shown);
    free(round->seen);
    round->shown = round->seen = NULL;
}

static bool has_bot(const SharedRound *round, const void *state, int seat)
{
    return record_seating(record_of(round), state)->sitters[seat] == SITTER_BOT;
}

static void let_bot_play(SharedRound *round, int seat)
{
    const Record *const record = record_of(round);
    Bot **const bot = &round->bots[seat];
    if (!has_bot(round, round->settled.state, seat)) {
        bot_destroy(*bot);
        *bot = NULL;
        return;
    }
    if (*bot == NULL) {
        *bot = bot_create_seated(record->game, &record->setup, seat, (Skill){BOT_REACTION, 1});
    }
    bot_play(*bot, round->settled.state, &round->decided);
    for (size_t i = 0; i < round->decided.count; i++) {
        commands_append(&round->commands, round->decided.items[i]);
    }
}

bool shared_round_settle(SharedRound *round, Agenda *agenda, Tick end)
{
    Runner *const settled = &round->settled;
    for (int i = 0; i < TICKS_SETTLED_AT_ONCE && settled->tick < end && !settled->is_whole; i++) {
        Effects unseen;
        agenda->first = agenda_gather(agenda, agenda->first, settled->tick, &round->commands);
        for (int seat = 0; seat < SEATS_MAX; seat++) {
            let_bot_play(round, seat);
        }
        runner_extend(settled, &round->commands, &unseen);
    }
    return settled->tick >= end || settled->is_whole;
}

/* `wait` is the ticks from the settled state to the shown one. */
static void add_bots_commands(SharedRound *round, int wait)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Bot *const bot = has_bot(round, round->shown, seat) ? round->bots[seat] : NULL;
        for (size_t i = 0; bot != NULL && i < bot->pending_count; i++) {
            if (bot->pending[i].wait == wait) {
                commands_append(&round->commands, bot->pending[i].command);
            }
        }
    }
}

static CueSet *told_at(SharedRound *round, Tick tick)
{
    return &round->told[int_wrap(tick, SHARED_EFFECT_TICKS)];
}

/* A late command can move an effect to the next tick, and it is then still the same one. */
static void tell(SharedRound *round, Tick tick, bool is_seen, Effects *effects)
{
    const Effects *const own = &round->effects[tick % SHARED_EFFECT_TICKS];
    const CueSet told = *told_at(round, tick - 1) | *told_at(round, tick) |
                        (tick + 1 < round->clock ? *told_at(round, tick + 1) : 0);
    for (const Effect *effect = own->items; effect < own->items + own->count; effect++) {
        if ((told & 1U << effect->cue) == 0 && (effect->cue != CUE_CRASH || is_seen)) {
            *told_at(round, tick) |= 1U << effect->cue;
            effects_add(effects, effect->cue, effect->at, effect->points);
        }
    }
}

void shared_round_show(SharedRound *round, const Agenda *agenda, Tick clock, Tick seen, int seat,
                       Effects *effects)
{
    const Record *const record = record_of(round);
    const Mode *const mode = record_mode(record);
    const size_t size = record_state_size(record);
    const Tick first = round->settled.tick;
    memcpy(round->shown, round->settled.state, size);
    memcpy(round->seen, round->shown, size);
    size_t index = agenda->first;
    Tick tick = first;
    for (; tick < clock && !phase_is_over(mode->status(round->shown).phase); tick++) {
        Effects *const own = &round->effects[tick % SHARED_EFFECT_TICKS];
        own->count = 0;
        index = agenda_gather(agenda, index, tick, &round->commands);
        add_bots_commands(round, tick - first);
        mode->step(round->shown, round->commands.items, round->commands.count, own);
        effects_keep_for(own, seat);
        if (tick + 1 == seen) {
            memcpy(round->seen, round->shown, size);
        }
    }
    for (Tick fresh = int_max(round->clock, tick - SHARED_EFFECT_TICKS); fresh < tick; fresh++) {
        *told_at(round, fresh) = 0;
    }
    round->clock = int_max(round->clock, tick);
    effects->count = 0;
    for (Tick past = int_max(first, round->clock - SHARED_EFFECT_TICKS + 1); past < tick; past++) {
        tell(round, past, past < seen || past == first, effects);
    }
}
