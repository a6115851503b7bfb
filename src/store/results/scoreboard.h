/* The score tables, as one player sees them at one moment. An entry whose replay does not bear it
 * out is shown as such, and takes nobody's place. */
#ifndef SWERVE_STORE_RESULTS_SCOREBOARD_H
#define SWERVE_STORE_RESULTS_SCOREBOARD_H

#include "store/results/places.h"
#include "store/results/results.h"

enum {
    RANKING_ROWS_MAX = 2 * TOP_COUNT + 1 /* as many again that have failed, and the viewer's own */
};

/* What a reader who cannot write the database has found out by running replays. */
typedef struct {
    Finding *items;
    size_t count;
} Findings;

typedef struct {
    Database *database;
    PlayerId viewer; /* who is listed however far down they are; or 0 */
    bool is_shared;  /* each player is listed once, even where rounds are random */
    Timestamp now;
    Findings *findings;
} Scoreboard;

typedef struct {
    ResultId result; /* 0 in the standings of a pack, and for no entry at all */
    PlayerId player; /* 0 for no entry at all */
    PlayerName name;
    Score score; /* in the standings: the stars as points, and the levels cleared as stars */
    Proof proof;
    Timestamp time;
    int launch; /* as in Outcome */
    int rank;   /* from 1, in a Ranking; 0 for an entry that has failed */
} Entry;

/* The top ten, and after them the viewer's own best if it is not among them. */
typedef struct {
    int count;
    Entry items[RANKING_ROWS_MAX];
} Ranking;

/* Another player's entry that has got ahead of the viewer's best. */
typedef struct {
    Contest contest;
    Entry theirs;
    Score own;
} Overtaking;

Ranking scoreboard_top(Scoreboard board, const Contest *contest, Period period);

/* Finds up to `most` of the players' bests, the best first, and returns how many. */
int scoreboard_leaders(Scoreboard board, const Contest *contest, Period period, Entry *found,
                       int most);

/* Whether anyone but `viewer` has a rank among those entries. Without a rival, a rank says nothing.
 */
bool entries_have_rival(const Entry *entries, int count, PlayerId viewer);

/* The best rank of `viewer` among them; 0 if they have none, or no rival. */
int entries_own_rank(const Entry *entries, int count, PlayerId viewer);

/* The players with most stars in a pack, at the speed and under the rules of `contest`. */
Ranking scoreboard_standings(Scoreboard board, const Contest *contest, const Pack *pack);

/* The same at normal speed, by the flights from `start` until just before `end`. */
Ranking scoreboard_standings_between(Scoreboard board, const Pack *pack, Timestamp start,
                                     Timestamp end);

/* The best entry of `player`, or of anyone for 0. It is one that has failed only if all have. */
Entry scoreboard_best(Scoreboard board, const Contest *contest, PlayerId player);

/* The rank at which the viewer sees their round; 0 if that table does not list it. */
int scoreboard_rank(Scoreboard board, const Contest *contest, Period period, RoundId round);

/* The worst entry by another player that is better than `score`, if there is one. */
Entry scoreboard_just_ahead(Scoreboard board, const Contest *contest, Score score);

/* Each finds up to `most`, the latest first, and returns how many: the players' bests in a contest,
 * but for those who are banned; a game's chosen seeds; and the contests at `speed` in which the
 * viewer's best has been beaten after `since`. */
int scoreboard_newest(Scoreboard board, const Contest *contest, Entry *found, int most);
int scoreboard_seeds(Scoreboard board, const Game *game, Contest *found, int most);
int scoreboard_overtakings(Scoreboard board, int speed, Timestamp since, Overtaking *found,
                           int most);

/* Moves `contest` on to the next rules, speed and forecast at which its mode has entries, but for
 * those on chosen seeds, and returns true; or returns false past the last. Begin at rules 0. */
bool scoreboard_next_variant(Scoreboard board, Contest *contest);

/* Calls `visit` for every entry that a game has ever had: by contest, and the best first. */
typedef void EntryVisitor(void *context, const Contest *contest, const Entry *entry);
void scoreboard_visit_all(Scoreboard board, const Game *game, EntryVisitor *visit, void *context);

/* The results whose replays have yet to be run: behind an entry, or in all of a game's tables. */
Ids scoreboard_unchecked(Scoreboard board, const Entry *entry);
Ids scoreboard_unchecked_in(Scoreboard board, const Game *game);

/* Every entry that a table can show, or that has a replay; and whether one still is, unchanged. */
Ids scoreboard_checkable(Scoreboard board);
bool scoreboard_is_checkable(Scoreboard board, const Result *result);

/* Saves what running some replays has shown; or, if that cannot be done, remembers it. */
void scoreboard_note_findings(Scoreboard board, const Finding *findings, size_t count);

#endif
