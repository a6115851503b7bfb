/* One player's own progress: their bests, stars, streaks, tries and unfinished rounds. What is
 * still waiting to be saved counts too. */
#ifndef SWERVE_STORE_RESULTS_PROFILE_H
#define SWERVE_STORE_RESULTS_PROFILE_H

#include "store/results/outbox.h"

typedef struct {
    Database *database;
    PlayerId owner; /* 0 for a guest with no name, who has no progress */
    const Outbox *outbox;
} Profile;

/* Whether the player has no result yet. */
bool profile_is_empty(Profile profile);

/* The game of the result that was stored last, or NULL. */
const Game *profile_latest_game(Profile profile);

/* The best in a contest; all zero if there is none. */
Score profile_best(Profile profile, const Contest *contest);

/* Fills `bests` with that on each level of a pack, in order, and returns the stars on them all. */
int profile_pack(Profile profile, const Pack *pack, Score bests[PACK_LEVELS_MAX]);

Tries profile_tries(Profile profile, const Contest *contest);

/* Whether the first launch on a level of a pack won three stars, unaided. */
bool profile_has_ace(Profile profile, const Pack *pack, int number);

/* Whether a game's daily of that day has a result, in any mode and at any speed. */
bool profile_has_played(Profile profile, const Game *game, Day day);

/* Days on which the daily of any game has such a result. */
typedef struct {
    int current; /* in a row, up to today or the day before */
    int longest;
    int days; /* in all */
} Streak;

Streak profile_streak(Profile profile, Day today);

/* Calls `visit` with the points and stars of each result that has been saved, the oldest first. */
typedef void ScoreVisitor(void *context, const Contest *contest, Score score, Timestamp time);
void profile_visit_scores(Profile profile, ScoreVisitor *visit, void *context);

/* The latest rounds of `game`, or of any for NULL, that can be continued. Any that is being played
 * this very moment is left out. */
UnfinishedList profile_unfinished(Profile profile, const Game *game);

/* Replaces `text` with the replay so far of one of those. It is empty if there is none. */
void profile_unfinished_replay(Profile profile, const Unfinished *round, Buffer *text);

/* Each replaces `text` with a replay, which has yet to be verified. */
bool profile_best_replay(Profile profile, const Contest *contest, Buffer *text, Error *error);
bool profile_latest_replay(Profile profile, Buffer *text, Error *error);

#endif
