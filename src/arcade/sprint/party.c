#include "arcade/sprint/party.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "store/calendar_clock.h"

enum {
    MEMBERS_MAX = HEAT_SEATS_MAX - HEAT_LINES_MIN, /* more than is full: several may join at once */
    SPRINTS_TRIED = 24,                            /* files that a newcomer reads */
    HEARTBEAT_TICKS = TICKS_PER_SECOND / 2,
    UNNOTICED_TICKS = 2 * TICKS_PER_SECOND, /* in which a newcomer may be overlooked */
    ABSENCE_SECONDS = 2,                    /* between ticks: the others may have gone on */
};

typedef struct {
    Racer racer;
    Hash sprint;
    LiveReader reader;
    SprintLog *log;
    Tick silence;
    bool has_gone; /* what they wrote before still counts */
} Member;

struct Party {
    Presence *presence;
    Announcement announcement;
    int count;
    Member members[MEMBERS_MAX]; /* this player first */
    int level;
    Tick age; /* of the level */
    Tick ticks;
    Timestamp last_tick;
    bool was_absent;
    bool is_overlooked;
    Totals totals;
    Buffer lines;
};

/* This player's own log is read like anyone's. */
static void publish(Party *party)
{
    Lines lines = lines_open(buffer_text(&party->lines));
    Error error;
    error_insist(sprint_log_read(party->members[0].log, &lines, &error), &error);
    presence_append(party->presence, party->announcement, &party->lines);
    buffer_clear(&party->lines);
}

static Racer live_racer(VisitorId id, const char *name)
{
    Racer racer = {.kind = RACER_LIVE, .id = id};
    text_format(racer.name, sizeof racer.name, "%s", name);
    return racer;
}

static void close_member(Member *member)
{
    live_reader_close(&member->reader);
    sprint_log_release(member->log);
    free(member->log);
}

static void read_member(Member *member, Buffer *text)
{
    const bool is_left = live_reader_is_left(&member->reader);
    const bool is_heard = live_reader_read(&member->reader, LIVE_READ_MAX, text);
    Lines lines = lines_open(buffer_text(text));
    Error error;
    member->silence = is_heard ? 0 : member->silence + 1;
    member->has_gone = !sprint_log_read(member->log, &lines, &error) || member->reader.is_unfit ||
                       (is_left && !is_heard);
    buffer_clear(text);
}

/* On failure there is nothing to close. */
static bool open_member(Party *party, VisitorId id, Member *member)
{
    *member = (Member){.reader = presence_follow(party->presence, id),
                       .log = memory_zeroed(1, sizeof(SprintLog))};
    live_reader_read(&member->reader, VISITOR_HEAD_MAX, &party->lines);
    Lines lines = lines_open(buffer_text(&party->lines));
    Visitor visitor;
    Error error;
    if (!visitor_read(&visitor, &lines, &error) || visitor.occupation.doing != DOING_SPRINT) {
        buffer_clear(&party->lines);
        close_member(member);
        return false;
    }
    member->racer = live_racer(id, visitor.name.text);
    member->sprint = visitor.occupation.subject;
    member->has_gone = !sprint_log_read(member->log, &lines, &error);
    buffer_clear(&party->lines);
    if (!member->has_gone) {
        read_member(member, &party->lines);
    }
    return true;
}

static bool has_member(const Party *party, VisitorId id)
{
    for (int i = 0; i < party->count; i++) {
        if (party->members[i].racer.id == id) {
            return true;
        }
    }
    return false;
}

/* Whether a log holds a line, a closing or points that this player has yet to use. */
static bool is_needed(const Party *party, const SprintLog *log)
{
    bool has_use = party->totals.count == 0 && log->levels[party->level - 1].totals.count > 0;
    for (int level = party->level; level <= SPRINT_LEVELS; level++) {
        has_use |= log->levels[level].seat_count > 0 || log->levels[level].is_closed;
    }
    return has_use;
}

/* Frees their places, and lets them come back as newcomers. */
static void drop_leavers(Party *party)
{
    for (int i = party->count - 1; i > 0; i--) {
        Member *const member = &party->members[i];
        if (member->has_gone && !is_needed(party, member->log) &&
            live_reader_is_left(&member->reader)) {
            close_member(member);
            *member = party->members[--party->count];
        }
    }
}

