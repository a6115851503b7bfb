/* Letting others watch the player's round. */
#ifndef SWERVE_ARCADE_BROADCAST_H
#define SWERVE_ARCADE_BROADCAST_H

#include "arcade/presence.h"
#include "round/round_log.h"

/* A zeroed Broadcast has said nothing. */
typedef struct {
    Announcement announcement;
    bool has_begun; /* clear it for each new round */
    bool is_watchable;
    RoundLog log;
    Buffer lines;
} Broadcast;

/* What there is to tell. */
typedef struct {
    const char *name;
    const char *title;
    const Round *round;
    int chapter;
    bool is_paused;
    bool is_watchable; /* if not, the title is all that is written */
} Broadcasting;

/* Passes on what has happened since the last call, and heeds a change of the player's mind. */
void broadcast_update(Broadcast *broadcast, Presence *presence, const Broadcasting *now);

void broadcast_end(Broadcast *broadcast, Presence *presence);

#endif
