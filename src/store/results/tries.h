/* How far a player has gone with a daily or a level, besides their results there. Every figure only
 * ever rises, so two accounts of it can be merged in any order. */
#ifndef SWERVE_STORE_RESULTS_TRIES_H
#define SWERVE_STORE_RESULTS_TRIES_H

#include "store/results/result.h"

enum {
    DAILY_LAUNCHES = 6 /* that count, in a game that is planned */
};

/* How one launch went. The values are stored, and the first must be the lowest. */
typedef enum {
    ENDING_NOTHING = '0', /* it fell short, was called off, or is still in the air */
    ENDING_ONE_STAR,
    ENDING_TWO_STARS,
    ENDING_THREE_STARS,
    ENDING_MEDAL,
    ENDING_CRASH,
} Ending;

typedef struct {
    int count;
    int longest;      /* in ticks */
    bool is_hinted;   /* a hint was taken; or at a daily, the other launches were given up */
    bool is_foreseen; /* it was shown with the full forecast before it was cleared */
    bool is_ace;      /* the first launch won three stars, unaided */
    char story[DAILY_LAUNCHES + 1]; /* the Ending of each of the first launches */
} Tries;

/* The id under which tries are counted: that of the contest at any speed, with any forecast. */
Hash tries_id(const Contest *contest);

/* Whether its story has a clear, at whatever speed. */
bool tries_have_clear(const Tries *tries);

void tries_merge(Tries *tries, const Tries *other);

/* Makes `text`, which may come from anywhere, the story as far as it makes sense. */
void tries_set_story(Tries *tries, Span text);

/* The columns that tries_from_row expects. The first is the id. */
#define SELECT_TRIES \
    "SELECT contest, count, longest, is_hinted, is_foreseen, is_ace, story FROM tries "
Tries tries_from_row(const SqlQuery *query);

Tries tries_find(Database *database, PlayerId owner, Hash id);

/* Inside a transaction, merges them into what is stored. */
void tries_store(Database *database, PlayerId owner, Hash id, Tries tries);

#endif
