/* One player's way through sprints in a room, from stage to stage. A screen shows it, and passes it
 * input. */
#ifndef SWERVE_PLAY_SPRINT_SPRINT_H
#define SWERVE_PLAY_SPRINT_SPRINT_H

#include "base/job.h"
#include "games/pack_file.h"
#include "play/sprint/totals.h"
#include "play/together/rooms.h"
#include "round/round.h"

enum {
    SPRINT_POINTER_TICKS = 20 * TICKS_PER_SECOND, /* to draw in; on a pack's level, twice as many */
    SPRINT_KEYBOARD_TICKS = 30 * TICKS_PER_SECOND,
    SPRINT_URGENT_SECONDS = 5,
    SPRINT_TABLE_TICKS = 5 * TICKS_PER_SECOND,
};

typedef enum {
    SPRINT_GATHERING,
    SPRINT_PODIUM, /* the same, with the last sprint to show */
    SPRINT_MAKING, /* the level */
    SPRINT_DRAWING,
    SPRINT_WAITING, /* for the others' lines */
    SPRINT_FLYING,
    SPRINT_TABLE,
    SPRINT_CLOSED, /* a notice says why */
} SprintStage;

typedef struct {
    Services *services;
    const Game *game;
    Room room;
    PackFile *pack; /* of its levels; NULL if they are generated */
    Schedule schedule;
    int level;   /* that is in hand, from 1 */
    Job *making; /* that level; or, once it is there, the next */
    Heat heat;
    Totals totals;
    bool has_rivals; /* two people have flown together, so stand-ins no longer rank */
    Racer self;      /* as the player last flew */
    Title standing;  /* in the table of wins, after the last level */
    uint64_t seed;   /* of the sprint that the totals are of */

    SprintStage stage;
    Tick age; /* of the stage */
    bool is_paused;
    bool uses_keys; /* to draw with, on this level */

    Round *round; /* the level as it is drawn on, and then with the player's line */
    void *controls;
    Commands commands;
    Effects effects; /* since a screen last took them */
} Sprint;

/* The plan of a sprint: on any seed for 0, or on some of the levels of `pack` unless that is NULL.
 * Release its pack with buffer_release. */
RoomPlan sprint_plan(const Game *game, uint64_t seed, const Pack *pack);

/* Starts a zeroed Sprint in `room`, which it takes over. */
void sprint_open(Sprint *sprint, Services *services, const Room *room);
void sprint_close(Sprint *sprint);

void sprint_tick(Sprint *sprint);

/* Hands the game input while the player draws. Steering by keys earns more time. */
void sprint_forward(Sprint *sprint, const Input *input);

/* Only one who is alone can stop the clock; for anyone else this does nothing. */
void sprint_pause(Sprint *sprint);
void sprint_resume(Sprint *sprint);

/* Goes on from the table, with everyone. */
void sprint_leave_table(Sprint *sprint);

/* The level in hand, as the room has it. */
const SprintLeg *sprint_leg(const Sprint *sprint);

/* Rounded up; 0 in a stage that has no clock. */
int sprint_seconds_left(const Sprint *sprint);

/* Those whose lines have yet to come. Returns how many, and the name of one in `name`. */
int sprint_awaited(const Sprint *sprint, const char **name);

/* The flight that the picture follows: the player's if there is one, or else any. NULL until the
 * heat has been run, and if nobody flies. */
const Entrant *sprint_shown(const Sprint *sprint);

#endif
