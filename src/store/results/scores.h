/* The high scores of every game and player, as data: what ranks where, and what is worth keeping.
 */
#ifndef SWERVE_STORE_RESULTS_SCORES_H
#define SWERVE_STORE_RESULTS_SCORES_H

#include <stdbool.h>
#include <stddef.h>

#include "games/pack.h"
#include "store/results/outcome.h"
#include "store/results/player.h"

enum {
    TOP_COUNT = 10,
    LEVEL_PLAYERS_MAX = 100, /* whose best flights a campaign level keeps */
    SCORES_MAX = 20000,      /* in all; past that the oldest go */
};

typedef enum {
    PERIOD_ALL_TIME,
    PERIOD_WEEK,  /* since Monday, in UTC */
    PERIOD_DAILY, /* on today's seed */
    PERIOD_COUNT,
} Period;

typedef struct {
    char game[WORD_SIZE];
    char mode[WORD_SIZE];
    int speed;
    ContestKind kind; /* never CONTEST_CUSTOM */
    int level;        /* in the campaign; an endless level's number is its `merit.score` */
    Day daily;
    Merit merit;
    Timestamp time;
    Hash replay; /* names its replay's file */
    PlayerName player;
} Score;

/* A zeroed Scores is empty and ready for use. */
typedef struct {
    Score *items; /* by contest, and best first within each */
    size_t count;
} Scores;

/* Best first; of equals, the earlier. */
typedef struct {
    int count;
    Score items[TOP_COUNT];
} TopTen;

/* One player's campaign, added up. */
typedef struct {
    PlayerName player;
    int stars;
    int levels;     /* cleared */
    int64_t length; /* of the best flights together, in tenths of a unit */
} Standing;

typedef struct {
    int count;
    Standing items[TOP_COUNT];
} Standings;

/* The words for the periods, indexed by value. */
extern const char *const PERIOD_NAMES[PERIOD_COUNT];

/* The entry for a round. */
Score score_of(const Outcome *outcome, const PlayerName *player);

/* Adds `count` entries, but for any that are there already. */
void scores_add(Scores *scores, const Score *items, size_t count);

/* Removes the entry whose replay is `replay`, if there is one. */
void scores_remove(Scores *scores, Hash replay);

/* Whether `score` is among the entries. */
bool scores_hold(const Scores *scores, const Score *score);

/* Removes and returns the entries that no table can show from `now` on. */
Scores scores_prune(Scores *scores, Timestamp now);

/* The best of `contest` in `period`. In a contest on levels, each player appears once. */
TopTen scores_top(const Scores *scores, const Contest *contest, Period period, Timestamp now);

/* The best entry in `contest` by `player`, or by anyone for NULL; NULL if there is none. */
const Score *scores_best(const Scores *scores, const Contest *contest, const PlayerName *player);

/* The worst entry in `contest` that is better than `merit` and is not by `player`; or NULL. In a
 * daily contest, only that day's entries count. */
const Score *scores_just_ahead(const Scores *scores, const Contest *contest, Merit merit,
                               const char *player);

/* The place of `score` in its contest's top ten, from 1; or 0. */
int scores_rank(const Scores *scores, const Score *score, Period period, Timestamp now);

/* The players with most stars in the campaign of `contest`, whose level is ignored. */
Standings scores_standings(const Scores *scores, const Contest *contest);

/* A copy of the entries of `contest` on all the levels that `pack` has now, each with its level's
 * number in place of its key. Release it. */
Scores scores_of_pack(const Scores *scores, const Contest *contest, const Pack *pack);

/* The slowest speed above `speed` at which `game` has an entry, or 0. */
int scores_next_speed(const Scores *scores, const char *game, int speed);

void scores_release(Scores *scores);

#endif
