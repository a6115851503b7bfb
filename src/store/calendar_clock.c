/* The two functions of calendar.h that read the clock. They are apart so that a test can link with
 * its own. */
#include <time.h>
#include <unistd.h>

#include "base/calendar.h"
#include "base/hash.h"

Timestamp calendar_now(void)
{
    const Timestamp now = time(NULL);
    return now > 0 ? now : 0;
}

uint64_t calendar_unique(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_integer(hash_integer(hash_integer(HASH_START, now.tv_sec), now.tv_nsec), getpid());
}
