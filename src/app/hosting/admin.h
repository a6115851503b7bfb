/* `swerve admin`: the host's tasks in a shared folder. */
#ifndef SWERVE_APP_HOSTING_ADMIN_H
#define SWERVE_APP_HOSTING_ADMIN_H

#include "app/complain.h"
#include "app/options.h"
#include "store/store.h"

/* Checks the call, and gives the options the arcade that it is for. They keep none if the guests
 * may be in this user's own database, as those of a kiosk with no --scores-dir are. */
ExitStatus admin_prepare(Options *options);

ExitStatus run_admin(const Options *options, Store *store);

#endif
