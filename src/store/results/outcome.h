/* What a finished round was played for, and how well it went. */
#ifndef SWERVE_STORE_RESULTS_OUTCOME_H
#define SWERVE_STORE_RESULTS_OUTCOME_H

#include <stdbool.h>

#include "base/calendar.h"
#include "base/hash.h"

enum {
    WORD_SIZE = 24, /* holds a game's or a mode's name: ASCII letters, digits and '-' */
    STARS_MAX = 3,
    LEVEL_NUMBER_MAX = 1000000,
};

/* The mode of an endless run with lives. Those from before there were lives have their game's. */
#define MODE_OF_RUNS "run"

typedef enum {
    CONTEST_SCORE,    /* a game that is judged by score */
    CONTEST_CAMPAIGN, /* one level of a pack */
    CONTEST_ENDLESS,  /* how far into the endless levels */
    CONTEST_DAILY,    /* the level of the day */
    CONTEST_SEEDED,   /* a game that is judged by score, on a seed that the player chose */
    CONTEST_CUSTOM,   /* any other level: it has a personal best but no table */
} ContestKind;

/* Rounds of one contest can be compared. Fields that do not apply are 0. */
typedef struct {
    const char *game;
    const char *mode;
    int speed; /* per cent */
    ContestKind kind;
    const char *pack; /* the name of any pack but the campaign; otherwise NULL */
    int level;        /* campaign or endless: its number, from 1 */
    Day daily;        /* of the seed, in a daily round of any game */
    Hash level_hash;  /* any level outside a pack: its LevelFacts' identity */
    uint64_t seed;    /* in CONTEST_SEEDED */
} Contest;

/* How well a round went. All zero is no result at all: a level lost, or nothing scored. */
typedef struct {
    int score;
    int stars;
    int length; /* in tenths of a unit */
} Merit;

typedef struct {
    Contest contest;
    Merit merit;
    Timestamp time;
    const char *replay; /* its text */
    bool is_unranked;   /* it had help, so it enters no table */
} Outcome;

/* Positive if `a` is better, negative if `b` is: by score, then stars, then the shorter length. */
int merit_compare(Merit a, Merit b);

/* Whether a round scored, or cleared its level. */
bool merit_counts(Merit merit);

#endif
