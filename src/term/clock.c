#include "term/clock.h"

Microseconds clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * ONE_SECOND + now.tv_nsec / 1000;
}
