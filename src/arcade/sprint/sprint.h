/* One player's way through a sprint, from stage to stage. A screen shows it, and passes it input.
 */
#ifndef SWERVE_ARCADE_SPRINT_SPRINT_H
#define SWERVE_ARCADE_SPRINT_SPRINT_H

#include "arcade/sprint/party.h"
#include "base/job.h"
#include "round/round.h"
#include "store/store.h"

enum {
    SPRINT_POINTER_TICKS = 20 * TICKS_PER_SECOND, /* to draw in */
    SPRINT_KEYBOARD_TICKS = 30 * TICKS_PER_SECOND,
    SPRINT_URGENT_SECONDS = 5,
    SPRINT_TABLE_TICKS = 5 * TICKS_PER_SECOND,
};

typedef enum {
    SPRINT_MAKING, /* the level */
    SPRINT_DRAWING,
    SPRINT_WAITING, /* for the others' lines */
    SPRINT_READY,   /* the level is closed, and about to fly */
    SPRINT_FLYING,
    SPRINT_TABLE,
    SPRINT_PODIUM,
} SprintStage;

typedef struct {
    Store *store;
    const Game *game;
    Party *party;
    Job *making; /* this level; or, once that is there, the next */
    Heat heat;
    int stored_count;
    Seat stored[HEAT_LINES_MIN];

    SprintStage stage;
    Tick age; /* of the stage */
    bool is_paused;
    bool uses_keys; /* to draw with, on this level */

    Round *round; /* the level as it is drawn on, and then with the player's line */
    void *controls;
    Commands commands;

    /* What has happened since a screen last took them. */
    Effects effects;
    CueSet cues;
} Sprint;

/* Starts a zeroed Sprint, as party_open does. */
void sprint_open(Sprint *sprint, Store *store, Presence *presence, const Game *game, uint64_t seed,
                 bool takes_any);
void sprint_close(Sprint *sprint);

void sprint_tick(Sprint *sprint);

/* Hands the game input while the player draws. Steering by keys earns more time. */
void sprint_forward(Sprint *sprint, const Input *input);

/* Only one who is alone can stop the clock; for anyone else this does nothing. */
void sprint_pause(Sprint *sprint);
void sprint_resume(Sprint *sprint);

/* Goes on from the table. */
void sprint_leave_table(Sprint *sprint);

/* Rounded up; 0 in a stage that has no clock. */
int sprint_seconds_left(const Sprint *sprint);

/* The flight that the picture follows: the player's if there is one, and otherwise the longest. */
const Entrant *sprint_shown(const Sprint *sprint);

#endif
