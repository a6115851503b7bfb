/* Time, as the terminal layer counts it. */
#ifndef SWERVE_TERM_CLOCK_H
#define SWERVE_TERM_CLOCK_H

#include <stdint.h>
#include <time.h>

/* A time on the monotonic clock, or a duration. */
typedef int64_t Microseconds;

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)
#define TERMINAL_NEVER INT64_MAX

Microseconds terminal_now(void);

static inline Microseconds clock_earlier(Microseconds a, Microseconds b)
{
    return a < b ? a : b;
}

static inline Microseconds clock_later(Microseconds a, Microseconds b)
{
    return a > b ? a : b;
}

static inline struct timespec clock_timespec(Microseconds duration)
{
    return (struct timespec){.tv_sec = (time_t)(duration / SECOND),
                             .tv_nsec = (long)(duration % SECOND * 1000)};
}

#endif
