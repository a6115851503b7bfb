#include "arcade/sprint/heat.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "round/contest.h"
#include "store/player_name.h"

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
    static const char *const MARKS[RACER_KINDS] = {"", " " PLAYER_MARK_PAST, " " PLAYER_MARK_BOT};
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

/* Runs a seat's line to its end, and takes it back to its start to be shown. It has no flight if
 * its commands launch nothing. */
static void fly(const Heat *heat, const Seat *seat, Entrant *entrant)
{
    const Setup setup = heat_setup(heat);
    Runner trial = {0};
    Error error;
    Effects unseen;
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    for (; commands->count < seat->count; commands->count++) {
        commands->items[commands->count] = seat->commands[commands->count];
    }
    error_insist(runner_begin(&trial, heat->game, &setup, &error), &error);
    do {
        runner_extend(&trial, commands, &unseen);
        commands->count = 0;
    } while (runner_status(&trial).phase == PHASE_PLAYING && trial.tick < HEAT_TICKS_MAX);
    if (runner_status(&trial).phase != PHASE_READY) {
        entrant->result = runner_status(&trial);
        record_checkpoint(&trial.replay.record, trial.state);
        error_insist(runner_adopt(&entrant->flight, trial.replay, &error), &error);
        trial.replay = (Replay){0};
    }
    runner_release(&trial);
    free(commands);
}

/* Returns whether that adds a line. */
static bool enter(Heat *heat, const Seat *seat)
{
    if (heat_find(heat, &seat->racer) != NULL) {
        return false;
    }
    Entrant *const entrant = &heat->entrants[heat->count++];
    *entrant = (Entrant){.racer = seat->racer};
    racer_label(&seat->racer, entrant->label, sizeof entrant->label);
    fly(heat, seat, entrant);
    heat->ticks = int_max(heat->ticks, entrant->flight.replay.record.ticks);
    return entrant->flight.state != NULL;
}

static void rank(const Heat *heat, Entrant *entrant)
{
    entrant->place = 1;
    for (const Entrant *other = heat->entrants; other < heat->entrants + heat->count; other++) {
        entrant->place +=
            score_compare(score_of_sprint(other->result), score_of_sprint(entrant->result)) > 0;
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
        Effects unseen;
        runner_step(&entrant->flight, entrant == shown ? effects : &unseen);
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
        runner_release(&heat->entrants[i].flight);
    }
    for (int bot = 0; bot < BOT_GRADES; bot++) {
        free(heat->bots[bot].commands);
    }
    buffer_release(&heat->level);
    *heat = (Heat){0};
}
