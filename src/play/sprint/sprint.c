#include "play/sprint/sprint.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/plane.h"
#include "core/random.h"
#include "core/scalar.h"
#include "play/together/league.h"
#include "round/autoplay.h"
#include "store/calendar_clock.h"

enum {
    GRACE_TICKS = 2 * TICKS_PER_SECOND,      /* for a line that was launched at the last moment */
    LINGER_TICKS = TICKS_PER_SECOND * 3 / 4, /* after the last flight ends */
    CALLING_TICKS = 10 * TICKS_PER_SECOND,   /* in which the others may join a first sprint */
    PACK_BYTES_MAX = ROOM_READ_MAX / 4,      /* after which no further level is taken */
};

RoomPlan sprint_plan(const Game *game, uint64_t seed, const Pack *pack)
{
    RoomPlan plan = {.contest = contest_of(game, CONTEST_SPRINT, seed)};
    if (pack == NULL) {
        return plan;
    }
    Error error; /* the title is that of a valid pack */
    Random random = random_seeded(calendar_unique());
    plan.contest = contest_of_pack(pack);
    plan.contest.kind = CONTEST_SPRINT;
    pack_file_write_heading(pack->title, "", &plan.pack, &error);
    for (int number = 1, taken = 0; number <= pack->count && plan.pack.length < PACK_BYTES_MAX;
         number++) {
        if (random_chance(&random, (double)(SPRINT_LEVELS - taken) / (pack->count - number + 1))) {
            pack_file_write_level(game, pack_level(pack, number), ++taken, &plan.pack);
        }
    }
    return plan;
}

static void enter_stage(Sprint *sprint, SprintStage stage)
{
    sprint->stage = stage;
    sprint->age = 0;
}

const SprintLeg *sprint_leg(const Sprint *sprint)
{
    return &sprint->schedule.legs[sprint->level - 1];
}

static Tick drawing_ticks(const Sprint *sprint, bool uses_keys)
{
    return (uses_keys ? SPRINT_KEYBOARD_TICKS : SPRINT_POINTER_TICKS) *
           (sprint->pack != NULL ? 2 : 1);
}

/* Making levels */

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
    return (HeatOrder){sprint->game, room_seed(&sprint->room), number};
}

static void start_making(Sprint *sprint, int number)
{
    const HeatOrder order = order_for(sprint, number);
    job_destroy(sprint->making);
    sprint->making =
        sprint->pack == NULL && number <= SPRINT_LEVELS ? job_start(make, &order) : NULL;
}

/* Returns whether the level in hand is there, and if so opens its heat. */
static bool take_level(Sprint *sprint)
{
    if (sprint->pack != NULL) {
        heat_open(&sprint->heat, sprint->game,
                  pack_level(pack_file_pack(sprint->pack), sprint->level), 0);
        return true;
    }
    if (!job_wait(sprint->making, 0)) {
        return false;
    }
    Error error;
    Buffer own = {0};
    const Buffer *made = job_result(sprint->making, &error);
    if (made == NULL) {
        const HeatOrder order = order_for(sprint, sprint->level);
        make(&order, &own); /* slowly is better than not at all */
        made = &own;
    }
    heat_open(&sprint->heat, sprint->game, made->bytes, made->length);
    buffer_release(&own);
    start_making(sprint, sprint->level + 1);
    return true;
}

static Contest contest_of_heat(const Sprint *sprint)
{
    return contest_of(sprint->game, CONTEST_SPRINT,
                      game_level_facts(sprint->game, buffer_text(&sprint->heat.level)).identity);
}

/* The newest of others' bests on this level, and the player's own, may fill seats. Only the line is
 * taken from each, and is flown afresh, so a false one gains nothing. */
static void load_past(Sprint *sprint)
{
    const Scoreboard board = store_scoreboard(sprint->services->store);
    const Contest contest = contest_of_heat(sprint);
    Entry entries[HEAT_LINES_MIN];
    const int count = scoreboard_newest(board, &contest, entries, HEAT_LINES_MIN);
    Buffer text = {0};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        Replay replay;
        Error error;
        if (result_replay(board.database, entry->result, &text, &error) &&
            replay_read(&replay, buffer_text(&text), &error)) {
            record_opening(&replay.record, &sprint->commands);
            heat_add_past(&sprint->heat, entry->name.text, &sprint->commands);
            replay_release(&replay);
        }
    }
    buffer_release(&text);
}

static void release_level(Sprint *sprint)
{
    heat_release(&sprint->heat);
    round_destroy(sprint->round);
    free(sprint->controls);
    sprint->round = NULL;
    sprint->controls = NULL;
}

