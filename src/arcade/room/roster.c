#include "arcade/room/roster.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "round/record_text.h"
#include "store/accounts/accounts.h"

enum {
    STAMP_MAX = INT32_MAX / 2
};

typedef enum {
    VERB_JOIN,
    VERB_READY,
    VERB_GIVE,
    VERB_BEAT,
    VERB_LEAVE,
} RoomVerb;

static const char *const VERBS[] = {"join", "ready", "give", "beat", "leave"};

Roster roster_of(RoomRules rules)
{
    return (Roster){.rules = rules, .ready_since = NOT_YET, .start = NOT_YET};
}

int roster_find(const Roster *roster, VisitorId id)
{
    int seat = SEATS_MAX - 1;
    while (seat != NO_SEAT && roster->members[seat].id != id) {
        seat--;
    }
    return seat;
}

int roster_count(const Roster *roster)
{
    int count = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        count += roster->members[seat].id != 0;
    }
    return count;
}

int roster_count_ready(const Roster *roster)
{
    int count = 0;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        count += roster->members[seat].is_ready;
    }
    return count;
}

bool roster_is_full(const Roster *roster)
{
    return roster_count(roster) == roster->rules.together->seats;
}

Tick roster_settled(const Roster *roster)
{
    return roster->start == NOT_YET ? -1 : roster->time - roster->start - roster->rules.rewind;
}

SeatNames roster_names(const Roster *roster, Tick ticks)
{
    SeatNames names = {0};
    for (int i = 0; i < roster->sitting_count && roster->sittings[i].tick < ticks; i++) {
        const Sitting *const sitting = &roster->sittings[i];
        text_format(names.of[sitting->seat], SEAT_NAME_SIZE, "%s", sitting->name.text);
    }
    return names;
}

/* Whether `member` was the last person in the round's `seat`, on this connection or another. */
static bool was_in(const Roster *roster, int seat, const Member *member)
{
    int i = roster->sitting_count - 1;
    while (i >= 0 && roster->sittings[i].seat != seat) {
        i--;
    }
    const char *const name = member->name.text;
    return i >= 0 && player_is_same(roster->sittings[i].name.text, name) &&
           (roster->sittings[i].id == member->id || !player_is_same(name, NAME_OF_ANYONE));
}

static Tick present_tick(const Roster *roster)
{
    return int_max(roster->time - roster->start, 0);
}

static void hand_over(Roster *roster, int seat, Sitter sitter, bool is_new)
{
    const Command command = seating_command(seat, sitter, is_new);
    seating_filter(&roster->seating, command);
    agenda_add(&roster->agenda, present_tick(roster), command);
}

/* The company has the last seats, while only one person has played. */
static void settle_company(Roster *roster)
{
    int wanted = roster->sitting_count == 1 ? roster->rules.company : 0;
    for (int seat = SEATS_MAX - 1; seat >= 0; seat--) {
        const Sitter sitter = wanted > 0 ? SITTER_BOT : SITTER_NOBODY;
        if (!roster->seating.had_person[seat]) {
            wanted--;
            if (roster->seating.sitters[seat] != sitter) {
                hand_over(roster, seat, sitter, false);
            }
        }
    }
}

bool roster_admits(const Roster *roster, int seat)
{
    const bool is_in_time = roster->start == NOT_YET || roster->time < roster->start;
    return was_in(roster, seat, &roster->members[seat]) ||
           ((is_in_time || roster->rules.takes_latecomers) && roster->sitting_count < SITTINGS_MAX);
}

static void sit(Roster *roster, int seat)
{
    Member *const member = &roster->members[seat];
    const bool is_new = !was_in(roster, seat, member);
    if (is_new) {
        roster->sittings[roster->sitting_count++] =
            (Sitting){present_tick(roster), seat, member->id, member->name};
    }
    member->last = present_tick(roster);
    hand_over(roster, seat, SITTER_PERSON, is_new);
    settle_company(roster);
}

static void leave(Roster *roster, int seat)
{
    if (roster->seating.sitters[seat] == SITTER_PERSON) {
        hand_over(roster, seat, SITTER_BOT, false);
    }
    roster->members[seat] = (Member){0};
}

/* One who comes back has their own seat again. For anyone else, a seat that nobody has played in
 * comes before one that was left. */
