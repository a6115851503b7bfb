/* Every change to the results, each with all that follows from it: personal bests, streaks, places
 * in the tables, and which replays are kept. All of this is done inside a transaction. */
#ifndef SWERVE_STORE_RESULTS_RESULTS_H
#define SWERVE_STORE_RESULTS_RESULTS_H

#include "store/results/result.h"

/* The contest under which a personal best is kept. On a level, and in a run, every speed counts;
 * and a day has one round, whatever its rules were. */
Contest results_best_contest(const Contest *contest);

/* Adds a result, or replaces an earlier version of its round. Adding it again changes nothing, but
 * to give it an owner or a player that it lacked. `replay` may be empty. */
void results_add(Database *database, const Result *result, const char *replay);

/* The same for a result from another machine. If its round was continued on both, and the later
 * version has the worse score, both are kept. */
void results_merge(Database *database, const Result *result, const char *replay);

/* Notes that a game's daily was played on each day from `first` to `last`. */
void results_add_streak(Database *database, PlayerId owner, const Game *game, Day first, Day last);

typedef struct {
    ResultId result;
    Proof proof;
} Finding;

/* Notes what running some replays has shown. */
void results_note_findings(Database *database, const Finding *findings, size_t count);

/* Gives all of a player's entries in the tables to another, or for 0 to nobody. Personal bests stay
 * as they are. Returns how many entries there were. */
int results_move_entries(Database *database, PlayerId from, PlayerId to);

/* How many there are. It needs no transaction. */
int results_count(Database *database);

/* Forgets an owner's progress. Their entries in the tables stay. */
void results_forget_owner(Database *database, PlayerId owner);

/* Removes an owner's replays and unfinished rounds until they fit in `bytes`: those of past dailies
 * first, and then the oldest. Results stay, and so do the replays that a table shows at `now`. */
void results_trim(Database *database, PlayerId owner, int64_t bytes, Timestamp now);

#endif