static void admit_newcomers(Party *party)
{
    const Visitors *const others = presence_others(party->presence);
    const Hash sprint = party->members[0].sprint;
    for (int i = 0; i < others->count && party->count < MEMBERS_MAX; i++) {
        const Visitor *const other = &others->items[i];
        Member member;
        if (other->occupation.doing != DOING_SPRINT || other->occupation.subject != sprint ||
            has_member(party, other->id) || !open_member(party, other->id, &member)) {
            continue;
        }
        if (member.sprint == sprint) {
            party->members[party->count++] = member;
        } else {
            close_member(&member);
        }
    }
}

/* The first level on which a newcomer to this player's sprint would be waited for. */
static int first_open_level(const SprintLog *log)
{
    return log->level + (log->levels[log->level].is_closed || log->age > PARTY_WELCOME_TICKS);
}

static int count_sprinters(const Visitors *visitors, Hash sprint)
{
    int count = 0;
    for (int i = 0; i < visitors->count; i++) {
        const Occupation *const occupation = &visitors->items[i].occupation;
        count += occupation->doing == DOING_SPRINT && occupation->subject == sprint;
    }
    return count;
}

/* Sets the sprint and the level. Returns the first level to be waited for on, or 0 for none. */
static int find_sprint(Party *party, uint64_t *seed, bool takes_any)
{
    const Visitors *const others = presence_others(party->presence);
    int first = 0;
    for (int i = 0, tried = 0; i < others->count && tried < SPRINTS_TRIED && first == 0; i++) {
        const Visitor *const other = &others->items[i];
        Member member;
        if (other->occupation.doing != DOING_SPRINT ||
            count_sprinters(others, other->occupation.subject) >= PARTY_FULL ||
            !open_member(party, other->id, &member)) {
            continue;
        }
        const SprintLog *const log = member.log;
        tried++;
        if (!member.has_gone && log->first_level > 0 && log->level > 0 && !log->is_resting &&
            (takes_any || log->seed == *seed) && first_open_level(log) <= SPRINT_LEVELS) {
            first = first_open_level(log);
            *seed = log->seed;
            party->level = log->level;
            party->members[0].sprint = member.sprint;
        }
        close_member(&member);
    }
    return first;
}

/* Has a newcomer pass over the levels that anyone has closed. */
static void skip_closed_levels(Party *party)
{
    for (int i = 1; i < party->count; i++) {
        while (party->level < SPRINT_LEVELS &&
               party->members[i].log->levels[party->level].is_closed) {
            party->level++;
        }
    }
}

Party *party_open(Presence *presence, const char *name, uint64_t seed, bool takes_any)
{
    Party *const party = memory_zeroed(1, sizeof *party);
    Member *const self = &party->members[party->count++];
    *self = (Member){.racer = live_racer(presence_id(presence), name),
                     .sprint = calendar_unique(),
                     .log = memory_zeroed(1, sizeof(SprintLog))};
    party->presence = presence;
    party->level = 1;
    presence_look(presence);
    const int first = find_sprint(party, &seed, takes_any);
    admit_newcomers(party);
    skip_closed_levels(party);
    party->announcement = presence_announce(
        presence, name, (Occupation){.doing = DOING_SPRINT, .subject = self->sprint});
    sprint_log_write_join(seed, int_max(first, party->level), &party->lines);
    sprint_log_write_here(party->level, 0, &party->lines);
    publish(party);
    return party;
}

void party_close(Party *party)
{
    presence_withdraw(party->presence, party->announcement);
    for (int i = 0; i < party->count; i++) {
        close_member(&party->members[i]);
    }
    buffer_release(&party->lines);
    free(party);
}

uint64_t party_seed(const Party *party)
{
    return party->members[0].log->seed;
}

const Racer *party_self(const Party *party)
{
    return &party->members[0].racer;
}

int party_level(const Party *party)
{
    return party->level;
}

bool party_is_late(const Party *party)
{
    return party->level < party->members[0].log->first_level;
}

static bool takes_part(const Member *member)
{
    return !member->has_gone && member->silence < PARTY_SILENCE_TICKS;
}

int party_others(const Party *party)
{
    int count = 0;
    for (int i = 1; i < party->count; i++) {
        count += takes_part(&party->members[i]);
    }
    return count;
}

