/* The ways into a room. Each gives the screen for what is played there; or NULL, with a notice. */
#ifndef SWERVE_UI_SCREENS_ROOMS_ROOM_SCREEN_H
#define SWERVE_UI_SCREENS_ROOMS_ROOM_SCREEN_H

#include "arcade/room/room_log.h"
#include "ui/screen.h"

enum {
    ANY_MODE = -1,
    ITEM_ROOMS = 1 << 16, /* the items from this on answer room_screen_choose */
};

/* Joins a room for a mode that has a Together, or opens one. In a game with levels it is a sprint.
 */
Screen *room_screen_create(Services *services, const Game *game, int mode);

/* The same for a sprint: on any seed for 0, or on the levels of `pack` unless that is NULL. */
Screen *room_screen_create_sprint(Services *services, uint64_t seed, const Pack *pack);

/* Goes into the room that a visitor is in. */
Screen *room_screen_visit(Services *services, RoomId id, bool only_watches);

/* Offers the kinds of room in `game`, or in all games for NULL; if there is one, it goes in. The
 * screen below passes the answer to room_screen_create_chosen. */
Screen *room_screen_choose(Services *services, const Game *game);
Screen *room_screen_create_chosen(Services *services, int item);

#endif
