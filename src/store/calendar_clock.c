#include "store/calendar_clock.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

#include "base/error.h"

Timestamp calendar_now(void)
{
    return calendar_time(time(NULL));
}

uint64_t calendar_unique(void)
{
    uint64_t number = 0;
    Error error;
    error_insist(getentropy(&number, sizeof number) == 0 || error_set_errno(&error, errno), &error);
    return number;
}
