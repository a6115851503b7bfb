/* A player who joins the keys and gems to the goal by the shortest way round the walls.
 *
 * It finds the best order for them, and knows that a door needs its key. It heeds nothing else:
 * not what moves, nor one-way gates, portals, coasts or other arrows. A level that gives it three
 * stars has nothing to work out. */
#ifndef SWERVE_GAMES_ARROW_PLAYERS_NAIVE_PLAYER_H
#define SWERVE_GAMES_ARROW_PLAYERS_NAIVE_PLAYER_H

#include "games/arrow/flight/plan.h"

enum {
    NAIVE_PICKUPS_MAX = 14 /* it overlooks any further keys and gems */
};

/* How near to the walls it draws. */
typedef enum {
    NAIVE_TIGHT,
    NAIVE_ROOMY,
    NAIVE_STYLES,
} NaiveStyle;

/* Makes `plan` its line, which is not flown. Returns false, leaving each path as only its start,
 * if walls shut off something that it wants. */
bool naive_player_draw(const Level *level, NaiveStyle style, Plan *plan);

/* How its line flies in the style that earns most stars. */
Status naive_player_try(const Level *level);

#endif
