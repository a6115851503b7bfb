/* What live rounds and the sprint do alike in a room: coming in, moving on, and keeping a match.
 * Each says in a notice why it has failed. */
#ifndef SWERVE_PLAY_TOGETHER_ROOMS_H
#define SWERVE_PLAY_TOGETHER_ROOMS_H

#include "arcade/room/room.h"
#include "play/services.h"

/* As room_enter and room_visit. The others are told of a room that is opened. A sprint that cannot
 * have a log in the shared folder is played alone. */
bool rooms_enter(Services *services, Room *room, const RoomPlan *plan);
bool rooms_visit(Services *services, Room *room, RoomId id, bool only_watches);

/* As room_move_on. It also tells of any fault in the room that is left. */
bool rooms_move_on(Services *services, Room *room);

/* The match of a room's round, as the player in `own_seat` saves it. It is none unless there are
 * two names to compare, or it is a team's. */
Match rooms_match(const Room *room, const Placings *placings, const SeatNames *names, int own_seat);

/* Appends the replay of a round that was played together. It is the same for all its players. */
void rooms_write_replay(const Record *record, Buffer *replay);

/* Saves as of now, and heeds --record. */
void rooms_save(Services *services, Save save);

#endif
