/* The table of goals, printed a row at a time, and the statistics that go into it. */
#ifndef SWERVE_BENCH_SSH_TABLE_H
#define SWERVE_BENCH_SSH_TABLE_H

#include <stddef.h>

#include "base/error.h"

typedef struct {
    int met;
    int missed;
} Table;

typedef enum {
    GOAL_NONE, /* the figure is only reported */
    GOAL_AT_MOST,
    GOAL_AT_LEAST,
    GOAL_UNDER,
} Comparison;

typedef struct {
    Comparison comparison;
    double limit;
} TableGoal;

#define REPORTED ((TableGoal){GOAL_NONE, 0})
#define AT_MOST(limit) ((TableGoal){GOAL_AT_MOST, (limit)})
#define AT_LEAST(limit) ((TableGoal){GOAL_AT_LEAST, (limit)})
#define UNDER(limit) ((TableGoal){GOAL_UNDER, (limit)})

void table_heading(const char *format, ...) PRINTF_LIKE(1, 2);

/* `format` and what follows say what was measured. */
void table_row(Table *table, TableGoal goal, double measured, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The least of `count` values that `percent` of them do not exceed. It sorts them. */
double percentile(double *values, size_t count, size_t percent);

#endif
