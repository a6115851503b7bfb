/* The words for a round that has ended: how it compares with others, and the line to share. */
#ifndef SWERVE_PLAY_SUMMARY_H
#define SWERVE_PLAY_SUMMARY_H

#include "play/keeping.h"

/* A zeroed Summary is that of a round that goes on. */
typedef struct {
    bool is_best;         /* the player's own */
    char praise[80];      /* may be empty */
    char share_line[160]; /* a daily result to paste to friends; otherwise empty */
} Summary;

/* Sums up a round that has just been saved as `round`. `former` is the player's best before it, and
 * `medal` the length that earns its level's. */
Summary summary_of(Store *store, const Course *course, Progress progress, RoundId round,
                   Score former, int medal);

/* How the player stands with a day's round, as in "★★☆ 212.3" or "2 tries so far". */
Title summary_of_daily(Store *store, const Contest *daily);

#endif
