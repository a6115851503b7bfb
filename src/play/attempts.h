/* What lasts from one try at a level, or one round of a contest, to the next; and what the tries
 * have earned, or are about to cost. */
#ifndef SWERVE_PLAY_ATTEMPTS_H
#define SWERVE_PLAY_ATTEMPTS_H

#include "play/ladder.h"
#include "play/search.h"
#include "play/services.h"

typedef struct {
    void *controls;
    bool is_test;      /* of a level in the editor, for which nothing is stored */
    Score best;        /* the player's, before the round in hand */
    Ladder ladder;     /* that the contest counts towards, as it stood then */
    int medal;         /* as in LevelFacts, but a generated level has one too */
    Tries tries;       /* as of the latest to begin or end */
    int earlier_tries; /* before the level was opened this time */
    bool is_cleared;
    Search hint;
    bool has_peeked; /* at the hint */
} Attempts;

void attempts_release(Attempts *attempts);

/* Whether a launch that fails, or a hint, would cost a life now. */
bool attempts_risk_life(const Attempts *attempts, const Course *course);

/* Reads the tries afresh, as another game may have added to them. */
void attempts_refresh(Attempts *attempts, Store *store, const Course *course);

/* Tells the controls how the player stands, before the round of `record`. */
void attempts_brief(Attempts *attempts, const Services *services, const Course *course,
                    const Record *record);

/* Adds to the tries what launch `number` has come to, so far. */
void attempts_note_flight(Attempts *attempts, const Services *services, const Course *course,
                          const Record *record, int number);

#endif
