/* One level of a sprint: what it is, who flies it, and how they rank. The flights are one race. */
#ifndef SWERVE_PLAY_SPRINT_HEAT_H
#define SWERVE_PLAY_SPRINT_HEAT_H

#include "play/sprint/schedule.h"
#include "round/runner.h"

enum {
    HEAT_LINES_MIN = 4 /* for one who is alone, past attempts and then bots make up this number */
};

typedef enum {
    RACER_LIVE,
    RACER_STORED,
    RACER_BOT,
    RACER_KINDS,
} RacerKind;

typedef struct {
    RacerKind kind;
    int seat; /* a stand-in takes any that is free */
    char name[64];
} Racer;

/* A racer who is not here, and the commands that launch their line. */
typedef struct {
    Racer racer;
    size_t count;
    Command *commands;
} StandIn;

typedef struct {
    Racer racer;
    Status result; /* in PHASE_READY for one who drew no line */
    int place;     /* from 1, shared by equals; 0 for one who did not finish, or is not ranked */
    int points;
} Entrant;

/* A zeroed Heat is empty. */
typedef struct {
    const Game *game;
    Buffer level;
    int stand_in_count;
    StandIn stand_ins[HEAT_LINES_MIN + BOT_GRADES]; /* in the order in which they fill seats */
    int count;
    Entrant entrants[SEATS_MAX];
    Runner flights; /* as far as the heat has been shown; zeroed until it has been run */
} Heat;

/* Makes level `number`, from 1, of a sprint with its bots' lines, as bytes for heat_open. It is
 * slow, and the same on every machine. */
void heat_make(const Game *game, uint64_t seed, int number, Buffer *made);

/* Replaces `heat` with that level, and nobody on it. A level's text alone has no bots. */
void heat_open(Heat *heat, const Game *game, const char *made, size_t size);

/* Puts a past attempt among the stand-ins, before the bots. There is room for HEAT_LINES_MIN. */
void heat_add_past(Heat *heat, const char *name, const Commands *launch);

/* That of a flight alone on its level. */
Setup heat_setup(const Heat *heat);

/* Flies a leg's lines unseen, with any stand-ins that are needed, and ranks those that finish.
 * Unless it `ranks_all`, it ranks only the people. */
void heat_run(Heat *heat, const SprintLeg *leg, const SeatNames *names, bool ranks_all);

/* The entrant who is `racer`, or NULL. */
const Entrant *heat_find(const Heat *heat, const Racer *racer);

void heat_release(Heat *heat);

bool racer_is(const Racer *a, const Racer *b);

/* The name, marked if it is not of a person who is here. */
void racer_label(const Racer *racer, char *label, size_t size);

#endif
