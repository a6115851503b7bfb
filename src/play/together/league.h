/* The club's tables that are not of one contest: the week's league, an event, wins in rooms, teams,
 * and the player's record against each of the others. */
#ifndef SWERVE_PLAY_TOGETHER_LEAGUE_H
#define SWERVE_PLAY_TOGETHER_LEAGUE_H

#include "play/referee.h"

enum {
    LEAGUE_WINS_MAX = 10 /* in a week, that each give a point */
};

typedef struct {
    char name[128];
    int rank; /* shared by equals */
    int figures[2];
    bool is_own;
    ResultId result; /* whose replay can be watched, or 0 */
} ClubRow;

typedef struct {
    int count;
    ClubRow rows[TALLIES_MAX];
} ClubTable;

/* Each fills `table`, and says what its two figures are. Those that read results hand any that are
 * unchecked to `referee`. */

/* Points, and tables led. Each of this week's dailies and each mode's table of the week gives 5, 3,
 * 2 and 1 points, or 1 to a player who is alone in it. */
void league_of_week(ClubTable *table, Store *store, Referee *referee);

/* Stars, and levels cleared, between the event's dates. */
void league_of_event(ClubTable *table, Store *store, const ClubEvent *event, const Pack *pack,
                     Referee *referee);

/* Wins, and rounds. */
void league_of_wins(ClubTable *table, Store *store, const Game *game);

/* The score, and 0. */
void league_of_teams(ClubTable *table, Store *store, const Contest *contest, Referee *referee);

/* Rounds in which the player finished ahead, and behind. */
void league_of_rivals(ClubTable *table, Store *store);

/* How the player stands in the table of a kind of room, as a sentence; empty if they are not in it.
 */
Title league_standing(Store *store, const Contest *contest);

#endif
