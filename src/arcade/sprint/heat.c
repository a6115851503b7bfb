#include "arcade/sprint/heat.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

enum {
    /* Five such steps of difficulty give five layouts, and the seed chooses which comes first. */
    DIFFICULTY_STEP = 4,
};

static const int POINTS[] = {5, 3, 2, 1};

/* The first three give a lone player somebody to beat and somebody to chase. */
static const struct {
    const char *name;
    int grade;
} BOTS[BOT_GRADES] = {{"Keen", 2}, {"Ace", 3}, {"Wobble", 1}, {"Dash", 0}};

bool racer_is(const Racer *a, const Racer *b)
{
    return a->kind == b->kind && a->id == b->id;
}

void racer_label(const Racer *racer, char *label, size_t size)
{
    static const char *const MARKS[RACER_KINDS] = {"", " (past)", " (bot)"};
    text_format(label, size, "%s%s", racer->name, MARKS[racer->kind]);
}

Seat seat_create(Racer racer, const Command *commands, size_t count)
{
    const Seat seat = {racer, count, memory_zeroed(count + 1, sizeof *commands)};
    if (count > 0) {
        memcpy(seat.commands, commands, count * sizeof *commands);
    }
    return seat;
}

/* The bytes are the level with its terminator, and then each bot's count and commands. */
void heat_make(const Game *game, uint64_t seed, int number, Buffer *made)
{
    const LevelRequest request = {.seed = hash_integer(hash_text(seed, "sprint"), number),
                                  .difficulty = 1 + (int)(seed % SPRINT_LEVELS) +
                                                DIFFICULTY_STEP * (number - 1),
                                  .is_short = true};
    Buffer level = {0};
    game->levels->generate(request, &level);
    buffer_append(made, level.bytes, level.length + 1);
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    for (int bot = 0; bot < BOT_GRADES; bot++) {
        launch->count = 0;
        game->levels->imitate(level.bytes, BOTS[bot].grade, hash_integer(request.seed, bot),
                              launch);
        buffer_append(made, (const char *)&launch->count, sizeof launch->count);
        buffer_append(made, (const char *)launch->items, launch->count * sizeof(Command));
    }
    free(launch);
    buffer_release(&level);
}

void heat_open(Heat *heat, const Game *game, const Buffer *made)
{
    heat_release(heat);
    heat->game = game;
    buffer_print(&heat->level, "%s", made->bytes);
    const char *next = made->bytes + heat->level.length + 1;
    for (int bot = 0; bot < BOT_GRADES; bot++) {
        Seat *const seat = &heat->bots[bot];
        seat->racer = (Racer){.kind = RACER_BOT, .id = (Hash)bot};
        text_format(seat->racer.name, sizeof seat->racer.name, "%s", BOTS[bot].name);
        memcpy(&seat->count, next, sizeof seat->count);
        next += sizeof seat->count;
        seat->commands = memory_zeroed(seat->count + 1, sizeof(Command));
        memcpy(seat->commands, next, seat->count * sizeof(Command));
        next += seat->count * sizeof(Command);
    }
}

Setup heat_setup(const Heat *heat)
{
    return (Setup){.rules = heat->game->rules, .level = buffer_text(&heat->level)};
}

/* Returns NULL if the seat's commands launch nothing. */
static Round *fly(const Heat *heat, const Seat *seat)
{
    if (seat->count == 0) {
        return NULL;
    }
    const Setup setup = heat_setup(heat);
    Error error;
    Effects unseen;
    Round *const round = round_create(heat->game, &setup, &error);
    error_insist(round != NULL, &error);
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    launch->count = seat->count;
    memcpy(launch->items, seat->commands, seat->count * sizeof(Command));
    round_tick_at_once(round, launch, &unseen);
    free(launch);
    if (round_record(round)->result.phase == PHASE_READY) {
        round_destroy(round);
        return NULL;
    }
    while (round_is_running(round) && round_clock(round) < HEAT_TICKS_MAX) {
        round_tick(round, round_clock(round) + 1, &unseen);
    }
    round_stop(round);
    return round;
}

/* Returns whether that adds a line. */
static bool enter(Heat *heat, const Seat *seat)
{
    if (heat_find(heat, &seat->racer) != NULL) {
        return false;
    }
    Entrant *const entrant = &heat->entrants[heat->count++];
    *entrant = (Entrant){.racer = seat->racer, .round = fly(heat, seat)};
    racer_label(&seat->racer, entrant->label, sizeof entrant->label);
    if (entrant->round != NULL) {
        const Record *const record = round_record(entrant->round);
        Error error;
        entrant->state = record_first_state(record, &error);
        error_insist(entrant->state != NULL, &error);
        entrant->result = record->result;
        heat->ticks = int_max(heat->ticks, record->ticks);
    }
    return entrant->round != NULL;
}

int heat_compare(Status a, Status b)
{
    const bool has_finished = a.phase == PHASE_WON;
    if (has_finished != (b.phase == PHASE_WON)) {
        return has_finished ? 1 : -1;
    }
    if (a.gems != b.gems) {
        return a.gems - b.gems;
    }
    return has_finished ? b.length - a.length : a.length - b.length;
}

static void rank(const Heat *heat, Entrant *entrant)
{
    entrant->place = 1;
    for (const Entrant *other = heat->entrants; other < heat->entrants + heat->count; other++) {
        entrant->place += other->round != NULL && heat_compare(other->result, entrant->result) > 0;
    }
    entrant->points = entrant->place <= (int)COUNT_OF(POINTS) ? POINTS[entrant->place - 1] : 0;
}

void heat_run(Heat *heat, const Seat *seats, int count)
{
    int lines = 0;
    for (int i = 0; i < count; i++) {
        if (seats[i].racer.kind == RACER_LIVE) {
            lines += enter(heat, &seats[i]);
        }
    }
    for (int i = 0; i < count && lines < HEAT_LINES_MIN; i++) {
        if (seats[i].racer.kind == RACER_STORED) {
            lines += enter(heat, &seats[i]);
        }
    }
    for (int bot = 0; bot < BOT_GRADES && lines < HEAT_LINES_MIN; bot++) {
        lines += enter(heat, &heat->bots[bot]);
    }
    for (int i = 0; i < heat->count; i++) {
        if (heat->entrants[i].result.phase == PHASE_WON) {
            rank(heat, &heat->entrants[i]);
        }
    }
}

void heat_step(Heat *heat, const Entrant *shown, Effects *effects)
{
    effects->count = 0;
    for (Entrant *entrant = heat->entrants; entrant < heat->entrants + heat->count; entrant++) {
        if (entrant->round != NULL && heat->tick < round_record(entrant->round)->ticks) {
            Effects unseen;
            record_run_tick(round_record(entrant->round), heat->tick, entrant->state,
                            entrant == shown ? effects : &unseen);
        }
    }
    heat->tick += heat->tick < heat->ticks;
}

const Entrant *heat_find(const Heat *heat, const Racer *racer)
{
    for (int i = 0; i < heat->count; i++) {
        if (racer_is(&heat->entrants[i].racer, racer)) {
            return &heat->entrants[i];
        }
    }
    return NULL;
}

void heat_release(Heat *heat)
{
    for (int i = 0; i < heat->count; i++) {
        round_destroy(heat->entrants[i].round);
        free(heat->entrants[i].state);
    }
    for (int bot = 0; bot < BOT_GRADES; bot++) {
        free(heat->bots[bot].commands);
    }
    buffer_release(&heat->level);
    *heat = (Heat){0};
}
