/* Models of how people draw: to judge a level by, and to race against. */
#ifndef SWERVE_GAMES_ARROW_PLAYERS_PLAYERS_H
#define SWERVE_GAMES_ARROW_PLAYERS_PLAYERS_H

#include "core/random.h"
#include "core/smooth.h"
#include "games/arrow/flight/plan.h"

/* naive_player.c: a player who joins the keys and gems to the goal by the shortest way round the
 * walls.
 *
 * It finds the best order for them, and knows that a door needs its key. It heeds nothing else:
 * not what moves, nor one-way gates, portals, coasts or other arrows. A level that gives it three
 * stars has nothing to work out. */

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

/* shaky_hand.c: a hand that drags along a line, shaken by smooth noise, over the cells of an 80x24
 * terminal.
 *
 * A level is fair if such a hand nearly always clears it by following the solution. */

#define SHAKE_USUAL 1.0 /* the standard deviation on each axis, in units */

/* Holds the lines that it is to follow, in short steps. */
typedef struct ShakyHand ShakyHand;

/* `level` must outlive the hand. */
ShakyHand *shaky_hand_create(const Level *level, const Plan *plan);
void shaky_hand_destroy(ShakyHand *hand);

/* Appends to `reports` the cells of one drag along an arrow's line. */
void shaky_hand_drag(const ShakyHand *hand, int arrow, double shake, Random *random,
                     Stroke *reports);

/* Drags along every line, and returns whether the smoothed drags clear the level. */
bool shaky_hand_clears(ShakyHand *hand, double shake, Random *random);

/* Those smoothed drags, as of the last try. */
const Plan *shaky_hand_drawn(const ShakyHand *hand);

/* graded_player.c: lines as people of graded skill might draw them at first sight, for bots to race
 * with. */

/* As the `imitate` of the game's Levels. */
void graded_player_draw(const Level *level, int grade, uint64_t seed, Commands *launch);

#endif
