/* One player's folder: the progress file, the latest replay, and the replay of each best. */
#ifndef SWERVE_STORE_RESULTS_PROFILE_H
#define SWERVE_STORE_RESULTS_PROFILE_H

#include "store/results/progress.h"
#include "store/results/replay_folder.h"

typedef struct {
    char *folder; /* NULL to keep everything in memory */
    char *path;   /* of the progress file */
    Progress progress;
    Progress unsaved;     /* the results that the folder still lacks */
    ReplayFolder replays; /* by goal */
    bool is_loaded;
    Notices *notices;
} Profile;

/* The name in the replay folder of the last round finished. */
#define LATEST_REPLAY "latest"

/* Touches no file. `notices` must outlive the profile. */
Profile profile_open(const char *folder, Notices *notices);

/* The best result for `goal`; all zero if there is none. The first call reads the file. */
Merit profile_best(Profile *profile, Goal goal);

/* Keeps a round, merging in what other copies of the game have saved. Returns the best before it.
 */
Merit profile_record(Profile *profile, const Outcome *outcome);

/* Adds one to the score of `goal`. */
void profile_count(Profile *profile, Goal goal);

/* Gives `to` the best result of `from` and its replay, if that is the better one. */
void profile_copy_best(Profile *profile, const Contest *from, const Contest *to);

/* Tries again to save what could not be saved. */
void profile_catch_up(Profile *profile);

void profile_release(Profile *profile);

#endif
