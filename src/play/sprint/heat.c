#include "play/sprint/heat.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/kit/race.h"
#include "round/contest.h"
#include "store/player_name.h"

enum {
    /* Five such steps of difficulty give five layouts, and the seed chooses which comes first. */
    DIFFICULTY_STEP = 4,
};

/* The first three give a lone player somebody to beat and somebody to chase. */
static const struct {
    const char *name;
    int grade;
} BOTS[BOT_GRADES] = {{"Keen", 2}, {"Ace", 3}, {"Wobble", 1}, {"Dash", 0}};

bool racer_is(const Racer *a, const Racer *b)
{
    return a->kind == b->kind && strcmp(a->name, b->name) == 0 &&
           (a->kind != RACER_LIVE || a->seat == b->seat);
}

void racer_label(const Racer *racer, char *label, size_t size)
{
    static const char *const MARKS[RACER_KINDS] = {"", " " PLAYER_MARK_PAST, " " PLAYER_MARK_BOT};
    text_format(label, size, "%s%s", racer->name, MARKS[racer->kind]);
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

/* `commands` need not be aligned. */
static void add_stand_in(Heat *heat, RacerKind kind, const char *name, const void *commands,
                         size_t count)
{
    int at = heat->stand_in_count++;
    for (; at > 0 && heat->stand_ins[at - 1].racer.kind > kind; at--) {
        heat->stand_ins[at] = heat->stand_ins[at - 1];
    }
    StandIn *const stand_in = &heat->stand_ins[at];
    *stand_in = (StandIn){{.kind = kind}, count, memory_zeroed(count + 1, sizeof(Command))};
    text_format(stand_in->racer.name, sizeof stand_in->racer.name, "%s", name);
    memcpy(stand_in->commands, commands, count * sizeof(Command));
}

void heat_open(Heat *heat, const Game *game, const char *made, size_t size)
{
    heat_release(heat);
    heat->game = game;
    buffer_print(&heat->level, "%s", made);
    const char *next = made + heat->level.length + 1;
    for (int bot = 0; bot < BOT_GRADES && size > heat->level.length; bot++) {
        size_t count = 0;
        memcpy(&count, next, sizeof count);
        add_stand_in(heat, RACER_BOT, BOTS[bot].name, next + sizeof count, count);
        next += sizeof count + count * sizeof(Command);
    }
}

void heat_add_past(Heat *heat, const char *name, const Commands *launch)
{
    add_stand_in(heat, RACER_STORED, name, launch->items, launch->count);
}

Setup heat_setup(const Heat *heat)
{
    return (Setup){.rules = heat->game->rules, .level = buffer_text(&heat->level)};
}

static void enter(Heat *heat, Racer racer, Commands *opening)
{
    heat->entrants[heat->count++] = (Entrant){.racer = racer};
    commands_append(
        opening,
        seating_command(racer.seat, racer.kind == RACER_LIVE ? SITTER_PERSON : SITTER_BOT, false));
}

static void enter_people(Heat *heat, const SprintLeg *leg, const SeatNames *names,
                         Commands *opening)
{
    agenda_gather(&leg->lines, 0, SEATS_MAX, opening);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        Racer racer = {.kind = RACER_LIVE, .seat = seat};
        text_format(racer.name, sizeof racer.name, "%s", names->of[seat]);
        if ((leg->people & 1U << seat) != 0) {
            enter(heat, racer, opening);
        }
    }
}

/* They take the seats that follow the one person's. */
static void enter_stand_ins(Heat *heat, int lines, Commands *opening)
{
    for (int i = 0; i < heat->stand_in_count && lines < HEAT_LINES_MIN; i++) {
        StandIn *const stand_in = &heat->stand_ins[i];
        if (stand_in->count == 0) {
            continue;
        }
        stand_in->racer.seat = (heat->entrants[0].racer.seat + heat->count) % SEATS_MAX;
        enter(heat, stand_in->racer, opening);
        for (size_t next = 0; next < stand_in->count; next++) {
            stand_in->commands[next].seat = stand_in->racer.seat;
            commands_append(opening, stand_in->commands[next]);
        }
        lines++;
    }
}

/* Runs the race to its end, and takes it back to its start to be shown. */
static void fly(Heat *heat, Commands *opening)
{
    Setup setup = heat_setup(heat);
    Runner trial = {0};
    Record *const record = &trial.replay.record;
    Error error;
    setup.is_together = true;
    error_insist(runner_begin(&trial, heat->game, &setup, &error), &error);
    if (opening->count == 0) {
        commands_append(opening, seating_command(0, SITTER_NOBODY, false));
    }
    for (Effects unseen; !trial.is_whole; opening->count = 0) {
        runner_extend(&trial, opening, &unseen);
    }
    for (Entrant *entrant = heat->entrants; entrant < heat->entrants + heat->count; entrant++) {
        entrant->result = heat->game->modes->status(race_racer(trial.state, entrant->racer.seat));
        racer_label(&entrant->racer, record->names.of[entrant->racer.seat], SEAT_NAME_SIZE);
    }
    error_insist(runner_adopt(&heat->flights, trial.replay, &error), &error);
    trial.replay = (Replay){0};
    runner_release(&trial);
}

static void rank(const Heat *heat, Entrant *entrant, int ranked)
{
    entrant->place = 1;
    for (const Entrant *other = heat->entrants; other < heat->entrants + ranked; other++) {
        entrant->place +=
            score_compare(score_of_sprint(other->result), score_of_sprint(entrant->result)) > 0;
    }
    entrant->points = place_points(entrant->place);
}

void heat_run(Heat *heat, const SprintLeg *leg, const SeatNames *names, bool ranks_all)
{
    Commands *const opening = memory_zeroed(1, sizeof *opening);
    enter_people(heat, leg, names, opening);
    const int people = heat->count;
    if (people == 1) {
        enter_stand_ins(heat, leg->lines.end > 0, opening);
    }
    fly(heat, opening);
    free(opening);
    const int ranked = ranks_all ? heat->count : people;
    for (int i = 0; i < ranked; i++) {
        if (heat->entrants[i].result.phase == PHASE_WON) {
            rank(heat, &heat->entrants[i], ranked);
        }
    }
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
    runner_release(&heat->flights);
    for (int i = 0; i < heat->stand_in_count; i++) {
        free(heat->stand_ins[i].commands);
    }
    buffer_release(&heat->level);
    *heat = (Heat){0};
}
