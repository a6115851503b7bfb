/* Days and weeks, and their names. store/local_time.h says which day it is for the player. */
#ifndef SWERVE_BASE_CALENDAR_H
#define SWERVE_BASE_CALENDAR_H

#include <stdint.h>

/* Seconds, and days, since 1970 began. Neither is negative. */
typedef int64_t Timestamp;
typedef int Day;

#define TIMESTAMP_MAX INT64_C(253402300799) /* the end of the year 9999 */

enum {
    DAY_SECONDS = 24 * 60 * 60,
    WEEK_DAYS = 7,
    DAY_MAX = TIMESTAMP_MAX / DAY_SECONDS,
};

typedef struct {
    char text[16];
} DateName;

/* Seconds from a clock, a file or a row, or 0 if they are out of range. */
Timestamp calendar_time(int64_t seconds);

/* The date in UTC. */
Day calendar_day(Timestamp time);

/* A number that the days from one Monday to the next Sunday share. */
int calendar_week(Day day);

/* From 0 for Monday. */
int calendar_weekday(Day day);

/* The first day of its month. */
Day calendar_month_start(Day day);

/* As in "March 2026". */
DateName calendar_month_name(Day day);

/* As in "2026-03-31". */
DateName calendar_date(Day day);

/* The day that has such a name, or 0. */
Day calendar_find_date(const char *name);

#endif
