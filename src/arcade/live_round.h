/* Another visitor's round, read from their file as it grows. */
#ifndef SWERVE_ARCADE_LIVE_ROUND_H
#define SWERVE_ARCADE_LIVE_ROUND_H

#include "arcade/presence.h"
#include "round/runner.h"

typedef struct {
    Visitor visitor; /* as the head of this very file has it */
    Runner runner;
    Error error;  /* why the file makes no sense; otherwise its cause is empty */
    bool is_left; /* all of it has been read, and there will be no more */
    LiveReader reader;
    Buffer lines;
    Buffer level;
} LiveRound;

/* Starts on the present file of a visitor, whatever they are doing. Returns false, leaving nothing
 * to close, if they have gone. */
bool live_round_open(LiveRound *round, const Presence *presence, VisitorId id);

/* Reads a bounded amount more. */
void live_round_read(LiveRound *round);

/* Closes one that is open or zeroed. */
void live_round_close(LiveRound *round);

#endif
