/* One player's best results, as data and as text. Results only ever improve, so two copies of
 * the game can merge theirs in any order. The format is in swerve-files(5). */
#ifndef SWERVE_STORE_RESULTS_PROGRESS_H
#define SWERVE_STORE_RESULTS_PROGRESS_H

#include "store/results/additions.h"

enum {
    TEXT_GOALS_MAX = 100, /* outside the campaign; past that the oldest is forgotten */
    PROGRESS_MAX = 4096,  /* results in all; past that too, the oldest is forgotten */
};

/* What a result is for: "GAME.MODE.SPEED", "GAME.level.NUMBER" in the campaign,
 * "GAME.PACK.level.NUMBER", "GAME.text.HASH", "GAME.endless",
 * or "GAME.MODE.day.DAY", with "tries" or "hints" for "day". It is safe as a file's name. */
typedef struct {
    char text[64];
} Goal;

typedef struct {
    Goal goal;
    Merit merit;
    Timestamp time;
} Best;

/* A zeroed Progress is empty and ready for use. */
typedef struct {
    Best *items;
    size_t count;
} Progress;

/* The goal of a round in `contest`. */
Goal goal_of(const Contest *contest);

/* The goal whose score is the highest endless level cleared. */
Goal goal_of_endless(const char *game);

typedef enum {
    DAILY_BEST,
    DAILY_TRIES, /* as a score */
    DAILY_HINTS, /* the same */
} DailyFact;

/* The goal under which a fact about a day's round is kept. Only the best outlasts the next day. */
Goal goal_of_daily(const Contest *contest, DailyFact fact);

/* The best result for `goal`; all zero if there is none. */
Merit progress_best(const Progress *progress, const Goal *goal);

/* Keeps `best` if it beats what is there, and returns whether it did. */
bool progress_improve(Progress *progress, const Best *best);

/* Forgets a stale fact about a daily, or the oldest level outside the packs if there are too many,
 * and gives its goal. */
bool progress_forget_one(Progress *progress, Goal *forgotten);

/* Forgets the oldest result, if there are too many in all, and gives its goal. The levels of
 * packs go last, since their stars open others. */
bool progress_make_room(Progress *progress, Goal *forgotten);

/* Each merges the good entries of a text, or of a file and its additions, into `progress`. */
EntryFileState progress_parse(Progress *progress, const char *text, Error *error);
EntryFileState progress_load(Progress *progress, const char *path, Paths *additions,
                             Notices *notices);

/* Appends the whole file. */
void progress_write(const Progress *progress, Buffer *text);

void progress_release(Progress *progress);

#endif
