/* What is being played, and how well a round of it went. Scores compare only within a contest. */
#ifndef SWERVE_ROUND_CONTEST_H
#define SWERVE_ROUND_CONTEST_H

#include "base/calendar.h"
#include "base/lines.h"
#include "games/game.h"

enum {
    SPEED_MIN = 50, /* per cent */
    SPEED_NORMAL = 100,
    SPEED_MAX = 150,
    STARS_MAX = 3,
    CONTEST_NAME_SIZE = 96,
};

/* Each comment says what the contest's key is. */
typedef enum {
    CONTEST_RANDOM,            /* 0: each round has a new seed */
    CONTEST_SEED,              /* the seed that a player chose */
    CONTEST_DAILY,             /* the day */
    CONTEST_PRACTICE,          /* the day, played after it was over */
    CONTEST_LEVEL,             /* the level's identity */
    CONTEST_PACK,              /* a hash of its levels' identities: their scores are added up */
    CONTEST_RUN,               /* 0 for an endless run that ranks, or else its chosen seed */
    CONTEST_RUN_WITHOUT_LIVES, /* 0: it has stored results, but is no longer played */
    CONTEST_SPRINT,            /* the identity of a sprint's level */
    CONTEST_BOARD,             /* the board at which practice begins */
    CONTEST_ROOM,              /* 0: a round that is played together */
    CONTEST_KINDS,
} ContestKind;

typedef struct {
    const Game *game;
    int mode;
    int rules;
    int speed;
    ContestKind kind;
    uint64_t key;
    bool is_foreseen; /* played with the full forecast, which sets a daily or a run apart */

    /* What players call the key: a seed as it was typed, a pack, or a level's place in one. It may
     * be empty, and it plays no part in telling contests apart. */
    char name[CONTEST_NAME_SIZE];
} Contest;

/* All zero is no result at all: a level lost, or nothing scored. */
typedef struct {
    int points; /* in a run, the levels cleared */
    int stars;
    int length; /* in tenths of a unit */
} Score;

typedef struct {
    char text[192];
} Title;

/* A contest in the game's first mode, under its newest rules and at normal speed. */
Contest contest_of(const Game *game, ContestKind kind, uint64_t key);

/* The same on the seed that a text stands for, on a level of a pack, and on a whole pack. */
Contest contest_of_seed(const Game *game, ContestKind kind, const char *seed);
Contest contest_of_level(const Pack *pack, int number);
Contest contest_of_pack(const Pack *pack);

/* Another contest in the same game and mode, under the same rules, speed and forecast. */
Contest contest_beside(const Contest *contest, ContestKind kind, uint64_t key);

/* The word for its kind in the stored form, which also says if it is foreseen. */
const char *contest_kind_name(const Contest *contest);

/* A hash of the stored form: two contests are the same if their ids are. */
Hash contest_id(const Contest *contest);

/* The day of a daily or of practice; otherwise 0. */
Day contest_day(const Contest *contest);

/* The built-in pack that holds the level of a contest on one; otherwise NULL. */
const Pack *contest_built_in_pack(const Contest *contest);

/* The seed of all its rounds; 0 if they have none in common. */
uint64_t contest_seed(const Contest *contest);

/* Whether its rounds are flights that earn stars, rather than points. */
bool contest_has_stars(const Contest *contest);

/* Appends the level that a seed gives in a game with levels. In a run, that is level `number` of
 * the run whose seed is `seed`. It is slow. */
void contest_generate(const Contest *contest, uint64_t seed, int number, Buffer *level);

/* The earliest version of the generator that can have made its levels. Old files do not say which
 * did, and none of them is later than the second. */
int contest_first_generator(const Contest *contest);

/* As in "Fish, stages, at 50% speed: daily 2030-01-31". `detail` follows, unless it is empty. */
Title contest_title(const Contest *contest, const char *detail);

/* Each way between a contest and the rest of a line: GAME MODE RULES SPEED KIND KEY [NAME]. */
void contest_write(const Contest *contest, Buffer *text);
bool contest_read(Contest *contest, Line *line, Error *error);

/* The score of a round that stands so. A level that is not cleared has none. */
Score score_of(const Game *game, Status status);

/* The same in a sprint, where the gems count before the length and par does not count. */
Score score_of_sprint(Status status);

/* Whether a round scored, or cleared its level. */
bool score_counts(Score score);

/* Positive if `a` is better, negative if `b` is: by points, then stars, then the shorter length. */
int score_compare(Score a, Score b);

/* As in "★★☆", for 0 to STARS_MAX. */
const char *score_stars(int stars);

/* A score in a few cells, as in "★★☆ 212.3" or "31". */
Title score_title(Score score);

#endif
