/* What ranks where: the tables that are made from the scores, as one player sees them. Results
 * point into the scores. An entry that is judged false is shown as such, and takes nobody's place.
 */
#ifndef SWERVE_STORE_SCORES_RANKING_H
#define SWERVE_STORE_SCORES_RANKING_H

#include "store/scores/verdict.h"

enum {
    FALSE_ROWS_MAX = TOP_COUNT, /* that one table shows */
    RANKING_ROWS_MAX = TOP_COUNT + FALSE_ROWS_MAX + 1,
};

/* All but the scores and the time may be left zero. */
typedef struct {
    const Scores *scores;
    Timestamp now;
    bool is_shared;    /* each player is listed once, even where rounds are random */
    PlayerName player; /* who is listed however far down they are */

    /* Asked about each entry that is to be shown. Without it, all are true. */
    Verdict (*judge)(void *context, const Score *score);
    void *context;
} Viewpoint;

typedef struct {
    const Score *score;
    int rank; /* from 1; 0 for a false entry */
    Verdict verdict;
} RankedScore;

/* The top ten, and after them the player's own best if it is not among them. */
typedef struct {
    int count;
    RankedScore items[RANKING_ROWS_MAX];
} Ranking;

/* One player's flights in a pack, added up. */
typedef struct {
    PlayerName player;
    int rank;
    Verdict verdict; /* the worst of them; those that are false are not counted */
    int stars;
    int levels;     /* cleared */
    int64_t length; /* in tenths of a unit */
} Standing;

/* As in a Ranking. */
typedef struct {
    int count;
    Standing items[RANKING_ROWS_MAX];
} Standings;

/* An entry that has got ahead of the player's best. */
typedef struct {
    const Score *theirs;
    const Score *own;
} Overtaking;

Verdict ranking_judge(const Viewpoint *view, const Score *score);

Ranking ranking_of(const Viewpoint *view, const Contest *contest, Period period);

/* The rank at which the player sees `score` in its table; 0 if they do not. */
int ranking_place(const Viewpoint *view, const Score *score, Period period);

/* The best entry in `contest` by `player`, or by anyone for NULL. It is a false one only if all
 * are, and its score is NULL if there is none. */
RankedScore ranking_best(const Viewpoint *view, const Contest *contest, const PlayerName *player);

/* The worst true entry by another player that is better than `merit`; or NULL. In a daily contest,
 * only that day's entries count. */
const Score *ranking_just_ahead(const Viewpoint *view, const Contest *contest, Merit merit);

/* The players with most stars in the pack of `contest`, whose level is ignored. */
Standings ranking_standings(const Viewpoint *view, const Contest *contest);

/* Each finds up to `most`, the latest first, and returns how many: the chosen seeds of `game`; and
 * the tables at `speed` in which a true entry made after `since` has beaten the player's best. */
int ranking_latest_seeds(const Viewpoint *view, const char *game, Contest *found, int most);
int ranking_overtakings(const Viewpoint *view, int speed, Timestamp since, Overtaking *found,
                        int most);

#endif
