/* The points of a sprint so far. */
#ifndef SWERVE_ARCADE_SPRINT_TOTALS_H
#define SWERVE_ARCADE_SPRINT_TOTALS_H

#include "arcade/sprint/heat.h"

enum {
    TOTALS_MAX = 40
};

typedef struct {
    Racer racer;
    int points;
} Total;

/* The most points first, and equals in the same order on every machine. A zeroed one is empty. */
typedef struct {
    int count;
    Total items[TOTALS_MAX];
} Totals;

/* Adds to a racer's points. A further racer is left out once it is full. */
void totals_add(Totals *totals, const Racer *racer, int points);

/* Adds the points of a heat that has been run. */
void totals_add_heat(Totals *totals, const Heat *heat);

/* The index of `racer`, or -1. */
int totals_find(const Totals *totals, const Racer *racer);

/* The place of the racer at `index`: from 1, and shared by equals. */
int totals_place(const Totals *totals, int index);

#endif
