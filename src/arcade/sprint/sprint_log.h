/* What one player writes during a sprint, for the others to read. The format is in
 * swerve-files(5). Levels count from 1. */
#ifndef SWERVE_ARCADE_SPRINT_SPRINT_LOG_H
#define SWERVE_ARCADE_SPRINT_SPRINT_LOG_H

#include "arcade/sprint/totals.h"
#include "base/lines.h"

typedef struct {
    int seat_count;
    Seat seats[HEAT_SEATS_MAX]; /* the player's own, and those that they copied in to close it */
    bool is_closed;             /* these seats, and no others, are to fly */
    Totals totals;              /* after this level */
} LoggedLevel;

/* A zeroed SprintLog has read nothing. It is large. */
typedef struct {
    uint64_t seed;
    int first_level; /* that the others are to wait for; 0 until that and the seed are read */
    int level;       /* where the player is */
    Tick age;        /* of that level */
    bool is_resting; /* paused or finished, so that nobody should join */
    LoggedLevel levels[SPRINT_LEVELS + 1];
    Commands launch; /* of the seat that is being read */
} SprintLog;

/* Each appends the lines for some of those fields. */
void sprint_log_write_join(uint64_t seed, int first_level, Buffer *lines);
void sprint_log_write_here(int level, Tick age, Buffer *lines);
void sprint_log_write_rest(Buffer *lines);
void sprint_log_write_seat(int level, const Seat *seat, Buffer *lines);
void sprint_log_write_close(int level, Buffer *lines);
void sprint_log_write_totals(int level, const Totals *totals, Buffer *lines);

/* Takes more of the log, as far as it makes sense. */
bool sprint_log_read(SprintLog *log, Lines *lines, Error *error);

/* The seat of `racer` on a level, or NULL. */
const Seat *sprint_log_seat(const SprintLog *log, int level, const Racer *racer);

void sprint_log_release(SprintLog *log);

#endif
