/* The high scores of every game and player, as data, and which of them are worth keeping. */
#ifndef SWERVE_STORE_SCORES_SCORES_H
#define SWERVE_STORE_SCORES_SCORES_H

#include <stdbool.h>
#include <stddef.h>

#include "games/pack.h"
#include "store/player_name.h"
#include "store/results/outcome.h"

enum {
    TOP_COUNT = 10,
    SEEDS_MAX = 20,     /* on which one player's best is kept; past that their oldest goes */
    SCORES_MAX = 20000, /* in all */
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
    uint64_t seed;
    Merit merit;
    Timestamp time;
    Hash replay; /* names its replay's file */
    PlayerName player;
    Hash player_hash; /* of the folded name */
} Score;

/* A zeroed Scores is empty and ready for use. */
typedef struct {
    Score *items; /* by contest, and best first within each */
    size_t count;
} Scores;

/* Entries that lie side by side. */
typedef struct {
    const Score *items;
    size_t count;
} ScoreRun;

/* The words for the periods, indexed by value. */
extern const char *const PERIOD_NAMES[PERIOD_COUNT];

/* The entry for a round. */
Score score_of(const Outcome *outcome, const PlayerName *player);

void score_set_player(Score *score, const PlayerName *player);

/* Gives an entry the name of its replay's file, once all else is set. */
void score_name_replay(Score *score, const char *replay);

/* It points into `score`. */
Contest score_contest(const Score *score);

/* Orders entries by their players alone: it is 0 for two of one player's. */
int score_compare_players(const Score *a, const Score *b);

/* Whether an entry counts in the table of `period`. */
bool score_is_in_period(const Score *score, Period period, Timestamp now);

/* Adds `count` entries, but for any that are there already. */
void scores_add(Scores *scores, const Score *items, size_t count);

/* Removes the entry whose replay is `replay`, if there is one. */
void scores_remove(Scores *scores, Hash replay);

/* Whether `score` is among the entries. */
bool scores_hold(const Scores *scores, const Score *score);

/* Removes and returns all but each player's own best in each table that there is from `now` on:
 * their top ten where rounds are random, and otherwise one. Only past SCORES_MAX do others count:
 * then the oldest that are nobody's best go, and failing those the newest are turned away. */
Scores scores_prune(Scores *scores, Timestamp now);

/* The entries of `contest`, best first and of equals the earlier; or those on all its levels. */
ScoreRun scores_in_contest(const Scores *scores, const Contest *contest);
ScoreRun scores_in_series(const Scores *scores, const Contest *contest);

/* The entries of the contest after that of `run`, or of the first for a zeroed one. */
ScoreRun scores_next_contest(const Scores *scores, ScoreRun run);

/* A copy of the entries of `contest` on all the levels that `pack` has now, each with its level's
 * number in place of its key. Release it. */
Scores scores_of_pack(const Scores *scores, const Contest *contest, const Pack *pack);

/* The slowest speed above `speed` at which `game` has an entry, or 0. */
int scores_next_speed(const Scores *scores, const char *game, int speed);

void scores_release(Scores *scores);

#endif
