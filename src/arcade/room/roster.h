/* What the lines of a room's log add up to: who is in it, who is ready, when its round starts, and
 * each command with its tick. It reads no clock, so all who have read the same lines agree.
 *
 * A line has the stamp of its writer's clock, and the highest stamp so far is the room's time. A
 * command applies at the tick that its player saw, but never more than `rewind` before that time.
 * So all earlier ticks are settled, and nobody is ever waited for. */
#ifndef SWERVE_ARCADE_ROOM_ROSTER_H
#define SWERVE_ARCADE_ROOM_ROSTER_H

#include "arcade/live_file.h"
#include "base/lines.h"
#include "round/agenda.h"
#include "store/player_name.h"

enum {
    ROOM_LEAD_MAX = 2 * TICKS_PER_SECOND,  /* of a stamp, over the room's time */
    ROOM_SILENCE = 3 * TICKS_PER_SECOND,   /* after which a member has left */
    ROOM_PATIENCE = 15 * TICKS_PER_SECOND, /* of one who is ready, with those who are not */
    ROOM_COMMANDS_MAX = COMMANDS_MAX / SEATS_MAX - 8, /* from one seat in one tick */
    SITTINGS_MAX = 64,
    NOT_YET = -1, /* in place of a tick */
};

typedef struct {
    const Together *together;
    Tick countdown;
    Tick rewind;
    bool takes_latecomers;
    int company;
} RoomRules;

typedef struct {
    VisitorId id; /* 0 if the seat has no member */
    PlayerName name;
    bool is_ready; /* and so, once the round has a start, in it */
    Tick stamp;    /* of their last line */
    Tick heard;    /* the room's time at that line */
    Tick last;     /* the tick of the round at which their last command applies */
    int given;     /* commands, at that tick */
    Tick checked;  /* the tick of the round whose state they last gave a hash of; or 0 */
    Hash hash;
} Member;

/* A person's taking a seat that has not been theirs. */
typedef struct {
    Tick tick; /* of the round */
    int seat;
    VisitorId id;
    PlayerName name;
} Sitting;

/* Start from roster_of, and release its agenda. */
typedef struct {
    RoomRules rules;
    Member members[SEATS_MAX];
    Tick time;
    Tick ready_since; /* the room's time at which the first was, or NOT_YET */
    Tick start;       /* the room's time at the round's first tick, or NOT_YET */
    Seating seating;  /* after all of the agenda, without points */
    Sitting sittings[SITTINGS_MAX];
    int sitting_count;
    Agenda agenda;
} Roster;

Roster roster_of(RoomRules rules);

/* Takes in a line, and returns whether it counts. One that makes no sense changes nothing. */
bool roster_read(Roster *roster, Line *line);

/* The seat of a member, or NO_SEAT. */
int roster_find(const Roster *roster, VisitorId id);

/* How many members there are; and how many of them are ready. */
int roster_count(const Roster *roster);
int roster_count_ready(const Roster *roster);

bool roster_is_full(const Roster *roster);

/* Whether the member in `seat` would get into the round by being ready now. */
bool roster_admits(const Roster *roster, int seat);

/* The ticks of the round that are settled. It is negative before the start. */
Tick roster_settled(const Roster *roster);

/* The names in the seats when the round has run so many `ticks`. */
SeatNames roster_names(const Roster *roster, Tick ticks);

#endif
