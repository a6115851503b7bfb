/* The points of a sprint so far. */
#ifndef SWERVE_PLAY_SPRINT_TOTALS_H
#define SWERVE_PLAY_SPRINT_TOTALS_H

#include "play/sprint/heat.h"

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

/* Adds the points of a heat that has been run, with `ranks_all` as it was there. */
void totals_add_heat(Totals *totals, const Heat *heat, bool ranks_all);

/* The index of `racer`, or -1. */
int totals_find(const Totals *totals, const Racer *racer);

/* The place of the racer at `index`: from 1, and shared by equals. */
int totals_place(const Totals *totals, int index);

#endif
