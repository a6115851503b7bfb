/* Runs the replays behind entries that this game did not see played, and checks each against its
 * contest. Anyone can write a score in a file, but only play can make a replay that runs to it. */
#ifndef SWERVE_PLAY_REFEREE_H
#define SWERVE_PLAY_REFEREE_H

#include "base/job.h"
#include "store/store.h"

enum {
    HEARING_MAX = 64 /* results at a time */
};

/* A result, with all that is needed to judge it. */
typedef struct {
    Result result;
    Buffer replay;
    Buffer daily_level; /* as stored; otherwise empty */
} Claim;

/* A zeroed Referee has nothing in hand. */
typedef struct {
    int count;
    Claim claims[HEARING_MAX];
    size_t bytes;
    Job *job;
} Referee;

/* Checks one result here and now. */
bool referee_check(Store *store, const Result *result, Error *error);

/* Whether it can take on more: it has little in hand, and no work is under way. */
bool referee_has_room(const Referee *referee);

/* Each takes on what there is room for: a result, or all that is unchecked behind an entry. */
void referee_add_result(Referee *referee, Store *store, ResultId id);
void referee_add(Referee *referee, Store *store, const Entry *entry);

/* Goes on with that in the background, waiting for up to `milliseconds`. Returns true once it has
 * saved its findings: the tables may then have changed, and it has nothing in hand. */
bool referee_work(Referee *referee, Store *store, int milliseconds);

void referee_release(Referee *referee);

#endif
