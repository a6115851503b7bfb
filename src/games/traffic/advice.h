/* What to tell a new player to do next. It looks ahead as the bot does. */
#ifndef SWERVE_GAMES_TRAFFIC_ADVICE_H
#define SWERVE_GAMES_TRAFFIC_ADVICE_H

#include "games/traffic/controls.h"

typedef struct {
    int aircraft;    /* NO_AIRCRAFT if there is nothing to do */
    Aircraft routed; /* that aircraft, with the route to draw for it */
    Action key;      /* the next to press for that route: Tab, a direction or Enter */
} TrafficAdvice;

/* Whether the player is still being taught: alone in the first wave, until one of each kind is
 * down. */
bool advice_is_wanted(const Sky *sky);

TrafficAdvice advice_choose(const Sky *sky, const TrafficControls *controls);

#endif
