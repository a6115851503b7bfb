/* A game's bot playing a round, for a viewer to show. Nothing is saved. */
#ifndef SWERVE_PLAY_DEMO_H
#define SWERVE_PLAY_DEMO_H

#include "games/bot.h"
#include "play/course.h"
#include "play/search.h"
#include "play/services.h"
#include "round/runner.h"

/* Start from the first two, with the rest zeroed. */
typedef struct {
    Services *services;
    Course course; /* whose level is ready */
    Runner runner;
    Bot *bot;
    Search opening; /* of a planned round */
    int wait;       /* ticks until the round starts, or until the next one */
    bool is_stuck;  /* the bot found no way to start, or may not show one */
    Commands commands;
} Demo;

/* Begins a round, in place of any other. */
void demo_begin(Demo *demo);

/* Lets a tick pass, and replaces `effects`. Returns false once it is time for the next round. */
bool demo_tick(Demo *demo, Effects *effects);

/* Moves the course on to its next level, or round a pack to its first. Returns whether it has one.
 */
bool demo_advance(Demo *demo);

void demo_release(Demo *demo);

#endif
