/* The traffic game's bot. It finds the aircraft that a new route would help most, by trying
 * detours. */
#ifndef SWERVE_GAMES_TRAFFIC_BOT_H
#define SWERVE_GAMES_TRAFFIC_BOT_H

#include "games/bot.h"
#include "games/traffic/sky.h"

enum {
    DETOUR_LEGS_MAX = 4,
    STROKE_DIRECTIONS = 12,
    STROKE_LENGTHS = 3,
    STROKE_DETOURS = 1 + STROKE_DIRECTIONS * STROKE_LENGTHS,
};

/* A way to a runway: these displacements in turn, and then the approach. */
typedef struct {
    int count;
    Vector legs[DETOUR_LEGS_MAX];
} Detour;

typedef struct {
    int aircraft; /* NO_AIRCRAFT if all is best left as it is */
    Detour detour;
} Rerouting;

typedef struct {
    int wait; /* ticks until its hand is free */
} TrafficBot;

/* The detours that it tries with a mouse. The first is straight in. */
void traffic_list_strokes(Detour detours[STROKE_DETOURS]);

/* Chooses an aircraft, and one of `count` detours for it. A worse `skill` looks less far ahead. It
 * leaves alone those that a seat other than `seat` has picked. */
Rerouting traffic_choose(const Sky *sky, int seat, Skill skill, const Detour *detours, int count);

/* The one that a perfect player would choose for the aircraft at `index`. */
Detour traffic_best_detour(const Sky *sky, int index, const Detour *detours, int count);

/* The aircraft at `index`, as it would be if it were sent to land by `detour`. */
Aircraft traffic_rerouted(const Sky *sky, int index, const Detour *detour);

/* The ticks that a player of this skill takes to look over the sky and make such a choice. */
int traffic_thinking_ticks(Skill skill);

/* As in a Mode. It plays as with a mouse, which takes time to draw with. */
void traffic_bot(Bot *bot, const void *state, Commands *commands);

#endif
