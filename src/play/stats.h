/* All that a player has done, added up: medals, totals, and each mode's results over time. */
#ifndef SWERVE_PLAY_STATS_H
#define SWERVE_PLAY_STATS_H

#include "games/registry.h"
#include "play/ladder.h"

typedef struct {
    Ladder ladder;
    int earlier_best; /* as ladder_earlier_best gives it */

    /* The oldest first: each round's points, each run's levels, or the stars on
     * the map after each clear. */
    int *scores;
    int count;
    Day first_day; /* of those; 0 if there are none */
    Day last_day;
} ModeStats;

typedef struct {
    ModeStats modes[REGISTRY_MAX * MODES_MAX]; /* one for each Ladder, in the order of the menu */
    int mode_count;
    int medals;  /* won, of MEDAL_COUNT for each of those */
    int results; /* of every kind */
    Streak streak;
} Stats;

/* At the speed and with the forecast that the player has set. Release it with stats_release. */
Stats *stats_gather(Profile profile, const Settings *settings, Day today);
void stats_release(Stats *stats);

#endif
