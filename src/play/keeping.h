/* What is kept of a round at each moment of its life, and taking up one that was left. A slip onto
 * the wrong key, or a link that drops, must cost neither the round nor its score. */
#ifndef SWERVE_PLAY_KEEPING_H
#define SWERVE_PLAY_KEEPING_H

#include "play/course.h"
#include "play/services.h"

typedef enum {
    OCCASION_RUNNING, /* in case the game is killed */
    OCCASION_PAUSED,  /* so that another game may continue it */
    OCCASION_RESUMED, /* and then may not */
    OCCASION_LEFT,
    OCCASION_ENDED,   /* or given up */
    OCCASION_BETWEEN, /* two tries, where the lives or the tries have changed */
} Occasion;

/* How a round stands, besides what its course says. */
typedef struct {
    const Record *record;
    const char *replay; /* of that record; empty if it has nothing to show */
    bool is_cleared;    /* the level, in this try or an earlier one */
    Tries tries;        /* with this one */
    int number;         /* of this one among them, or 0 */
} Progress;

/* Whether a round that is running would be kept, to be continued. */
bool keeping_is_worthwhile(const Course *course, Progress progress);

/* Saves what that occasion calls for. Returns the round whose result is the one to rank, or 0. */
RoundId keeping_save(Store *store, Course *course, Progress progress, Occasion occasion);

/* Saves a change to the tries alone. */
void keeping_note_tries(Store *store, const Course *course, Tries tries);

/* Closes a round that was claimed, and has proved to be damaged. Its score so far stays. */
void keeping_abandon(Store *store, Course *course);

/* Whether another game has continued the round or the run. */
bool keeping_is_taken(Store *store, const Course *course);

/* Takes an unfinished round from whoever had it, and gives its course. `near` is a pack that its
 * level may be in, or NULL. If it cannot, it says why in a notice. */
bool keeping_claim(Services *services, const Unfinished *round, const Pack *near, Course *course);

/* Tells an unfinished round from the others, as in "expert, score 12, 1:05". */
Title keeping_describe(const Unfinished *round);

/* The id of a run's result on a level that came from a continued flight, and so perhaps from an
 * earlier generator than the result names. `seed` is the run's, and `version` the result's. */
RoundId keeping_continued_flight(uint64_t seed, int64_t version);

#endif
