/* A room's log: one file in the live folder, which all its members append to and read along. The
 * order of its lines is the order of events, so nothing has to be agreed. Each line has a checksum,
 * and whatever else is in the file is passed over. swerve-files(5) has the format.
 *
 * Whoever has it open holds a shared lock, so a log that can be locked alone has been left behind.
 */
#ifndef SWERVE_ARCADE_ROOM_ROOM_LOG_H
#define SWERVE_ARCADE_ROOM_ROOM_LOG_H

#include "arcade/live_file.h"
#include "round/contest.h"

enum {
    ROOM_LINE_MAX = 1 << 15, /* bytes */
    ROOM_READ_MAX = 1 << 19, /* bytes at a time, and in the head */
};

/* Names a log in the live folder. It is never 0. */
typedef Hash RoomId;

/* What is played in a room. Release its pack with buffer_release. */
typedef struct {
    Contest contest;     /* of CONTEST_ROOM, or of CONTEST_SPRINT with any chosen seed as its key */
    Buffer pack;         /* the text of a sprint's levels, unless they are generated */
    bool takes_any_mode; /* for whoever is looking for a room */
} RoomPlan;

/* A zeroed RoomLog is closed. */
typedef struct {
    RoomId id;
    RoomPlan plan;
    uint64_t nonce; /* differs for every log */
    Timestamp made;
    int folder;
    LiveReader reader; /* closed for a log in memory, which nobody else can join */
    Buffer lines;      /* that have been read */
    size_t taken;      /* of their bytes */
    Buffer unread;     /* of a log in memory */
} RoomLog;

/* Each fills in a closed log, and on failure leaves it closed. The first fails unless somebody is
 * in that room and has this release. The second fails if the id is in use. */
bool room_log_open(RoomLog *log, LiveFolder folder, RoomId id, Error *error);
bool room_log_create(RoomLog *log, LiveFolder folder, RoomId id, const RoomPlan *plan,
                     Error *error);

void room_log_create_in_memory(RoomLog *log, const RoomPlan *plan);

/* The last to close a log removes it. */
void room_log_close(RoomLog *log);

/* Removes the logs of rooms whose members have all been killed. */
void room_log_sweep(LiveFolder folder);

/* Appends a line, which is given without its ending. */
bool room_log_append(RoomLog *log, const char *words, Error *error);

/* Reads a bounded amount more, once room_log_next has taken all that was read before. Returns
 * whether that has reached the end. */
bool room_log_read(RoomLog *log);

/* Takes the next sound line of what has been read, if there is one. */
bool room_log_next(RoomLog *log, Line *line);

/* Fails if the log is full, or has been cut short. */
bool room_log_check(const RoomLog *log, Error *error);

/* Reads the head of a log from `lines` into a zeroed `log`. Its plan must then be released. */
bool room_log_read_head(RoomLog *log, Lines *lines, Error *error);

#endif
