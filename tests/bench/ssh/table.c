#include "bench/ssh/table.h"

#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WHAT_WIDTH = 50
};

typedef struct {
    char text[32];
} Figure;

static Figure figure(const char *prefix, double value)
{
    const int fraction = fabs(value) < 10 ? 2 : 1;
    Figure figure;
    snprintf(figure.text, sizeof figure.text, "%s%.*f", prefix,
             value == round(value) || fabs(value) >= 100 ? 0 : fraction, value);
    return figure;
}

void table_heading(const char *format, ...)
{
    char heading[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(heading, sizeof heading, format, arguments);
    va_end(arguments);
    printf("\n%-*s %9s %9s\n", WHAT_WIDTH + 2, heading, "goal", "measured");
}

static bool meets(TableGoal goal, double measured)
{
    if (goal.comparison == GOAL_AT_LEAST) {
        return measured >= goal.limit;
    }
    return goal.comparison == GOAL_UNDER ? measured < goal.limit : measured <= goal.limit;
}

void table_row(Table *table, TableGoal goal, double measured, const char *format, ...)
{
    static const char *const SIGNS[] = {"", "<= ", ">= ", "< "};
    char what[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);

    if (goal.comparison == GOAL_NONE) {
        printf("  %-*s %9s %9s\n", WHAT_WIDTH, what, "", figure("", measured).text);
        return;
    }
    const bool is_met = meets(goal, measured);
    printf("  %-*s %9s %9s  %s\n", WHAT_WIDTH, what,
           figure(SIGNS[goal.comparison], goal.limit).text, figure("", measured).text,
           is_met ? "met" : "MISSED");
    table->met += is_met;
    table->missed += !is_met;
}

static int compare(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double percentile(double *values, size_t count, size_t percent)
{
    if (count == 0) {
        return NAN; /* which meets no goal */
    }
    qsort(values, count, sizeof *values, compare);
    return values[(count * percent + 99) / 100 - 1];
}
