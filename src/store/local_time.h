/* Dates by this machine's time zone, so that a new day's rounds come at the player's midnight. */
#ifndef SWERVE_STORE_LOCAL_TIME_H
#define SWERVE_STORE_LOCAL_TIME_H

#include "base/calendar.h"

/* The date here at `time`. */
Day local_day(Timestamp time);

/* The time at which a day begins here. */
Timestamp local_day_start(Day day);

/* From `time` until the next day begins here. */
int local_seconds_left(Timestamp time);

#endif
