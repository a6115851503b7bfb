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

int local_seconds_left(Timestamp time)
{
    const struct tm today = fields_at(time);
    struct tm midnight = {.tm_year = today.tm_year,
                          .tm_mon = today.tm_mon,
                          .tm_mday = today.tm_mday + 1,
                          .tm_isdst = -1};
    return (int)(mktime(&midnight) - (time_t)time);
}
