/* Playing or watching live rounds in a room, one after another: the arena, a team or a race. It
 * knows nothing of screens. One shows a RoomPlay, reads its fields, and passes it input. */
#ifndef SWERVE_PLAY_TOGETHER_ROOM_PLAY_H
#define SWERVE_PLAY_TOGETHER_ROOM_PLAY_H

#include "play/together/rooms.h"
#include "round/shared_round.h"

typedef enum {
    ROOM_GATHERING,
    ROOM_CATCHING_UP,
    ROOM_COUNTING,
    ROOM_PLAYING,
    ROOM_ENDING, /* the last picture stays for a moment */
    ROOM_CLOSED, /* there is nothing more to show; a notice says why */
} RoomStage;

/* How the last round ended. A zeroed one is none. */
typedef struct {
    Placings placings;
    SeatNames names;
    Seating seating;
    int score;
    Title standing; /* where that leaves the player in its table; may be empty */
    Buffer replay;
} RoomResult;

/* It is large. */
typedef struct {
    Services *services;
    Room room;
    RoomStage stage;
    Tick age; /* of the stage */
    SharedRound round;
    SeatNames names;
    void *controls;
    int own_seat;   /* in which the player has played this round, or NO_SEAT */
    int followed;   /* the seat that the picture follows */
    Tick out_ticks; /* for which that has been out of a race */
    RoomResult last;
    Commands commands;
    Effects effects; /* of the last tick */
} RoomPlay;

/* Starts a zeroed RoomPlay in `room`, which it takes over. */
void room_play_open(RoomPlay *play, Services *services, const Room *room);

/* Leaves, and keeps what the player has earned so far. */
void room_play_close(RoomPlay *play);

/* Lets a sixtieth of a second pass. `lag` is the ticks since the frame that the player last saw. */
void room_play_tick(RoomPlay *play, int lag);

/* Hands input to the game, as of that frame, if the player is in the round. */
void room_play_give(RoomPlay *play, Input input, int lag);

/* Has the picture follow the next seat that way, unless the player is at play. */
void room_play_follow_next(RoomPlay *play, int way);

const Together *room_play_together(const RoomPlay *play);

/* Whether the player's input steers anything just now. */
bool room_play_is_in_control(const RoomPlay *play);

/* For the stages that have a round to show. */
Scene room_play_scene(const RoomPlay *play);
const Seating *room_play_seating(const RoomPlay *play);

#endif
