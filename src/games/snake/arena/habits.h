/* How a serpent that no person steers decides. The rivals' habits are part of the rules. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_HABITS_H
#define SWERVE_GAMES_SNAKE_ARENA_HABITS_H

#include "games/snake/arena/arena.h"

/* In units and ticks. */
typedef struct {
    const char *name;  /* each begins with a different letter */
    double lapse;      /* the chance that a decision overlooks the other serpents */
    double berth;      /* the gap that it likes to keep */
    double greed;      /* how many cherries each point of a plum is worth to it */
    double hunt_range; /* it tries to cut off a head that is this near */
    double flee_range; /* it runs from a longer serpent's head that is this near */
    int glance_ticks;  /* from one decision to the next */
    bool bears_grudge; /* it hunts only the player */
    bool bursts;
} Habit;

/* By serpent. The player's is that of the game's bot. */
extern const Habit HABITS[ARENA_SERPENTS];

/* That of a serpent in either kind of round. */
const Habit *habit_of(const Arena *arena, int index);

typedef struct {
    double heading;
    bool bursts;
} Intent;

/* What serpent `index` will do, if it is as `self` when it acts. In a lapse it minds only the
 * fence. */
Intent habit_decide(const Arena *arena, int index, const Serpent *self, bool is_lapse);

#endif
