/* Keeps the `places` table, from which every ranking is read: for each contest and period, each
 * player's best results. All of this is done inside a transaction. */
#ifndef SWERVE_STORE_RESULTS_PLACES_H
#define SWERVE_STORE_RESULTS_PLACES_H

#include "store/results/result.h"

enum {
    TOP_COUNT = 10
};

typedef enum {
    PERIOD_WHOLE, /* all time; or for a daily, its day */
    PERIOD_WEEK,  /* since Monday */
} Period;

/* The values are stored, and are written out in the SQL so that it can use partial indexes. */
typedef enum {
    LISTING_FAILED = -1, /* it is shown, but takes no rank */
    LISTING_SPARE = 0,   /* it comes after a better one by the same player */
    LISTING_BEST = 1,
} Listing;

/* Adds up a player's best flights on the levels in ?1, as the worth of a score whose points are the
 * stars and whose stars are the levels cleared. */
#define SELECT_STANDINGS                                                                       \
    "SELECT p.player, max(p.result) AS result, sum((r.stars << 40) + (1 << 32) - r.length) AS" \
    " worth, max(p.time) AS time, 0 AS launch FROM places p JOIN results r ON r.id = p.result" \
    " WHERE p.contest IN (SELECT value FROM json_each(?1)) AND p.period = 0 AND +p.listing = 1 "

/* What the `period` column holds for a table at `time`: 0 for all time, the day of a daily, or the
 * number of the week with a minus sign. */
int places_period(const Contest *contest, Period period, Timestamp time);

/* Enters a result that has a player in each table that it counts for. */
void places_add(Database *database, const Result *result);

/* Works out all of a player's places afresh, after a result of theirs has gone or got worse. */
void places_rebuild(Database *database, PlayerId player);

/* Whether the standings in `pack` are kept here. Those in a built-in pack are, from the first
 * result that is added after a release has changed it. */
bool places_has_standings(Database *database, const Contest *contest, const Pack *pack);

#endif
