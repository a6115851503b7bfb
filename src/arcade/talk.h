/* What has been said in an arcade: a short file in the live folder, which everyone appends to.
 * swerve-files(5) has the format. */
#ifndef SWERVE_ARCADE_TALK_H
#define SWERVE_ARCADE_TALK_H

#include "arcade/live_file.h"
#include "base/calendar.h"
#include "store/player_name.h"

enum {
    REMARK_SIZE = 161, /* bytes, with the terminator */
    REMARKS_MAX = 60,

    /* One name may make so many remarks in so many seconds. Any more are dropped by the readers. */
    REMARK_BURST = 5,
    REMARK_BURST_SECONDS = 15,
};

typedef struct {
    Hash id;
    Timestamp time;
    bool is_news; /* the game's words about its player, which follow the name as a sentence */
    Hash subject; /* the visitor, the room or the name that it is meant for; 0 for everyone */
    PlayerName name;
    char text[REMARK_SIZE]; /* safe to show */
} Remark;

/* The latest, with the oldest first. */
typedef struct {
    int count;
    Remark items[REMARKS_MAX];
} Remarks;

/* Replaces `remarks` with those of the day up to `now`: in a text, or in the folder's file. */
void talk_parse(Remarks *remarks, const char *text, Timestamp now);
void talk_read(Remarks *remarks, LiveFolder folder, Timestamp now);

/* Whether a further remark would be one too many. */
bool talk_is_too_fast(const Remarks *remarks, const Remark *remark);

bool talk_append(LiveFolder folder, const Remark *remark, Error *error);

#endif