static void open_level(Sprint *sprint)
{
    const Game *const game = sprint->game;
    Error error;
    const Setup setup = heat_setup(&sprint->heat);
    sprint->round = round_create(game, &setup, &error);
    error_insist(sprint->round != NULL, &error);
    sprint->controls = memory_zeroed(1, game->controls_size);
    if (game->modes->prepare != NULL) {
        game->modes->prepare(sprint->controls, round_state(sprint->round), NULL);
    }
    load_past(sprint);
    sprint->uses_keys = false;
    sprint->services->cues |= 1U << CUE_LOCK;
    enter_stage(sprint, SPRINT_WAITING);
}

/* Drawing */

static void give(Sprint *sprint, int kind)
{
    Commands *const commands = &sprint->commands;
    if (commands->count >= ROOM_COMMANDS_MAX) {
        services_notify(sprint->services, "That line is too long for a sprint");
        commands->count = 0;
    }
    memmove(commands->items + 1, commands->items, commands->count * sizeof(Command));
    commands->items[0] = (Command){kind, sprint->level, (int32_t)commands->count, 0};
    commands->count++;
    room_give(&sprint->room, commands, 0);
}

/* The round runs for one tick, so that it shows the line that is to fly. */
static void enter_line(Sprint *sprint)
{
    Effects unseen;
    round_tick_at_once(sprint->round, &sprint->commands, &unseen);
    give(sprint, SPRINT_LINE);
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
    if (room_others(&sprint->room) == 0 && !sprint->room.only_watches &&
        sprint->stage > SPRINT_PODIUM && !sprint->is_paused) {
        sprint->is_paused = true;
        room_announce(&sprint->room, false);
    }
}

void sprint_resume(Sprint *sprint)
{
    sprint->is_paused = false;
    room_announce(&sprint->room, true);
}

