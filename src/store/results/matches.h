/* How rounds in rooms have ended, and the tables that follow: wins, head-to-head records and teams.
 */
#ifndef SWERVE_STORE_RESULTS_MATCHES_H
#define SWERVE_STORE_RESULTS_MATCHES_H

#include "store/results/result.h"

enum {
    TALLIES_MAX = 100
};

typedef struct {
    PlayerName name;
    int place; /* from 1; or 0 in a team */
} MatchPlayer;

/* A zeroed Match is none. */
typedef struct {
    RoundId id;
    const Game *game;
    int count;
    MatchPlayer finishers[SEATS_MAX]; /* the people; whoever saves it comes first */
} Match;

/* Two counts for a player. Each function says what they are. */
typedef struct {
    PlayerId player;
    PlayerName name;
    int first;
    int second;
} Tally;

typedef struct {
    int count;
    Tally items[TALLIES_MAX];
} Tallies;

/* The id of a finisher's own result in a match. */
RoundId match_round(RoundId match, const char *name);

/* Inside a transaction, adds a match that `player` has saved. Each of its people does so, which
 * changes nothing more, except that a higher `version` replaces the places. Names that are banned
 * or unknown are left out. */
void matches_add(Database *database, const Match *match, int64_t version, PlayerId player,
                 Timestamp time);

/* Wins and matches, the most wins first: in one game; or in any game, from `since` on. */
Tallies matches_wins(Database *database, const Game *game);
Tallies matches_wins_since(Database *database, Timestamp since);

/* How often `player` has finished ahead of each other player, and behind. The most met come first.
 */
Tallies matches_rivals(Database *database, PlayerId player);

/* The tally of that name, or a zeroed one. */
Tally tallies_find(const Tallies *tallies, const char *name);

/* Replaces `names` with those of the team that a result was made in, and returns its match's id. */
RoundId matches_team(Database *database, ResultId result, Buffer *names);

#endif
