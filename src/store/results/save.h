/* All that one moment of play has to keep, as data and as text. It goes into a database in one
 * transaction, and putting it there twice, or late, does no harm. swerve-files(5) has the format.
 */
#ifndef SWERVE_STORE_RESULTS_SAVE_H
#define SWERVE_STORE_RESULTS_SAVE_H

#include "round/replay.h"
#include "store/results/matches.h"
#include "store/results/tries.h"
#include "store/results/unfinished.h"

enum {
    OUTCOMES_MAX = 2, /* a flight in a run counts for its level and for the run */
    SAVE_TEXT_MAX = REPLAY_TEXT_MAX + 16384,
};

/* What a round has earned in one contest. */
typedef struct {
    RoundId round;
    Contest contest;
    Score score;
    bool is_ranked; /* it enters the tables, besides the player's own progress */
    int launch;     /* its number, where of equal scores the earlier launch ranks higher; or 0 */
} Outcome;

/* A zeroed Save keeps nothing. */
typedef struct {
    int64_t version; /* higher for each later save of a round */
    Timestamp time;
    int outcome_count;
    Outcome outcomes[OUTCOMES_MAX];
    Unfinished unfinished; /* none if its id is 0; its version and time are the save's */
    Contest tried;         /* that `tries` are at; none if its game is NULL */
    Tries tries;
    Match match;
    bool is_latest;     /* the replay becomes the player's latest */
    const char *replay; /* never NULL, but it may be empty */

    /* The store fills these in. */
    PlayerName name;    /* empty for one who has lost theirs, and enters no table */
    PlayerId player;    /* where it is known, so that the save follows a change of name */
    bool is_guest;      /* whose progress goes with the tables, and not at home */
    const char *shared; /* the folder of the tables, or NULL for the player's own */
    bool is_at_home;    /* a user's progress has arrived there, and only the tables are to come */
    bool is_witnessed;  /* by this process, so its replay need not be run; it is not written */
} Save;

void save_write(const Save *save, Buffer *text);

/* Reads `text`, cutting it into the pieces that `save` then points to. */
bool save_read(Save *save, char *text, Error *error);

/* Each way between a part of a save and the words after its keyword, which an export has too. Those
 * of tries stop before the contest. */
void save_write_outcome(const Outcome *outcome, Buffer *text);
void save_write_unfinished(const Unfinished *round, Buffer *text);
void save_write_tries(const Tries *tries, Buffer *text);
bool save_read_outcome(Outcome *outcome, Line *line, Error *error);
bool save_read_unfinished(Unfinished *round, Line *line, Error *error);
bool save_read_tries(Tries *tries, Line *line, Error *error);

/* Inside a transaction, makes the changes for the progress of `owner` and for the entries of
 * `player`. Either may be 0. */
void save_apply(const Save *save, Database *database, PlayerId owner, PlayerId player);

/* The same for a replay alone that is to be the latest. */
void save_latest(Database *database, PlayerId owner, const char *replay);

#endif
