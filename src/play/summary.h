/* The words for a round that has ended: how it compares with others, what to try for next, and the
 * line to share. */
#ifndef SWERVE_PLAY_SUMMARY_H
#define SWERVE_PLAY_SUMMARY_H

#include "play/attempts.h"
#include "play/keeping.h"

/* A zeroed Summary is that of a round that goes on. Any of its texts may be empty. */
typedef struct {
    bool is_best; /* the player's own */
    bool is_ace;
    bool is_hinted;
    bool wins_life;     /* back, in a run */
    Medal new_medal;    /* of the mode's, if it has just been won */
    Ladder ladder;      /* as it now stands */
    PlayerName outdone; /* whose first place in the table it has taken; empty for nobody's */
    char praise[80];
    char target[80]; /* the next thing to try for, unless a level has yet to be cleared */
} Summary;

/* Sums up a round that has just been saved as `round`. `before` is how the player stood before it.
 */
Summary summary_of(Store *store, const Course *course, Progress progress, RoundId round,
                   const Attempts *before);

/* Each gives a result to paste to friends, which tells how well it went and nothing of how it was
 * played: a daily round of reflexes that was saved as `round`; the day so far on a daily level,
 * which is empty until that is cleared or its launches are spent; and a run that is over. */
Title summary_share_round(Store *store, const Contest *daily, Progress progress, RoundId round);
Title summary_share_day(Store *store, const Contest *daily, int medal);
Title summary_share_run(const Course *course);

/* The launches at a daily level, with a dot for each that is left, as in "✕ ✕ ★★ · · ·". */
Title summary_of_launches(Tries tries);

/* How the player stands with a day's round, as in "★★☆ 212.3" or "2 tries so far". */
Title summary_of_daily(Store *store, const Contest *daily);

/* The same in a few cells, as in "✓ 31" or "✓ ★★☆"; empty until it has a result. */
Title summary_mark_daily(Store *store, const Contest *daily);

#endif
