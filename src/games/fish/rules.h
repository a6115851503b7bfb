/* How a round of the fish game begins, and how a tick changes it. */
#ifndef SWERVE_GAMES_FISH_RULES_H
#define SWERVE_GAMES_FISH_RULES_H

#include "games/fish/pond.h"

enum {
    FISH_SEEK_STEPS = 10 /* to a plane unit, in a command */
};

/* Each starts a round, and holds until the next. */
typedef enum {
    FISH_REST,
    FISH_SEEK, /* the point (x, y) of the plane */
    FISH_HOLD, /* the direction (x, y) */
} FishCommand;

/* The command to swim to a point of the plane. */
Command fish_seek(Vector point);

/* As in a Mode. */
bool fish_create(void *state, const Setup *setup, Error *error);
void fish_step(void *state, const Command *commands, size_t count, Effects *effects);

/* Pickups are bubbles that rise through the pond, one at a time. This sets the wait for the next,
 * taking away any that there is. */
void pickups_schedule(Pond *pond);

/* Runs their part of a tick: powers wear off, and the bubble appears, rises, or is caught. */
void pickups_step(Pond *pond, Effects *effects);

#endif
