#include "store/local_time.h"

#include <time.h>

#include "core/scalar.h"

static struct tm fields_at(Timestamp time)
{
    const time_t seconds = (time_t)time;
    struct tm fields = {0};
    localtime_r(&seconds, &fields);
    return fields;
}

/* It is within a day of the date in UTC, so the day of the week settles it. */
Day local_day(Timestamp time)
{
    const Day universal = calendar_day(time);
    const int from_monday = fields_at(time).tm_wday - 1;
    const int ahead = int_wrap(from_monday - calendar_weekday(universal) + 1, WEEK_DAYS) - 1;
    return int_clamp(universal + ahead, 0, DAY_MAX);
}

Timestamp local_day_start(Day day)
{
    struct tm midnight = {.tm_year = 70, .tm_mday = 1 + day, .tm_isdst = -1};
    return (Timestamp)mktime(&midnight);
}

int local_seconds_left(Timestamp time)
{
    return (int)(local_day_start(local_day(time) + 1) - time);
}
