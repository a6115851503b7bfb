/* Following other people's rounds as they are played, for a viewer to show. */
#ifndef SWERVE_PLAY_WATCH_H
#define SWERVE_PLAY_WATCH_H

#include "arcade/live_round.h"
#include "play/course.h"
#include "play/services.h"

/* Whether a round would give away today's level. */
typedef enum {
    SPOILER_UNKNOWN,
    SPOILER_PENDING, /* until today's level has been generated, to compare with */
    SPOILER_NO,
    SPOILER_YES,
} Spoiler;

/* Start from the first two, with the rest zeroed. */
typedef struct {
    Services *services;
    PlayerName wanted; /* who is waited for; empty for whoever plays */
    LiveRound round;   /* zeroed while there is nobody to watch */
    int rounds_begun;  /* so that a screen can tell when there is a new one */
    Spoiler spoiler;
    Course daily;   /* zeroed until it is needed */
    bool is_chosen; /* the round's player, so that one who only looks around is not passed over */
    Hash announced; /* whom the others have been told that this player is watching */
    Announcement announcement;
} Watch;

/* Keeps up with the round, or turns to a better one. Replaces `effects`. */
void watch_tick(Watch *watch, Effects *effects);

/* Whether ticks have anything to do. */
bool watch_is_busy(const Watch *watch);

/* The next visitor that way who is playing, or else who is here at all; or NULL. */
const Visitor *watch_neighbour(const Watch *watch, int way);

/* Turns to a visitor, and stays with them. */
void watch_choose(Watch *watch, VisitorId id);

/* After the player has done something else, has the next tick tell the others whom they watch. */
void watch_come_back(Watch *watch);

/* The course on which to race the round, or to play the daily that it would spoil. */
Course watch_course(const Watch *watch);

void watch_release(Watch *watch);

#endif
