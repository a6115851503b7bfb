/* Measures whether a level with a stored solution is fair and is worth playing. */
#ifndef SWERVE_SUPPORT_AUDIT_H
#define SWERVE_SUPPORT_AUDIT_H

#include "games/arrow/level/level.h"
#include "games/game.h"

/* What a built-in level is held to. */
enum {
    AUDIT_TRIES = 100,
    AUDIT_CLEARS_MIN = 90,
    AUDIT_PINS_MAX = 16,
    AUDIT_GAP_MIN = 8, /* units */
};

typedef struct {
    int clears;
    int perfect; /* with three stars */
} Tries;

/* How the stored solution flies. */
Status audit_solution(const Level *level);

/* How AUDIT_TRIES seeded drags fare. Each follows the stored solution, shaken by
 * smooth noise with a standard deviation of one unit on each axis, and goes through the game's own
 * controls as the cells of an 80x24 terminal. */
Tries audit_shaken(const Level *level);
int audit_shaken_clears(const Level *level);

/* A number of pins, over all arrows and counting the pen's last place, with which keys alone were
 * seen to clear the level; or 0 if no more than AUDIT_PINS_MAX were found to. */
int audit_pins(const Level *level);

/* Whether an arrow fits anywhere between two fixed walls, or one and the plane's edge, that are
 * less than AUDIT_GAP_MIN apart. If so, `place` is where. */
bool audit_finds_narrow_gap(const Level *level, Vector *place);

/* How straight lines to the goals fly. */
Status audit_straight(const Level *level);

/* How the shortest paths round the fixed walls fly; PHASE_LOST if there are none. */
Status audit_shortest(const Level *level);

#endif
