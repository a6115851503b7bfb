/* `swerve scores`: the tables as text or JSON, with every entry checked first. */
#ifndef SWERVE_APP_SCORES_REPORT_H
#define SWERVE_APP_SCORES_REPORT_H

#include "app/complain.h"
#include "app/options.h"
#include "store/store.h"

ExitStatus run_scores(const Options *options, Store *store);

/* `swerve stats`. */
ExitStatus run_stats(const Options *options, Store *store);

#endif
