/* The commands that carry a player's progress to another machine. */
#ifndef SWERVE_APP_TRANSFER_H
#define SWERVE_APP_TRANSFER_H

#include "app/complain.h"
#include "app/options.h"
#include "store/store.h"

ExitStatus run_export(const Options *options, Store *store);
ExitStatus run_import(const Options *options, Store *store);

#endif
