/* A member of a room, without a store or screens, whose hands are the game's bot. */
#ifndef SWERVE_SUPPORT_ROOM_BOT_H
#define SWERVE_SUPPORT_ROOM_BOT_H

#include "arcade/room/room.h"
#include "round/shared_round.h"

typedef struct {
    Notices notices;
    Room room;
    SharedRound round;
    Bot *bot;
    Commands commands;
} RoomBot;

/* The contest of the room for a game's first mode that has one. */
Contest room_bot_contest(const char *game);

/* Comes to the shared folder, and joins the room for `contest` or opens it. */
RoomBot *room_bot_join(const char *shared, const char *name, const Contest *contest);

/* Lets a tick pass, and plays as if the picture were `lag` ticks old. Returns whether the round is
 * over, or the room is no more use. */
bool room_bot_tick(RoomBot *member, int lag);

/* Appends the replay of the round as far as it is settled. */
void room_bot_replay(RoomBot *member, Buffer *replay);

/* Leaves; or, if it `is_killed`, goes without a word. */
void room_bot_destroy(RoomBot *member, bool is_killed);

#endif
