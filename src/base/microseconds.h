/* Time, for the layers that keep it or are told it. */
#ifndef SWERVE_BASE_MICROSECONDS_H
#define SWERVE_BASE_MICROSECONDS_H

#include <stdint.h>

/* A time on the monotonic clock, or a duration. */
typedef int64_t Microseconds;

#define ONE_MILLISECOND INT64_C(1000)
#define ONE_SECOND INT64_C(1000000)
#define TIME_NEVER INT64_MAX

#endif
