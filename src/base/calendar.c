#include "base/calendar.h"

#include <string.h>
#include <time.h>

enum {
    FIRST_WEEKDAY = 3 /* 1970 began on a Thursday, three days after a Monday */
};

Timestamp calendar_time(int64_t seconds)
{
    return seconds >= 0 && seconds <= TIMESTAMP_MAX ? seconds : 0;
}

Day calendar_day(Timestamp time)
{
    return (Day)(time / DAY_SECONDS);
}

int calendar_week(Day day)
{
    return (day + FIRST_WEEKDAY) / WEEK_DAYS;
}

int calendar_weekday(Day day)
{
    return (day + FIRST_WEEKDAY) % WEEK_DAYS;
}

static struct tm fields_of(Day day)
{
    const time_t start = (time_t)((Timestamp)day * DAY_SECONDS);
    struct tm fields = {.tm_mday = 1};
    gmtime_r(&start, &fields);
    return fields;
}

Day calendar_month_start(Day day)
{
    return day - (fields_of(day).tm_mday - 1);
}

DateName calendar_month_name(Day day)
{
    const struct tm fields = fields_of(day);
    DateName name = {{0}};
    strftime(name.text, sizeof name.text, "%B %Y", &fields);
    return name;
}

DateName calendar_date(Day day)
{
    const struct tm fields = fields_of(day);
    DateName name = {{0}};
    strftime(name.text, sizeof name.text, "%Y-%m-%d", &fields);
    return name;
}

/* The names sort as the days do. */
Day calendar_find_date(const char *name)
{
    Day low = 0;
    for (Day high = DAY_MAX; low < high;) {
        const Day middle = low + (high - low) / 2;
        if (strcmp(calendar_date(middle).text, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return strcmp(calendar_date(low).text, name) == 0 ? low : 0;
}
