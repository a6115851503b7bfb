/* `swerve admin`: the host's tasks in a shared folder. Each is safe while people play. */
#ifndef SWERVE_APP_ADMIN_H
#define SWERVE_APP_ADMIN_H

#include "app/complain.h"
#include "app/options.h"
#include "store/store.h"

ExitStatus run_admin(const Options *options, Store *store);

#endif
