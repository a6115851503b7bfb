/* A player's way through a contest: the level in hand, those that follow it, and the lives left. */
#ifndef SWERVE_PLAY_COURSE_H
#define SWERVE_PLAY_COURSE_H

#include "base/job.h"
#include "store/store.h"

/* A zeroed Course holds nothing to release. */
typedef struct {
    Contest contest;
    uint64_t seed;    /* of the round in hand, or of the whole run */
    const Pack *pack; /* that the level is played in, or NULL; it must outlive the course */
    int number;       /* of the level in its pack or run, from 1; otherwise 0 */
    int lives;        /* left in a run */
    int stars;        /* won in a run, by the first clear of each level */
    int launch;       /* the number of a daily's flight that is to be continued; otherwise 0 */
    Buffer level;     /* its text, in a game with levels; empty until it is ready */
    Job *generating;  /* that level; or, once it is there, the next of a run */
    Buffer rival;     /* the replay of a challenge; otherwise empty */

    /* The round or the run as it is kept. These pass with a run from level to level. */
    RoundId id;
    int64_t version;
    Buffer resumed;      /* the replay so far of a round that is to be continued; otherwise empty */
    int continued_level; /* of a run, whose text came from that replay; otherwise 0 */
    bool is_kept;        /* as unfinished, at some time */
    bool is_ranked;      /* its results enter the tables */

    bool is_from_code; /* or from a file: it may be today's level */
} Course;

/* For a contest that is played in rounds, but not for one on a level. */
Course course_of(Contest contest);

/* Random rounds in a mode of a game without levels. */
Course course_of_mode(const Game *game, int mode);

/* Today's daily, or practice on an earlier day's. */
Course course_of_day(const Game *game, Day day);

Course course_in_pack(const Pack *pack, int number);

/* For a valid level from a file, a share code or the editor. It has a personal best but no table.
 */
Course course_of_level(const Game *game, const char *level);

/* The course that a level's contest has in a built-in pack; zeroed if it is in none. */
Course course_built_in(const Contest *contest);

/* The level of the share code or challenge code in `text`, with any rival. A challenge on a level
 * that is built in opens in its pack, so that what is won there ranks. */
bool course_from_code(Course *course, const Game *game, const char *text, Error *error);

/* Whether `text` is meant to hold such a code. */
bool course_is_code(const Game *game, const char *text);

void course_release(Course *course);

/* Returns the course, and leaves a zeroed one in its place. */
Course course_take(Course *course);

/* Finds the level or generates it in the background, and waits for up to `milliseconds`. Returns
 * whether it is ready. A day's level is kept in `store`, unless that is NULL. */
bool course_await_level(Course *course, Store *store, int milliseconds);

/* The same however long it takes. Returns its text, or NULL in a game without levels. */
const char *course_level(Course *course, Store *store);

/* How the next round begins, once the level is ready. It is valid until the course changes. */
Setup course_setup(Course *course);

/* The contest in which a round's score is compared. That of a generated level is the level itself,
 * as another release may make another from the same seed. */
Contest course_scored_contest(const Course *course);

/* The contest in which its tries are counted; one with no game if they are not. */
Contest course_tried_contest(const Course *course);

/* For a Scene. */
int course_chapter(const Course *course);

bool course_has_next_level(const Course *course);

/* Moves on to the next level, which must exist, and may have yet to be generated. */
void course_advance(Course *course);

/* The name of the mode that course_change_mode would bring, or NULL if the player has chosen a
 * level or a seed. */
const char *course_next_mode(const Course *course);

/* Steps through the game's modes, and then its daily. */
void course_change_mode(Course *course);

/* Says where the player is, for a status line. It ends with `name`, which may be empty. */
Title course_title(const Course *course, const char *name);

typedef struct {
    bool is_open[PACK_LEVELS_MAX]; /* from 0 */
} OpenLevels;

/* The levels of a pack that a player can choose. The first is open, and a clear opens its own and
 * the next two, also if it was in the pack's first edition. */
OpenLevels course_open_levels(Profile profile, const Pack *pack);

#endif
