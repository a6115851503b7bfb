/* The date and time now, and numbers that are never the same twice. They are apart from the
 * calendar so that the rules cannot reach them, and a test can link with its own. */
#ifndef SWERVE_STORE_CALENDAR_CLOCK_H
#define SWERVE_STORE_CALENDAR_CLOCK_H

#include "store/local_time.h"

Timestamp calendar_now(void);

/* A number that differs with every call, in any process, and cannot be guessed. */
uint64_t calendar_unique(void);

static inline Day calendar_today(void)
{
    return local_day(calendar_now());
}

#endif
