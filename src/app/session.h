/* The commands that take over the terminal: from the first screen to the last message. */
#ifndef SWERVE_APP_SESSION_H
#define SWERVE_APP_SESSION_H

#include "app/complain.h"
#include "app/options.h"
#include "store/store.h"

/* If a signal ended the session, its number is left in `signal_number`. */
ExitStatus session_run(const Options *options, Store *store, int *signal_number);

#endif