int sprint_seconds_left(const Sprint *sprint)
{
    Tick left = sprint->stage == SPRINT_TABLE ? SPRINT_TABLE_TICKS - sprint->age : 0;
    if (sprint->stage == SPRINT_DRAWING) {
        const Tick open = room_round_clock(&sprint->room) - sprint_leg(sprint)->opened;
        left = int_min(drawing_ticks(sprint, sprint->uses_keys) - sprint->age,
                       drawing_ticks(sprint, true) - open);
    }
    return (int_max(left, 0) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* When the time is up, whatever has been drawn is launched. */
static void run_clock(Sprint *sprint)
{
    const int seconds = sprint_seconds_left(sprint);
    if (seconds == 0) {
        sprint_forward(sprint, &(Input){.kind = EVENT_KEY, .action = ACTION_CONFIRM});
    } else if (seconds <= SPRINT_URGENT_SECONDS && sprint->age % TICKS_PER_SECOND == 0) {
        sprint->services->cues |= 1U << CUE_WARNING;
    }
    if (seconds == 0 && sprint->stage == SPRINT_DRAWING) {
        enter_line(sprint);
    }
}

int sprint_awaited(const Sprint *sprint, const char **name)
{
    const SprintLeg *const leg = sprint_leg(sprint);
    int count = 0;
    for (int seat = SEATS_MAX - 1; seat >= 0; seat--) {
        if ((leg->awaited & ~leg->entered & 1U << seat) != 0 && seat != room_seat(&sprint->room)) {
            *name = sprint->room.roster.members[seat].name.text;
            count++;
        }
    }
    return count;
}

/* Flying */

const Entrant *sprint_shown(const Sprint *sprint)
{
    const Heat *const heat = &sprint->heat;
    const Entrant *shown = NULL;
    for (const Entrant *entrant = heat->entrants; entrant < heat->entrants + heat->count;
         entrant++) {
        if (entrant->result.phase != PHASE_READY &&
            (shown == NULL || racer_is(&entrant->racer, &sprint->self))) {
            shown = entrant;
        }
    }
    return shown;
}

/* A finish is kept as a flight alone, to fill a seat for whoever comes to this level later. */
static void keep_finish(Sprint *sprint, const Entrant *own)
{
    const Setup setup = heat_setup(&sprint->heat);
    const Agenda *const lines = &sprint_leg(sprint)->lines;
    Buffer replay = {0};
    const size_t first = agenda_gather(lines, 0, own->racer.seat - 1, &sprint->commands);
    agenda_gather(lines, first, own->racer.seat, &sprint->commands);
    autoplay_opening(sprint->game, &setup, &sprint->commands, store_name(sprint->services->store),
                     &replay);
    const RoundId round =
        match_round(hash_integer(sprint->room.log.nonce, sprint->level), own->racer.name);
    const Outcome outcome = {round, contest_of_heat(sprint), score_of_sprint(own->result), true, 0};
    rooms_save(sprint->services, (Save){.version = 1,
                                        .outcome_count = 1,
                                        .outcomes = {outcome},
                                        .replay = buffer_text(&replay)});
    buffer_release(&replay);
}

/* The totals of those who have flown, by the seat that each had last. */
static Match match_of(const Sprint *sprint)
{
    const Totals *const totals = &sprint->totals;
    Placings placings = {.people = int_min(totals->count, SEATS_MAX)};
    SeatNames names = {0};
    for (int i = 0; i < placings.people; i++) {
        placings.items[i] = (Placing){i, totals->items[i].points, totals_place(totals, i)};
        text_format(names.of[i], SEAT_NAME_SIZE, "%s", totals->items[i].racer.name);
    }
    const int own = totals_find(totals, &sprint->self);
    return own >= 0 && own < SEATS_MAX ? rooms_match(&sprint->room, &placings, &names, own)
                                       : (Match){0};
}

static void keep_heat(Sprint *sprint)
{
    const Entrant *const own = heat_find(&sprint->heat, &sprint->self);
    if (own != NULL && own->result.phase == PHASE_WON) {
        keep_finish(sprint, own);
    }
    if (sprint->has_rivals && totals_find(&sprint->totals, &sprint->self) >= 0) {
        Buffer replay = {0};
        rooms_write_replay(&sprint->heat.flights.replay.record, &replay);
        Save save = {.version = 1, .is_latest = true, .replay = buffer_text(&replay)};
        save.match = sprint->level == sprint->schedule.count ? match_of(sprint) : (Match){0};
        rooms_save(sprint->services, save);
        if (save.match.count > 0) {
            sprint->standing =
                league_standing(sprint->services->store, &sprint->room.log.plan.contest);
        }
        buffer_release(&replay);
    }
}

static SeatNames names_in(const Roster *roster, const SprintLeg *leg)
{
    SeatNames names = {0};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Tick tick = (leg->entered & 1U << seat) != 0 ? leg->entered_at[seat] : leg->closed;
        memcpy(names.of[seat], roster_names(roster, tick + 1).of[seat], SEAT_NAME_SIZE);
    }
    return names;
}

/* A sprint alone is practice, so the points begin afresh when a second person flies. */
static void launch(Sprint *sprint)
{
    const SprintLeg *const leg = sprint_leg(sprint);
    const SeatNames names = names_in(&sprint->room.roster, leg);
    if (!sprint->has_rivals && (leg->people & (leg->people - 1)) != 0) {
        sprint->has_rivals = true;
        sprint->totals = (Totals){0};
    }
    heat_run(&sprint->heat, leg, &names, !sprint->has_rivals);
    totals_add_heat(&sprint->totals, &sprint->heat, !sprint->has_rivals);
    keep_heat(sprint);
    enter_stage(sprint, SPRINT_FLYING);
}

static void fly(Sprint *sprint)
{
    const Entrant *const shown = sprint_shown(sprint);
    runner_step(&sprint->heat.flights, &sprint->effects);
    effects_keep_for(&sprint->effects, shown != NULL ? shown->racer.seat : 0);
    if (sprint->age >= sprint->heat.flights.replay.record.ticks + LINGER_TICKS) {
        enter_stage(sprint, SPRINT_TABLE);
    }
}

static void ask_for_next(Sprint *sprint)
{
    sprint->commands.count = 0;
    give(sprint, SPRINT_NEXT);
}

/* From one sprint to the next */

/* Gets ready for the sprint of the room that the player has just come to. */
static void prepare(Sprint *sprint)
{
    const Buffer *const pack = &sprint->room.log.plan.pack;
    Error error;
    pack_file_destroy(sprint->pack);
    schedule_release(&sprint->schedule);
    sprint->pack = pack->length > 0 ? pack_file_parse(sprint->game, pack->bytes, &error) : NULL;
    sprint->schedule = (Schedule){
        .count = sprint->pack != NULL ? int_min(pack_file_pack(sprint->pack)->count, SPRINT_LEVELS)
                                      : SPRINT_LEVELS,
        .time_limit = drawing_ticks(sprint, true) + GRACE_TICKS};
    sprint->level = 1;
    start_making(sprint, 1);
}

static void move_on(Sprint *sprint)
{
    const int own = totals_find(&sprint->totals, &sprint->self);
    for (int i = 1; i <= 3 && own >= 0 && totals_place(&sprint->totals, own) == 1; i++) {
        effects_add(&sprint->effects, CUE_CLEAR,
                    (Vector){PLANE_WIDTH * i / 4.0, PLANE_HEIGHT / 4.0}, 0);
    }
    release_level(sprint);
    if (!rooms_move_on(sprint->services, &sprint->room)) {
        enter_stage(sprint, SPRINT_CLOSED);
        return;
    }
    prepare(sprint);
    enter_stage(sprint, sprint->totals.count > 0 ? SPRINT_PODIUM : SPRINT_GATHERING);
}

/* Whoever asks for a sprint is in it without saying so again, but the others get time to come. */
static void gather(Sprint *sprint)
{
    Room *const room = &sprint->room;
    const bool is_due = sprint->age >= CALLING_TICKS || room_has_started(room) ||
                        presence_others(room->presence)->count == 0;
    if (sprint->stage == SPRINT_GATHERING && is_due && !room->only_watches) {
        room_get_ready(room);
    }
    if (room_has_started(room)) {
        sprint->totals = (Totals){0};
        sprint->has_rivals = false;
        sprint->standing = (Title){""};
        sprint->seed = room_seed(room);
        sprint->self = (Racer){.seat = NO_SEAT};
        enter_stage(sprint, SPRINT_MAKING);
    }
}

/* A level is open to the player until it closes, if they have a seat and have given no line. */
static void follow_leg(Sprint *sprint)
{
    const SprintLeg *const leg = sprint_leg(sprint);
    const int seat = room_is_playing(&sprint->room) ? room_seat(&sprint->room) : NO_SEAT;
    if (leg->is_closed) {
        launch(sprint);
    } else if (sprint->stage == SPRINT_DRAWING) {
        run_clock(sprint);
    } else if (seat != NO_SEAT && (leg->entered & 1U << seat) == 0 &&
               !round_is_running(sprint->round)) {
        enter_stage(sprint, SPRINT_DRAWING);
    }
}

static void follow_room(Sprint *sprint)
{
    Room *const room = &sprint->room;
    schedule_read(&sprint->schedule, &room->roster.agenda, roster_settled(&room->roster));
    if (room_is_playing(room)) {
        sprint->self = (Racer){.seat = room_seat(room)};
        text_format(sprint->self.name, sizeof sprint->self.name, "%s", room->name.text);
    }
    if (sprint->stage >= SPRINT_FLYING && sprint->schedule.passed >= sprint->level) {
        if (sprint->level == sprint->schedule.count) {
            move_on(sprint);
            return;
        }
        release_level(sprint);
        sprint->level++;
        enter_stage(sprint, SPRINT_MAKING);
    }
    if (sprint->stage == SPRINT_MAKING && take_level(sprint)) {
        open_level(sprint);
    }
    if (sprint->stage == SPRINT_DRAWING || sprint->stage == SPRINT_WAITING) {
        follow_leg(sprint);
    } else if (sprint->stage == SPRINT_FLYING) {
        fly(sprint);
    } else if (sprint->stage == SPRINT_TABLE && sprint_seconds_left(sprint) == 0) {
        ask_for_next(sprint);
    }
}

void sprint_leave_table(Sprint *sprint)
{
    ask_for_next(sprint);
    follow_room(sprint);
}

void sprint_tick(Sprint *sprint)
{
    Room *const room = &sprint->room;
    sprint->age++;
    room_tick(room, sprint->services->ticks_owed);
    if (sprint->stage <= SPRINT_PODIUM) {
        gather(sprint);
    }
    if (sprint->stage > SPRINT_PODIUM) {
        follow_room(sprint);
    }
    if (sprint->stage != SPRINT_CLOSED && room->fault.cause[0] != '\0') {
        move_on(sprint);
    } else if (sprint->stage != SPRINT_CLOSED && room_is_deserted(room)) {
        services_notify(sprint->services, "The sprint has stopped");
        enter_stage(sprint, SPRINT_CLOSED);
    }
}

void sprint_open(Sprint *sprint, Services *services, const Room *room)
{
    sprint->services = services;
    sprint->game = room->log.plan.contest.game;
    sprint->room = *room;
    sprint->self.seat = NO_SEAT;
    prepare(sprint);
    gather(sprint);
}

void sprint_close(Sprint *sprint)
{
    release_level(sprint);
    job_destroy(sprint->making);
    pack_file_destroy(sprint->pack);
    schedule_release(&sprint->schedule);
    room_leave(&sprint->room);
}
