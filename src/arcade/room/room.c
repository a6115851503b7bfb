#include "arcade/room/room.h"

#include <inttypes.h>
#include <poll.h>

#include "core/scalar.h"
#include "round/record_text.h"
#include "round/round.h"
#include "store/calendar_clock.h"

enum {
    COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND,
    BEAT_TICKS = TICKS_PER_SECOND,
    LAG_OF_TIME = 4, /* ticks by which the room's time may trail a clock during a round */

    NAMES_TRIED = 16,
    NEW_SECONDS = 2, /* in which whoever opens a room has announced it */
    TRIES = 3,       /* to get a log that another is making or removing just then */
};

RoomRules room_rules(const Contest *contest)
{
    const Together *const together = contest->game->modes[contest->mode].together;
    if (contest->kind == CONTEST_SPRINT) {
        return (RoomRules){.together = together, .takes_latecomers = true};
    }
    return (RoomRules){together, COUNTDOWN_TICKS, ROUND_REWIND_MAX, together->takes_latecomers,
                       together->company};
}

Title room_title(const Contest *contest)
{
    const Mode *const mode = &contest->game->modes[contest->mode];
    const bool names_mode = contest->mode > 0 && !text_matches(mode->name, mode->together->noun);
    Title title;
    if (contest->kind == CONTEST_SPRINT) {
        text_format(title.text, sizeof title.text, "a sprint%s%s",
                    contest->name[0] != '\0' ? " on " : "", contest->name);
    } else {
        text_format(title.text, sizeof title.text, names_mode ? "a %s %s (%s)" : "a %s %s",
                    contest->game->name, mode->together->noun, mode->name);
    }
    return title;
}

/* Reading and writing */

static void take_lines(Room *room)
{
    for (Line line; room_log_next(&room->log, &line);) {
        room->quiet = roster_read(&room->roster, &line) ? 0 : room->quiet;
    }
}

static void read_on(Room *room)
{
    room->is_behind = !room_log_read(&room->log);
    take_lines(room);
}

static void say(Room *room, const char *verb, const char *rest)
{
    Buffer words = {0};
    buffer_print(&words, "%" PRId32 " %" PRIx64 " %s%s%s", room->clock, presence_id(room->presence),
                 verb, *rest != '\0' ? " " : "", rest);
    if (room->fault.cause[0] == '\0' && room_log_append(&room->log, words.bytes, &room->fault)) {
        read_on(room);
    }
    buffer_release(&words);
}

static void beat(Room *room)
{
    char hash[32] = "";
    if (room->checked > 0) {
        text_format(hash, sizeof hash, "%" PRId32 " %" PRIx64, room->checked, room->hash);
    }
    say(room, "beat", hash);
}

/* Whoever was taken for gone, or found the room full, keeps asking. */
static void ask_for_seat(Room *room)
{
    const Roster *const roster = &room->roster;
    if (room->only_watches || room->is_behind) {
        return;
    }
    if (room_seat(room) == NO_SEAT && (!roster_is_full(roster) || room->quiet > BEAT_TICKS)) {
        say(room, "join", room->name.text);
    }
    const int seat = room_seat(room);
    if (seat != NO_SEAT && room->is_ready && !roster->members[seat].is_ready &&
        roster_admits(roster, seat)) {
        say(room, "ready", "");
    }
}

void room_tick(Room *room, int owed)
{
    const Roster *const roster = &room->roster;
    room->quiet++;
    room_log_check(&room->log, &room->fault);
    read_on(room);
    room->clock = int_clamp(room->clock + 1, roster->time - owed, roster->time + ROOM_LEAD_MAX);
    ask_for_seat(room);
    const bool is_due = room->clock - room->last_beat >= BEAT_TICKS;
    room->last_beat = is_due ? room->clock : room->last_beat;
    const bool time_trails = room_has_started(room) && room->clock - roster->time >= LAG_OF_TIME;
    if (room_seat(room) != NO_SEAT && (is_due || (time_trails && !room->is_behind))) {
        beat(room);
    }
}

void room_get_ready(Room *room)
{
    const bool was_watching = room->only_watches;
    room->is_ready = true;
    room->only_watches = false;
    ask_for_seat(room);
    if (was_watching) {
        room_announce(room, true);
    }
}

