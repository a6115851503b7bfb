/* Where one flight was longer than another on the same level. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_LOSSES_H
#define SWERVE_GAMES_ARROW_FLIGHT_LOSSES_H

#include "games/arrow/flight/forecast.h"

enum {
    LOSSES_MAX = 2
};

/* A stretch between two places where the flights are together. Distances are in units flown. */
typedef struct {
    int arrow;
    double from;
    double to;
    double rival_from;
    double rival_to;
} Loss;

/* How much further than the rival the arrow flew there. */
double loss_length(const Loss *loss);

/* Finds the stretches that lost most for their length, the worst first, and returns how many. None
 * overlaps another or loses less than a unit. Both forecasts must have no horizon. */
int losses_find(const Level *level, const Forecast *own, const Forecast *rival,
                Loss losses[LOSSES_MAX]);

#endif
