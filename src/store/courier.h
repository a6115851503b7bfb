/* Takes each save in the outbox to the databases that it belongs in. One of the machine's users has
 * their progress at home and their entries in the shared tables; a guest has both in the tables. */
#ifndef SWERVE_STORE_COURIER_H
#define SWERVE_STORE_COURIER_H

#include "store/results/outbox.h"

typedef struct {
    Outbox outbox;
    Database *home;
    Database *tables;    /* the same as `home`, without a shared folder */
    char *scores_folder; /* absolute; NULL without one */
} Courier;

/* Each delivers what it can. The first stops at a failure, as the rest would most likely fail too.
 * A failure becomes a notice; but a lock is usually gone in a moment, and is told of only if this
 * `is_retry`. */
void courier_deliver(Courier *courier, bool is_retry);
void courier_deliver_all(Courier *courier, bool is_retry);

/* Leaves notices of the results that have not arrived, and of what will become of them. */
void courier_report(const Courier *courier);

#endif
