/* What the commands in a sprint's room add up to: which level is open, and the lines that have come
 * for each. It needs no level and reads no clock, so all who have read the same commands agree. */
#ifndef SWERVE_PLAY_SPRINT_SCHEDULE_H
#define SWERVE_PLAY_SPRINT_SCHEDULE_H

#include "round/agenda.h"

enum {
    SPRINT_LEVELS = 5,
    SPRINT_WELCOME_TICKS = 8 * TICKS_PER_SECOND, /* into a level, a newcomer is still waited for */
};

/* The kinds of command, besides those of a line. The x of each is the number of a level, from 1. */
enum {
    SPRINT_LINE = 1000, /* the seat's next y commands launch its line, which may have none */
    SPRINT_NEXT,        /* its table has been read */
};

typedef struct {
    Tick opened;
    bool is_closed;
    Tick closed;
    SeatSet people;  /* who have a seat, or have given a line */
    SeatSet awaited; /* those whose lines must come before it closes, unless the time runs out */
    SeatSet entered;
    Tick entered_at[SEATS_MAX]; /* so that a line stays its own person's, whoever sits there next */
    Agenda lines; /* the commands of each seat's line, with its seat in place of a tick */
} SprintLeg;

/* Start from the first two, with the rest zeroed. */
typedef struct {
    int count;       /* of its levels */
    Tick time_limit; /* for each */
    int passed;      /* the levels whose tables have been read */
    SprintLeg legs[SPRINT_LEVELS];
    SeatSet seated;
    int owed[SEATS_MAX];      /* commands, of a line that is being read */
    bool is_taken[SEATS_MAX]; /* that line is in time, and its first */
} Schedule;

/* Takes all of `agenda`, which is complete up to `now`. */
void schedule_read(Schedule *schedule, Agenda *agenda, Tick now);

void schedule_release(Schedule *schedule);

#endif