void room_give(Room *room, const Commands *commands, int lag)
{
    if (commands->count == 0 || !room_is_playing(room)) {
        return;
    }
    Buffer rest = {0};
    buffer_print(&rest, "%d", lag);
    for (size_t i = 0; i < commands->count && i < ROOM_COMMANDS_MAX; i++) {
        record_text_write_command(commands->items[i], &rest);
    }
    say(room, "give", rest.bytes);
    buffer_release(&rest);
}

/* Coming and going */

void room_announce(Room *room, bool is_open)
{
    const Doing doing = room->only_watches ? DOING_WATCHING : is_open ? DOING_ROOM : DOING_UNSEEN;
    Occupation occupation = {.doing = doing, .subject = room->log.id};
    text_format(occupation.title, sizeof occupation.title, "%s",
                room_title(&room->log.plan.contest).text);
    room->announcement = presence_announce(room->presence, room->name.text, occupation);
}

/* Takes over `log`, in place of any that the room had. */
static void settle_in(Room *room, RoomLog log)
{
    RoomLog former = room->log;
    agenda_release(&room->roster.agenda);
    *room = (Room){.presence = room->presence,
                   .name = room->name,
                   .only_watches = room->only_watches,
                   .log = log,
                   .roster = roster_of(room_rules(&log.plan.contest))};
    room_announce(room, true);
    room_log_close(&former);
    take_lines(room);
    read_on(room);
    room->clock = room->last_beat = room->roster.time;
    room->came_late = room->is_behind || roster_settled(&room->roster) > 0;
    ask_for_seat(room);
}

static int count_listed(const Room *room, RoomId id)
{
    const Visitors *const others = presence_others(room->presence);
    int count = 0;
    for (int i = 0; i < others->count; i++) {
        const Occupation *const occupation = &others->items[i].occupation;
        count += occupation->doing == DOING_ROOM && occupation->subject == id;
    }
    return count;
}

static bool suits(const RoomPlan *plan, const RoomLog *log)
{
    const Contest *const wanted = &plan->contest;
    Contest found = log->plan.contest;
    found.key = wanted->key != 0 ? found.key : 0;
    found.mode = plan->takes_any_mode && found.game == wanted->game ? wanted->mode : found.mode;
    return contest_id(&found) == contest_id(wanted);
}

/* Opens the fullest of the rooms that the others are in, which suits `plan` and has a free seat. */
static bool find_listed(Room *room, const RoomPlan *plan, RoomLog *found)
{
    const Visitors *const others = presence_others(room->presence);
    const int seats = room_rules(&plan->contest).together->seats;
    int most = 0;
    RoomId last = 0;
    for (int i = 0; i < others->count; i++) {
        const Occupation *const occupation = &others->items[i].occupation;
        const RoomId id = occupation->subject;
        const int count = count_listed(room, id);
        RoomLog log = {0};
        Error error;
        if (occupation->doing != DOING_ROOM || id == last || id == room->log.id || count <= most ||
            !room_log_open(&log, presence_folder(room->presence), id, &error)) {
            continue;
        }
        last = id;
        room->is_overflow |= suits(plan, &log);
        if (suits(plan, &log) && count < seats) {
            most = count;
            room_log_close(found);
            *found = log;
        } else {
            room_log_close(&log);
        }
    }
    return most > 0;
}

/* Those who want one id at the same moment all get the same log. */
static bool open_or_create(Room *room, RoomId id, const RoomPlan *plan, RoomLog *log, Error *error)
{
    const LiveFolder folder = presence_folder(room->presence);
    for (int tries = 0; tries < TRIES; tries++) {
        room->is_opened = !room_log_open(log, folder, id, error);
        if (!room->is_opened || room_log_create(log, folder, id, plan, error)) {
            return true;
        }
        poll(NULL, 0, 1);
    }
    return false;
}

/* The first room of a plan has a name that follows from it, so that two who open one at the same
 * moment meet. */
static bool open_first(Room *room, const RoomPlan *plan, RoomLog *log, Error *error)
{
    const int seats = room_rules(&plan->contest).together->seats;
    room_log_sweep(presence_folder(room->presence));
    for (int number = 0; number < NAMES_TRIED; number++) {
        const RoomId id = hash_integer(contest_id(&plan->contest), number) | 1;
        if (open_or_create(room, id, plan, log, error) &&
            (room->is_opened || (suits(plan, log) && calendar_now() - log->made <= NEW_SECONDS &&
                                 count_listed(room, id) < seats))) {
            return true;
        }
        room_log_close(log);
    }
    return open_or_create(room, calendar_unique() | 1, plan, log, error);
}

