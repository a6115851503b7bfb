/* One level of a sprint: what it is, who flies it, and how they rank. */
#ifndef SWERVE_ARCADE_SPRINT_HEAT_H
#define SWERVE_ARCADE_SPRINT_HEAT_H

#include "round/runner.h"

enum {
    SPRINT_LEVELS = 5,
    HEAT_LINES_MIN = 4, /* stored attempts, and then bots, make up this number */
    HEAT_SEATS_MAX = 16,
    HEAT_TICKS_MAX = 15 * TICKS_PER_SECOND, /* a flight that takes longer has not finished */
};

typedef enum {
    RACER_LIVE,
    RACER_STORED,
    RACER_BOT,
    RACER_KINDS,
} RacerKind;

typedef struct {
    RacerKind kind;
    Hash id; /* among those of its kind */
    char name[64];
} Racer;

/* A racer and the commands that launch their line; none, if they drew none. */
typedef struct {
    Racer racer;
    size_t count;
    Command *commands;
} Seat;

typedef struct {
    Racer racer;
    char label[80]; /* the name, marked if it is not of a person who is here */
    Runner flight;  /* as far as the heat has been shown; zeroed with no line */
    Status result;
    int place; /* from 1, shared by equals; 0 for one who did not finish */
    int points;
} Entrant;

/* A zeroed Heat is empty. */
typedef struct {
    const Game *game;
    Buffer level;
    Seat bots[BOT_GRADES]; /* in the order in which they fill seats */
    int count;
    Entrant entrants[HEAT_SEATS_MAX + HEAT_LINES_MIN];
    Tick tick;
    Tick ticks; /* of the longest flight */
} Heat;

/* Makes level `number`, from 1, of a sprint with its bots' lines, as bytes for heat_open. It is
 * slow, and the same on every machine. */
void heat_make(const Game *game, uint64_t seed, int number, Buffer *made);

/* Replaces `heat` with that level, and nobody on it. */
void heat_open(Heat *heat, const Game *game, const Buffer *made);

Setup heat_setup(const Heat *heat);

/* Flies up to HEAT_SEATS_MAX seats unseen, with the bots that are needed, and ranks those that
 * finish. */
void heat_run(Heat *heat, const Seat *seats, int count);

/* Brings every entrant's state a tick on. `effects` gets those of `shown`, which may be NULL. */
void heat_step(Heat *heat, const Entrant *shown, Effects *effects);

/* The entrant who is `racer`, or NULL. */
const Entrant *heat_find(const Heat *heat, const Racer *racer);

void heat_release(Heat *heat);

bool racer_is(const Racer *a, const Racer *b);
void racer_label(const Racer *racer, char *label, size_t size);

/* A seat with a copy of `count` commands. Release its commands with free(). */
Seat seat_create(Racer racer, const Command *commands, size_t count);

#endif
