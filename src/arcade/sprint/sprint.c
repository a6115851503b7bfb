#include "arcade/sprint/sprint.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/plane.h"
#include "store/calendar_clock.h"

enum {
    /* In others, it is also the time in which two closings of a level become one. */
    READY_TICKS = TICKS_PER_SECOND * 3 / 4,
    LINGER_TICKS = TICKS_PER_SECOND * 3 / 4, /* after the last flight ends */
};

typedef struct {
    const Game *game;
    uint64_t seed;
    int number;
} HeatOrder;

static void make(const void *context, Buffer *made)
{
    const HeatOrder *const order = context;
    heat_make(order->game, order->seed, order->number, made);
}

static HeatOrder order_for(const Sprint *sprint, int number)
{
    return (HeatOrder){sprint->game, party_seed(sprint->party), number};
}

static void start_making(Sprint *sprint, int number)
{
    const HeatOrder order = order_for(sprint, number);
    job_destroy(sprint->making);
    sprint->making = number <= SPRINT_LEVELS ? job_start(make, &order) : NULL;
}

static void enter_stage(Sprint *sprint, SprintStage stage)
{
    sprint->stage = stage;
    sprint->age = 0;
}

static Contest contest_of_heat(const Sprint *sprint)
{
    return contest_of(sprint->game, CONTEST_SPRINT,
                      game_level_facts(sprint->game, buffer_text(&sprint->heat.level)).identity);
}

/* The newest of others' bests on this level, and the player's own, may fill seats. Only the line is
 * taken from each, and is flown afresh, so a false one gains nothing. */
static void load_stored(Sprint *sprint)
{
    const Scoreboard board = store_scoreboard(sprint->store);
    const Contest contest = contest_of_heat(sprint);
    Entry entries[HEAT_LINES_MIN];
    const int count = scoreboard_newest(board, &contest, entries, HEAT_LINES_MIN);
    Buffer text = {0};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        Racer racer = {.kind = RACER_STORED, .id = hash_text(HASH_START, entry->name.text)};
        Replay replay;
        Error error;
        if (result_replay(board.database, entry->result, &text, &error) &&
            replay_read(&replay, buffer_text(&text), &error)) {
            text_format(racer.name, sizeof racer.name, "%s", entry->name.text);
            record_opening(&replay.record, &sprint->commands);
            sprint->stored[sprint->stored_count++] =
                seat_create(racer, sprint->commands.items, sprint->commands.count);
            replay_release(&replay);
        }
    }
    buffer_release(&text);
}

static void release_level(Sprint *sprint)
{
    for (; sprint->stored_count > 0; sprint->stored_count--) {
        free(sprint->stored[sprint->stored_count - 1].commands);
    }
    heat_release(&sprint->heat);
    round_destroy(sprint->round);
    free(sprint->controls);
    sprint->round = NULL;
    sprint->controls = NULL;
}

static void open_level(Sprint *sprint, const Buffer *made)
{
    const Game *const game = sprint->game;
    Error error;
    heat_open(&sprint->heat, game, made);
    const Setup setup = heat_setup(&sprint->heat);
    sprint->round = round_create(game, &setup, &error);
    error_insist(sprint->round != NULL, &error);
    sprint->controls = memory_zeroed(1, game->controls_size);
    if (game->modes->prepare != NULL) {
        game->modes->prepare(sprint->controls, round_state(sprint->round), NULL);
    }
    load_stored(sprint);
    sprint->uses_keys = false;
    sprint->cues |= 1U << CUE_LOCK;
    enter_stage(sprint, SPRINT_DRAWING);
}

static void await_level(Sprint *sprint)
{
    const HeatOrder order = order_for(sprint, party_level(sprint->party));
    if (sprint->making == NULL) {
        start_making(sprint, order.number);
    }
    if (!job_wait(sprint->making, 0)) {
        return;
    }
    Error error;
    Buffer own = {0};
    const Buffer *const made = job_result(sprint->making, &error);
    if (made == NULL) {
        make(&order, &own); /* slowly is better than not at all */
    }
    open_level(sprint, made != NULL ? made : &own);
    buffer_release(&own);
    start_making(sprint, order.number + 1);
}

/* The round runs for one tick, so that it shows the line that is to fly. */
static void enter_line(Sprint *sprint)
{
    Effects unseen;
    party_enter(sprint->party, &sprint->commands);
    round_tick_at_once(sprint->round, &sprint->commands, &unseen);
    enter_stage(sprint, SPRINT_WAITING);
}

void sprint_forward(Sprint *sprint, const Input *input)
{
    sprint->uses_keys |= input->kind == EVENT_KEY && action_is_direction(input->action);
    sprint->commands.count = 0;
    sprint->game->modes->interpret(sprint->controls, round_state(sprint->round), input,
                                   &sprint->commands);
    if (sprint->commands.count > 0) {
        enter_line(sprint);
    }
}

void sprint_pause(Sprint *sprint)
{
    if (party_others(sprint->party) == 0 && sprint->stage != SPRINT_PODIUM) {
        sprint->is_paused = true;
        party_rest(sprint->party);
    }
}

void sprint_resume(Sprint *sprint)
{
    sprint->is_paused = false;
}