static const Seat *own_seat(const Member *member, int level)
{
    return sprint_log_seat(member->log, level, &member->racer);
}

int party_awaited(const Party *party, const char **name)
{
    const int level = party->level;
    int count = 0;
    for (const Member *member = party->members + 1; member < party->members + party->count;
         member++) {
        const SprintLog *const log = member->log;
        const bool is_in_step = log->level == level || log->level == level - 1;
        if (takes_part(member) && is_in_step && log->first_level <= level &&
            own_seat(member, level) == NULL && party->age < PARTY_PATIENCE_TICKS) {
            *name = member->racer.name;
            count++;
        }
    }
    return count;
}

void party_tick(Party *party, Timestamp now)
{
    party->was_absent |= party->ticks > 0 && now - party->last_tick >= ABSENCE_SECONDS;
    party->last_tick = now;
    party->age++;
    if (++party->ticks % HEARTBEAT_TICKS == 0) {
        sprint_log_write_here(party->level, party->age, &party->lines);
        publish(party);
    }
    drop_leavers(party);
    admit_newcomers(party);
    for (int i = 1; i < party->count; i++) {
        Member *const member = &party->members[i];
        if (!member->has_gone) {
            read_member(member, &party->lines);
        }
        party->is_overlooked |=
            party->ticks < UNNOTICED_TICKS && member->log->levels[party->level].is_closed;
    }
}

void party_rest(Party *party)
{
    sprint_log_write_rest(&party->lines);
    publish(party);
}

void party_enter(Party *party, const Commands *launch)
{
    const Seat seat = seat_create(*party_self(party), launch->items, launch->count);
    sprint_log_write_seat(party->level, &seat, &party->lines);
    publish(party);
    free(seat.commands);
}

void party_consider_closing(Party *party, const Seat *stored, int count)
{
    const char *name = NULL;
    if (own_seat(&party->members[0], party->level) == NULL || party_field(party) != NULL ||
        party_awaited(party, &name) > 0) {
        return;
    }
    /* One who joined since the last look may have a line already, and would count it in. */
    presence_look(party->presence);
    admit_newcomers(party);
    if (party_awaited(party, &name) > 0) {
        return;
    }
    for (int i = 1; i < party->count; i++) {
        const Seat *const seat = own_seat(&party->members[i], party->level);
        if (seat != NULL) {
            sprint_log_write_seat(party->level, seat, &party->lines);
        }
    }
    for (int i = 0; i < count && i < HEAT_LINES_MIN; i++) {
        sprint_log_write_seat(party->level, &stored[i], &party->lines);
    }
    sprint_log_write_close(party->level, &party->lines);
    publish(party);
}

/* A closing that leaves this player out for no reason, or comes before their line, is not heeded,
 * or anyone could cut their time short. */
const LoggedLevel *party_field(const Party *party)
{
    const bool may_be_left_out = party->was_absent || party->is_overlooked || party_is_late(party);
    const bool has_entered = own_seat(&party->members[0], party->level) != NULL;
    const Member *closer = NULL;
    for (const Member *member = party->members; member < party->members + party->count; member++) {
        if (member->log->levels[party->level].is_closed &&
            (may_be_left_out || (has_entered && sprint_log_seat(member->log, party->level,
                                                                party_self(party)) != NULL)) &&
            (closer == NULL || member->racer.id < closer->racer.id)) {
            closer = member;
        }
    }
    return closer != NULL ? &closer->log->levels[party->level] : NULL;
}

void party_score(Party *party, const Heat *heat)
{
    for (int i = 1; i < party->count && party->totals.count == 0; i++) {
        party->totals = party->members[i].log->levels[party->level - 1].totals;
    }
    totals_add_heat(&party->totals, heat);
    party->was_absent &= heat_find(heat, party_self(party)) == NULL;
    sprint_log_write_totals(party->level, &party->totals, &party->lines);
    presence_append(party->presence, party->announcement, &party->lines);
    buffer_clear(&party->lines);
}

const Totals *party_totals(const Party *party)
{
    return &party->totals;
}

void party_advance(Party *party)
{
    party->level++;
    party->age = 0;
    party->is_overlooked = false;
    sprint_log_write_here(party->level, 0, &party->lines);
    publish(party);
}