static int choose_seat(const Roster *roster, const Member *member)
{
    int best = NO_SEAT;
    int most = 0;
    for (int seat = 0; seat < roster->rules.together->seats; seat++) {
        const int appeal = was_in(roster, seat, member)       ? 3
                           : roster->seating.had_person[seat] ? 1
                                                              : 2;
        if (roster->members[seat].id == 0 && appeal > most) {
            most = appeal;
            best = seat;
        }
    }
    return best;
}

static int join(Roster *roster, VisitorId id, const Line *line)
{
    const Span words = line_comment(line); /* even through a '#' */
    const Member member = {.id = id, .name = player_name(words.start, words.length)};
    const int seat = member.name.text[0] != '\0' ? choose_seat(roster, &member) : NO_SEAT;
    if (seat != NO_SEAT) {
        roster->members[seat] = member;
    }
    return seat;
}

static void get_ready(Roster *roster, int seat)
{
    if (!roster->members[seat].is_ready && roster_admits(roster, seat)) {
        roster->members[seat].is_ready = true;
        if (roster->start != NOT_YET) {
            sit(roster, seat);
        }
    }
}

static void give(Roster *roster, int seat, Line *line)
{
    Member *const member = &roster->members[seat];
    Error error; /* the line counts as far as it makes sense */
    int back = 0;
    if (roster->seating.sitters[seat] != SITTER_PERSON || roster->time < roster->start ||
        !line_int(line, "the lag", 0, STAMP_MAX, &back, &error)) {
        return;
    }
    const Tick tick = int_max(int_max(member->stamp - roster->start - back, roster_settled(roster)),
                              member->last);
    member->given = tick == member->last ? member->given : 0;
    member->last = tick;
    for (Command command; member->given < ROOM_COMMANDS_MAX && line_has_word(line) &&
                          record_text_read_command(line, &command, &error) && command.kind >= 0;
         member->given++) {
        command.seat = seat;
        agenda_add(&roster->agenda, tick, command);
    }
}

static void note_hash(Member *member, Line *line)
{
    Error error;
    int tick = 0;
    Hash hash = 0;
    if (line_has_word(line) && line_int(line, "the tick", 1, RECORD_TICKS_MAX, &tick, &error) &&
        line_hex(line, "the hash", &hash, &error)) {
        member->checked = tick;
        member->hash = hash;
    }
}

static void consider_starting(Roster *roster)
{
    const int ready = roster_count_ready(roster);
    if (ready == 0 || roster->ready_since == NOT_YET) {
        roster->ready_since = ready > 0 ? roster->time : NOT_YET;
    }
    if (ready == 0 ||
        (ready < roster_count(roster) && roster->time < roster->ready_since + ROOM_PATIENCE)) {
        return;
    }
    roster->start = roster->time + roster->rules.countdown;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (roster->members[seat].is_ready) {
            sit(roster, seat);
        }
    }
}

/* It passes for one who is refused a seat too, or a room full of the dead would stay so. */
static void pass_time(Roster *roster, int writer, Tick stamp)
{
    roster->time = int_max(roster->time, stamp);
    if (writer != NO_SEAT) {
        roster->members[writer].stamp = stamp;
        roster->members[writer].heard = roster->time;
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Member *const member = &roster->members[seat];
        if (member->id != 0 && roster->time - member->heard > ROOM_SILENCE) {
            leave(roster, seat);
        }
    }
}

bool roster_read(Roster *roster, Line *line)
{
    Error error;
    int stamp = 0;
    VisitorId id = 0;
    int verb = 0;
    const Tick latest = int_min(roster->time + ROOM_LEAD_MAX, STAMP_MAX);
    if (!line_int(line, "the stamp", 0, latest, &stamp, &error) ||
        !line_hex(line, "the member", &id, &error) || id == 0 ||
        !line_choice(line, "the verb", VERBS, COUNT_OF(VERBS), &verb, &error)) {
        return false;
    }
    int seat = roster_find(roster, id);
    seat = seat == NO_SEAT && verb == VERB_JOIN ? join(roster, id, line) : seat;
    const bool is_refused = verb == VERB_JOIN && roster_is_full(roster);
    if (seat == NO_SEAT ? !is_refused : stamp < roster->members[seat].stamp) {
        return false;
    }
    pass_time(roster, seat, stamp);
    if (verb == VERB_READY) {
        get_ready(roster, seat);
    } else if (verb == VERB_GIVE) {
        give(roster, seat, line);
    } else if (verb == VERB_BEAT) {
        note_hash(&roster->members[seat], line);
    } else if (verb == VERB_LEAVE) {
        leave(roster, seat);
    }
    if (roster->start == NOT_YET) {
        consider_starting(roster);
    }
    return true;
}