int sprint_seconds_left(const Sprint *sprint)
{
    Tick limit = sprint->uses_keys ? SPRINT_KEYBOARD_TICKS : SPRINT_POINTER_TICKS;
    if (sprint->stage == SPRINT_TABLE) {
        limit = SPRINT_TABLE_TICKS;
    } else if (sprint->stage != SPRINT_DRAWING) {
        return 0;
    }
    return (limit - sprint->age + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* When the time is up, whatever has been drawn is launched. */
static void run_clock(Sprint *sprint)
{
    const int seconds = sprint_seconds_left(sprint);
    if (seconds <= 0) {
        sprint_forward(sprint, &(Input){.kind = EVENT_KEY, .action = ACTION_CONFIRM});
    } else if (seconds <= SPRINT_URGENT_SECONDS && sprint->age % TICKS_PER_SECOND == 0) {
        sprint->cues |= 1U << CUE_WARNING;
    }
    if (seconds <= 0 && sprint->stage == SPRINT_DRAWING) {
        enter_line(sprint);
    }
}

const Entrant *sprint_shown(const Sprint *sprint)
{
    const Heat *const heat = &sprint->heat;
    const Entrant *const own = heat_find(heat, party_self(sprint->party));
    if (own != NULL && own->flight.state != NULL) {
        return own;
    }
    for (const Entrant *entrant = heat->entrants; entrant < heat->entrants + heat->count;
         entrant++) {
        if (entrant->flight.state != NULL && entrant->flight.replay.record.ticks == heat->ticks) {
            return entrant;
        }
    }
    return NULL;
}

static void launch(Sprint *sprint)
{
    const LoggedLevel *const field = party_field(sprint->party);
    heat_run(&sprint->heat, field->seats, field->seat_count);
    party_score(sprint->party, &sprint->heat);
    enter_stage(sprint, SPRINT_FLYING);
}

static void show_table(Sprint *sprint)
{
    const Entrant *const own = heat_find(&sprint->heat, party_self(sprint->party));
    if (own != NULL && own->result.phase == PHASE_WON) {
        Buffer replay = {0};
        replay_write(&own->flight.replay.record, store_identity(sprint->store)->name.text, &replay);
        const Outcome outcome = {calendar_unique() | 1, contest_of_heat(sprint),
                                 score_of_sprint(own->result), true, 0};
        store_save(sprint->store,
                   (Save){.version = 1,
                          .time = calendar_now(),
                          .outcome_count = 1,
                          .outcomes = {outcome},
                          .replay = buffer_text(&replay)},
                   false);
        buffer_release(&replay);
    }
    enter_stage(sprint, SPRINT_TABLE);
}

static void fly(Sprint *sprint)
{
    heat_step(&sprint->heat, sprint_shown(sprint), &sprint->effects);
    if (sprint->age >= sprint->heat.ticks + LINGER_TICKS) {
        show_table(sprint);
    }
}

static void show_podium(Sprint *sprint)
{
    const Totals *const totals = party_totals(sprint->party);
    const int own = totals_find(totals, party_self(sprint->party));
    for (int i = 1; i <= 3 && own >= 0 && totals_place(totals, own) == 1; i++) {
        effects_add(&sprint->effects, CUE_CLEAR,
                    (Vector){PLANE_WIDTH * i / 4.0, PLANE_HEIGHT / 4.0}, 0);
    }
    party_rest(sprint->party);
    enter_stage(sprint, SPRINT_PODIUM);
}

void sprint_leave_table(Sprint *sprint)
{
    if (party_level(sprint->party) == SPRINT_LEVELS) {
        show_podium(sprint);
        return;
    }
    release_level(sprint);
    party_advance(sprint->party);
    enter_stage(sprint, SPRINT_MAKING);
    await_level(sprint);
}

void sprint_tick(Sprint *sprint)
{
    Party *const party = sprint->party;
    sprint->age++;
    if (sprint->stage != SPRINT_PODIUM) {
        party_tick(party, calendar_now());
    }
    switch (sprint->stage) {
    case SPRINT_MAKING:
        await_level(sprint);
        break;
    case SPRINT_DRAWING:
    case SPRINT_WAITING:
        party_consider_closing(party, sprint->stored, sprint->stored_count);
        if (party_field(party) != NULL) {
            enter_stage(sprint, SPRINT_READY);
        } else if (sprint->stage == SPRINT_DRAWING) {
            run_clock(sprint);
        }
        break;
    case SPRINT_READY:
        if (sprint->age >= READY_TICKS || party_others(party) == 0) {
            launch(sprint);
        }
        break;
    case SPRINT_FLYING:
        fly(sprint);
        break;
    case SPRINT_TABLE:
        if (sprint_seconds_left(sprint) <= 0) {
            sprint_leave_table(sprint);
        }
        break;
    case SPRINT_PODIUM:
        break;
    }
}

void sprint_open(Sprint *sprint, Store *store, Presence *presence, const Game *game, uint64_t seed,
                 bool takes_any)
{
    sprint->store = store;
    sprint->game = game;
    sprint->party = party_open(presence, store_identity(store)->name.text, seed, takes_any);
}

void sprint_close(Sprint *sprint)
{
    release_level(sprint);
    job_destroy(sprint->making);
    party_close(sprint->party);
}
