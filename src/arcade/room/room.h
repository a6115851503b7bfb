/* This game's place in a room: finding or opening one, keeping time with the others, and speaking
 * for the player. A room has one round. For a rematch, all move on to the room that follows from
 * it.
 *
 * Each member counts its own ticks, and never lets its clock fall behind the room's time. So one
 * that has been stopped leaps to the present, and a room in which nobody ticks stands still. */
#ifndef SWERVE_ARCADE_ROOM_ROOM_H
#define SWERVE_ARCADE_ROOM_ROOM_H

#include "arcade/presence.h"
#include "arcade/room/room_log.h"
#include "arcade/room/roster.h"

/* Start from the first three, with the rest zeroed. */
typedef struct {
    Presence *presence; /* NULL for a room that nobody else can join */
    PlayerName name;
    bool only_watches;

    RoomLog log;
    Roster roster;
    Tick clock;
    Tick last_beat;
    Tick quiet;       /* ticks since the last line */
    bool is_behind;   /* there is more of the log to read */
    bool is_ready;    /* the player has said so, whether or not that has got them in */
    bool is_opened;   /* by this player, where there was none to join */
    bool is_overflow; /* or none with a free seat */
    Announcement announcement;
    bool came_late; /* and has yet to compare its round with the others' */
    Tick checked;   /* as in a Member, for the next beat */
    Hash hash;
    bool is_astray; /* its round is not the others' */
    Error fault;    /* why this room is no more use; otherwise its cause is empty */
} Room;

/* Joins a room that is playing `plan` and has a free seat, or else opens one. A plan with no key
 * takes a room with any. On failure there is nothing to close. */
bool room_enter(Room *room, const RoomPlan *plan, Error *error);

/* The same for the room that a visitor is in. */
bool room_visit(Room *room, RoomId id, Error *error);

/* Goes on to the next room. On failure it has left this one. */
bool room_move_on(Room *room, Error *error);

void room_leave(Room *room);

/* Tells the others where the player is, or that they are to be left alone. */
void room_announce(Room *room, bool is_open);

/* Lets a tick pass, and takes in what the others have written. `owed` is the ticks that will follow
 * at once, as this process has fallen behind. */
void room_tick(Room *room, int owed);

void room_get_ready(Room *room);

/* Gives commands as of `lag` ticks ago. They are in the agenda when it returns. */
void room_give(Room *room, const Commands *commands, int lag);

/* The player's seat, or NO_SEAT; and whether they are playing the round in it. */
int room_seat(const Room *room);
bool room_is_playing(const Room *room);

/* How many members there are besides the player. */
int room_others(const Room *room);

/* Whether the round has a start, and the ticks since. They are negative in the countdown. */
bool room_has_started(const Room *room);
Tick room_round_clock(const Room *room);

/* Whether ticks have anything to do. */
bool room_is_busy(const Room *room);

/* Whether nobody has been heard from for some seconds. Only a watcher can find that. */
bool room_is_deserted(const Room *room);

/* Takes a record's latest checkpoint for the others to compare with, and compares it with theirs.
 * If it is this game that disagrees, the room has a fault. */
void room_compare(Room *room, const Record *settled);

/* The seed of its round. */
uint64_t room_seed(const Room *room);

/* For a plan with that contest. */
RoomRules room_rules(const Contest *contest);

/* As in "a flap race" or "a sprint". */
Title room_title(const Contest *contest);

#endif
