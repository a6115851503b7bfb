/* What becomes of a finished round: its replay, its place in the tables, and the words for that. */
#ifndef SWERVE_UI_TALLY_H
#define SWERVE_UI_TALLY_H

#include "round/replay.h"
#include "ui/course.h"
#include "ui/services.h"

/* A zeroed Tally is empty. */
typedef struct {
    Merit best; /* the player's */
    Buffer replay;
    bool is_best;
    char praise[80]; /* how the round compares; may be empty */
    char boast[120]; /* a daily result to paste to friends; otherwise empty */
} Tally;

/* Readies `tally` for a new round of `course`. */
void tally_begin(Tally *tally, Services *services, const Course *course);

/* Writes the round's replay into the tally. */
void tally_write_replay(Tally *tally, Services *services, const Record *record);

/* Copies that replay to the file that --record named, if any. */
void tally_export_replay(const Tally *tally, Services *services);

/* Saves the round with that replay, and finds the praise for it. */
void tally_keep(Tally *tally, Services *services, const Course *course, const Record *record);

/* Finds the boast, if the round was a daily one. It was try number `attempts`. */
void tally_boast(Tally *tally, const Course *course, Status result, int attempts, bool is_hinted);

void tally_release(Tally *tally);

/* Opens the player's best round on the course's level, if there is one. */
bool tally_best_replay(Services *services, const Course *course, Replay *replay);

#endif
