/* The commands that print to standard output and need no terminal. */
#ifndef SWERVE_APP_REPORTS_H
#define SWERVE_APP_REPORTS_H

#include "app/complain.h"
#include "app/options.h"
#include "store/store.h"

ExitStatus run_levels(const Options *options, Store *store);
ExitStatus run_print(const Options *options, Store *store);
ExitStatus run_check(const Options *options, Store *store);
ExitStatus run_pack(const Options *options, Store *store);
ExitStatus run_verify(const Options *options);
ExitStatus run_challenge(const Options *options);
ExitStatus run_who(const Options *options);

#endif