bool room_enter(Room *room, const RoomPlan *plan, Error *error)
{
    RoomLog log = {0};
    presence_look(room->presence);
    if (room->presence == NULL) {
        room_log_create_in_memory(&log, plan);
    } else if (!find_listed(room, plan, &log) && !open_first(room, plan, &log, error)) {
        return false;
    }
    const bool is_opened = room->is_opened;
    const bool is_overflow = is_opened && room->is_overflow;
    settle_in(room, log);
    room->is_opened = is_opened;
    room->is_overflow = is_overflow;
    return true;
}

bool room_visit(Room *room, RoomId id, Error *error)
{
    RoomLog log = {0};
    if (!room_log_open(&log, presence_folder(room->presence), id, error)) {
        return false;
    }
    settle_in(room, log);
    return true;
}

/* One who was away at the end may find that the others have played on for several rounds, and
 * one who is alone may find company. */
static bool find_next(Room *room, const RoomPlan *plan, RoomLog *log, Error *error)
{
    const RoomId id = hash_text(room->log.nonce, "next") | 1;
    if (room_log_open(log, presence_folder(room->presence), id, error)) {
        return true;
    }
    presence_look(room->presence);
    const bool was_away = count_listed(room, room->log.id) == 0;
    return (was_away && find_listed(room, plan, log)) || open_or_create(room, id, plan, log, error);
}

bool room_move_on(Room *room, Error *error)
{
    RoomPlan plan = room->log.plan;
    RoomLog log = {0};
    if (plan.pack.length == 0) {
        plan.contest = contest_beside(&plan.contest, plan.contest.kind, 0);
    }
    if (room->presence == NULL) {
        room_log_create_in_memory(&log, &plan);
    } else if (!find_next(room, &plan, &log, error)) {
        room_leave(room);
        return false;
    }
    settle_in(room, log);
    return true;
}

void room_leave(Room *room)
{
    if (room->log.id != 0 && room_seat(room) != NO_SEAT) {
        say(room, "leave", "");
    }
    presence_withdraw(room->presence, room->announcement);
    room_log_close(&room->log);
    agenda_release(&room->roster.agenda);
}

/* Asking */

int room_seat(const Room *room)
{
    return roster_find(&room->roster, presence_id(room->presence));
}

bool room_is_playing(const Room *room)
{
    const int seat = room_seat(room);
    return seat != NO_SEAT && room->roster.seating.sitters[seat] == SITTER_PERSON;
}

int room_others(const Room *room)
{
    return roster_count(&room->roster) - (room_seat(room) != NO_SEAT);
}

bool room_has_started(const Room *room)
{
    return room->roster.start != NOT_YET;
}

Tick room_round_clock(const Room *room)
{
    return room->clock - room->roster.start;
}

/* Whoever comes to the arcade wakes this game, before they can come to the room. */
bool room_is_busy(const Room *room)
{
    return room_has_started(room) || room->is_behind || room->only_watches ||
           room_others(room) > 0 || presence_others(room->presence)->total > 0;
}

bool room_is_deserted(const Room *room)
{
    return room->only_watches && room->quiet > ROOM_SILENCE;
}

/* One other who differs may be the one at fault, unless this game came later. */
void room_compare(Room *room, const Record *settled)
{
    int agreeing = 0;
    int differing = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Member *const other = &room->roster.members[seat];
        if (seat != room_seat(room) && other->checked > 0 && other->checked <= settled->ticks &&
            other->checked % CHECKPOINT_TICKS == 0) {
            const Hash own = settled->checkpoints[record_checkpoint_index(other->checked)];
            agreeing += own == other->hash;
            differing += own != other->hash;
        }
    }
    if (agreeing == 0 && differing > (room->came_late ? 0 : 1)) {
        room->is_astray = true;
        error_set(&room->fault, 0, "this game no longer agrees with the others");
    }
    room->came_late &= agreeing == 0;
    room->checked = settled->ticks - settled->ticks % CHECKPOINT_TICKS;
    room->hash =
        room->checked > 0 ? settled->checkpoints[record_checkpoint_index(room->checked)] : 0;
}

uint64_t room_seed(const Room *room)
{
    const RoomPlan *const plan = &room->log.plan;
    return plan->contest.key != 0 && plan->pack.length == 0 ? plan->contest.key : room->log.nonce;
}
