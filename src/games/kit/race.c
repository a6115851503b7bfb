#include "games/kit/race.h"

#include "core/scalar.h"
#include "games/bot.h"
#include "games/kit/tap.h"

enum {
    RACE_TICKS = 2 * 60 * TICKS_PER_SECOND,
    STALL_TICKS = 15 * TICKS_PER_SECOND, /* or a racer who can wait would hold up the rest */
    PLANNED_RACE_TICKS = 40 * TICKS_PER_SECOND,
    VICTORY_TICKS = 3 * TICKS_PER_SECOND, /* for which the winner goes on alone */
};

static void *racer_in(Race *race, int seat)
{
    return (char *)race->racers + (size_t)seat * race->game->state_size;
}

const void *race_racer(const void *state, int seat)
{
    const Race *const race = state;
    return (const char *)race->racers + (size_t)seat * race->game->state_size;
}

static Status status_of(const Race *race, int seat)
{
    return race->mode->status(race_racer(race, seat));
}

bool race_create(void *state, const Game *game, const Setup *setup, Error *error)
{
    Race *const race = state;
    race->game = game;
    race->mode = &game->modes[setup->mode];
    race->last_tick = game->traits.is_planned ? PLANNED_RACE_TICKS : RACE_TICKS;
    bool is_created = true;
    for (int seat = 0; seat < SEATS_MAX && is_created; seat++) {
        is_created = race->mode->create(racer_in(race, seat), setup, error);
    }
    return is_created;
}

void race_interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    const Race *const race = state;
    race->mode->interpret(controls, race_racer(race, input->seat), input, commands);
}

/* The commands of a seat come one after another. Of any that do not, the first run counts. */
static void step_racer(Race *race, int seat, const Command *commands, size_t count,
                       Effects *effects)
{
    static const Command START = {.kind = TAP_COMMAND};
    const Status before = status_of(race, seat);
    const bool starts = race->ticks == 0 && race->seating.sitters[seat] != SITTER_NOBODY;
    if (!starts && before.phase != PHASE_PLAYING) {
        return;
    }
    size_t first = 0;
    while (first < count && (commands[first].seat != seat || commands[first].kind < 0)) {
        first++;
    }
    size_t end = first;
    while (end < count && commands[end].seat == seat && commands[end].kind >= 0) {
        end++;
    }
    const size_t heard = effects->count;
    if (starts && !race->game->traits.is_planned) {
        race->mode->step(racer_in(race, seat), &START, 1, effects);
    } else {
        race->mode->step(racer_in(race, seat), first > 0 ? commands + first : commands, end - first,
                         effects);
    }
    effects_address(effects, heard, 1U << seat);
    seating_credit(&race->seating, seat, status_of(race, seat).score - before.score);
    race->seating.is_out[seat] = status_of(race, seat).phase != PHASE_PLAYING;
}

/* Bots keep a race going only while a person is in it too. */
static void judge(Race *race)
{
    int left = 0;
    int people_left = 0;
    int survivor = NO_SEAT;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const bool is_left = status_of(race, seat).phase == PHASE_PLAYING;
        const bool is_person = is_left && race->seating.sitters[seat] == SITTER_PERSON;
        left += is_left;
        people_left += is_person;
        survivor = is_person ? seat : survivor;
    }
    const Placings placings = seating_rank(&race->seating);
    const bool is_planned = race->game->traits.is_planned;
    const bool is_decided = people_left == 1 && placings.people > 1 &&
                            placings.items[0].seat == survivor && placings.items[1].place > 1;
    if (!is_planned && (is_decided || people_left == 0)) {
        race->last_tick = int_min(race->last_tick, race->ticks + VICTORY_TICKS);
    }
    const bool has_stalled = !is_planned && race->ticks >= race->last_point + STALL_TICKS;
    if (left == 0 || has_stalled || race->ticks >= race->last_tick) {
        race->phase = PHASE_WON;
    }
}

void race_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Race *const race = state;
    if (race->phase == PHASE_READY && count == 0) {
        return;
    }
    race->phase = PHASE_PLAYING;
    for (size_t i = 0; i < count; i++) {
        seating_filter(&race->seating, commands[i]);
    }
    const int total = race->seating.total;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        step_racer(race, seat, commands, count, effects);
    }
    race->last_point = race->seating.total > total ? race->ticks : race->last_point;
    race->ticks++;
    judge(race);
}

Status race_status(const void *state)
{
    const Race *const race = state;
    return (Status){.phase = race->phase, .score = seating_best(&race->seating)};
}

Hash race_hash(const void *state)
{
    const Race *const race = state;
    Hash hash = hash_integer(hash_integer(HASH_START, race->phase), race->last_tick);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (status_of(race, seat).phase != PHASE_READY) {
            hash = hash_unsigned(hash, race->mode->hash(race_racer(race, seat)));
        }
    }
    return hash_seating(hash_integer(hash, race->ticks), &race->seating);
}

/* It looks ahead in its own round, and so by that round's mode. */
void race_bot(Bot *bot, const void *state, Commands *commands)
{
    const Race *const race = state;
    const Mode *const racing = bot->mode;
    if (status_of(race, bot->seat).phase == PHASE_PLAYING) {
        bot->mode = race->mode;
        race->mode->bot(bot, race_racer(race, bot->seat), commands);
        bot->mode = racing;
    }
}

static void write_caption(const Race *race, const Scene *scene, Caption *caption)
{
    const bool is_planned = race->game->traits.is_planned;
    int left = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        left += status_of(race, seat).phase == PHASE_PLAYING;
    }
    if (!is_planned) {
        figures_add(&caption->figures, IMPORTANCE_MIDDLING, "%d of %d left", left,
                    seating_count(&race->seating));
        figures_add_time(&caption->figures, RACE_TICKS - race->ticks);
    }
    if (race->phase == PHASE_WON && !is_planned) {
        caption->verdict = "Finished";
        seating_name_winner(&race->seating, scene->names, caption->advice, sizeof caption->advice);
    }
}

void race_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const Race *const race = scene->state;
    Ghost ghosts[SEATS_MAX];
    Scene own = {.state = race_racer(race, scene->seat), .ghosts = ghosts};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (seat != scene->seat && status_of(race, seat).phase != PHASE_READY) {
            ghosts[own.ghost_count++] =
                (Ghost){race_racer(race, seat), seating_name(&race->seating, scene->names, seat),
                        seat_role(seat)};
        }
    }
    race->mode->show(&own, canvas, caption);
    write_caption(race, scene, caption);
}

const Seating *race_seating(const void *state)
{
    return &((const Race *)state)->seating;
}
