/* Rounds that can be continued. The format is in swerve-files(5).
 *
 * Each has a folder of its own, and whoever continues it renames that folder first. A rename has
 * one winner, and every later save by the loser fails, so no round is ever in two hands: not even
 * when the game that a dropped connection left behind is still running. */
#ifndef SWERVE_STORE_RESULTS_UNFINISHED_H
#define SWERVE_STORE_RESULTS_UNFINISHED_H

#include "base/buffer.h"
#include "store/notices.h"
#include "store/results/outcome.h"

enum {
    UNFINISHED_MAX = 8 /* of one game; past that, the one that has got least far is forgotten */
};

/* What is known of a round without running its replay. */
typedef struct {
    char name[2 * WORD_SIZE]; /* of its folder */
    char game[WORD_SIZE];
    char mode[WORD_SIZE];
    int speed;
    int score;
    int ticks; /* 0 for an endless run that is between flights, and so has no replay */
    Timestamp time;
    Hash entry; /* in the score tables, from when it was last left; or 0 */

    /* Where it came from, as a RoundSource has it. */
    char origin[WORD_SIZE];
    char pack[WORD_SIZE];
    int number;
    Day day;
    uint64_t seed;
    int edition;
    int lives;
} Unfinished;

/* The latest first. */
typedef struct {
    int count;
    Unfinished items[UNFINISHED_MAX];
} UnfinishedList;

/* The folder of the round that this process is playing. A zeroed one holds none yet. */
typedef struct {
    char *folder;
    int descriptor;
} UnfinishedFolder;

/* Reads the opening lines of a file, and points `replay` at the rest. */
bool unfinished_parse(const char *text, Unfinished *round, const char **replay, Error *error);

/* The latest rounds of `game`, or of any for NULL, in `root`. Any that is being played this very
 * moment is left out. `root` may be NULL. */
UnfinishedList unfinished_list(const char *root, const char *game, Notices *notices);

/* Makes a listed round this process's own, and brings `round` and `replay` up to date. */
bool unfinished_claim(UnfinishedFolder *own, const char *root, Unfinished *round, Buffer *replay,
                      Error *error);

/* Keeps the round, in a new folder if it has none. */
bool unfinished_save(UnfinishedFolder *own, const char *root, const Unfinished *round,
                     const char *replay, Error *error);

/* Says whether the round is being played, or is paused and so open to a claim. */
void unfinished_set_running(const UnfinishedFolder *own, bool is_running);

/* Whether another process has claimed it. */
bool unfinished_is_taken(const UnfinishedFolder *own);

/* Lets go of the round, which stays, or is removed, or is set aside as damaged. */
void unfinished_leave(UnfinishedFolder *own);
void unfinished_remove(UnfinishedFolder *own);
void unfinished_set_aside(UnfinishedFolder *own, Notices *notices);

#endif
