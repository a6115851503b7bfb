/* Letting others watch the player's round. */
#ifndef SWERVE_ARCADE_BROADCAST_H
#define SWERVE_ARCADE_BROADCAST_H

#include "play/services.h"
#include "round/round_log.h"
#include "ui/play/round_source.h"

/* A zeroed Broadcast has not begun. */
typedef struct {
    Announcement announcement;
    bool is_watchable;
    RoundLog log;
    Buffer lines;
} Broadcast;

/* Tells the others of a new round. If the player does not want to be watched, its name is all
 * that is written. */
void broadcast_begin(Broadcast *broadcast, Services *services, const RoundSource *source,
                     const Round *round);

/* Passes on what has happened since, and heeds a change of the player's mind. */
void broadcast_update(Broadcast *broadcast, Services *services, const RoundSource *source,
                      const Round *round, bool is_paused);

void broadcast_end(Broadcast *broadcast, Services *services);

#endif
