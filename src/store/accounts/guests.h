/* The kiosk's folder of guests, each with a folder of their own: finding one, knowing when its
 * guest was last here, and keeping their number and size within bounds. */
#ifndef SWERVE_STORE_ACCOUNTS_GUESTS_H
#define SWERVE_STORE_ACCOUNTS_GUESTS_H

#include "base/calendar.h"
#include "store/notices.h"
#include "store/player_name.h"

/* Release `folder` with free(). */
typedef struct {
    char *folder; /* where the guest's files are, or would go */
    bool exists;
    int others; /* the number of guests, counted only if this one is new */
} GuestSearch;

/* A zeroed GuestVisit is over. */
typedef struct {
    bool is_open;
    int descriptor;
    Timestamp previous; /* when the visit before began; 0 if that is not known */
} GuestVisit;

/* Finds the folder spelt as `name` is, or else one whose name is the same player's. */
GuestSearch guests_find(const char *guests, const PlayerName *name);

/* Notes that the player whose files are in `folder` is here, and is not to be forgotten. */
bool guest_visit_begin(GuestVisit *visit, const char *folder, Error *error);
void guest_visit_end(GuestVisit *visit);

/* Removes the folders, and frees the names in `shared`, of guests who are not here and have not
 * been for `days`. A banned name keeps its keys, so that they stay banned. Returns how many. */
int guests_forget(const char *guests, const char *shared, int days, Notices *notices);

/* Removes a guest's replays and unfinished rounds until they fit in `megabytes`: those of past
 * dailies first, and then the oldest. Results are never removed. */
void guest_trim(const char *folder, int megabytes);

#endif
