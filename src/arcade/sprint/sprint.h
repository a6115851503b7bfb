/* The sprint screen's state, and its parts. sprint_screen.c takes the player's input. */
#ifndef SWERVE_ARCADE_SPRINT_SPRINT_H
#define SWERVE_ARCADE_SPRINT_SPRINT_H

#include "arcade/sprint/party.h"
#include "base/job.h"
#include "ui/screen.h"
#include "ui/widgets/plane_layout.h"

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
    Screen screen;
    Services *services;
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
    PlaneLayout layout;
    Particles particles;
} Sprint;

/* sprint_stages.c */

void sprint_tick(Sprint *sprint);

/* Hands the game an event while the player draws. */
void sprint_forward(Sprint *sprint, const Event *event);

/* Goes on from the table. */
void sprint_leave_table(Sprint *sprint);

/* Releases what belongs to the level. */
void sprint_release_level(Sprint *sprint);

/* Rounded up; 0 in a stage that has no clock. */
int sprint_seconds_left(const Sprint *sprint);

/* The flight that the picture follows: the player's if there is one, and otherwise the longest. */
const Entrant *sprint_shown(const Sprint *sprint);

/* sprint_view.c and sprint_results.c */

void sprint_draw(Screen *screen, Frame *frame);
void sprint_draw_table(const Sprint *sprint, Frame *frame);
void sprint_draw_podium(const Sprint *sprint, Frame *frame);

#endif
