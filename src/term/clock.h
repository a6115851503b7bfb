/* The monotonic clock, and sums on its times. */
#ifndef SWERVE_TERM_CLOCK_H
#define SWERVE_TERM_CLOCK_H

#include <time.h>

#include "base/microseconds.h"

Microseconds clock_now(void);

static inline Microseconds clock_earlier(Microseconds a, Microseconds b)
{
    return a < b ? a : b;
}

static inline Microseconds clock_later(Microseconds a, Microseconds b)
{
    return a > b ? a : b;
}

/* The first of `rate` beats a second that falls after `time`. Ticks and frames keep to these, so
 * they stay in step with each other, and waking a little late does not lower their rate. */
static inline Microseconds clock_next_beat(Microseconds time, int rate)
{
    const int64_t beat = time * rate / ONE_SECOND + 1;
    return (beat * ONE_SECOND + rate - 1) / rate;
}

static inline struct timespec clock_timespec(Microseconds duration)
{
    return (struct timespec){.tv_sec = (time_t)(duration / ONE_SECOND),
                             .tv_nsec = (long)(duration % ONE_SECOND * 1000)};
}

#endif
