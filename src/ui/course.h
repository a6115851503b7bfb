/* What the player chose to play: a game, and where its rounds or levels come from. */
#ifndef SWERVE_UI_COURSE_H
#define SWERVE_UI_COURSE_H

#include "games/game.h"
#include "store/calendar.h"

typedef enum {
    COURSE_RANDOM, /* a new seed for each round */
    COURSE_SEEDED,
    COURSE_DAILY,
    COURSE_CAMPAIGN,
    COURSE_ENDLESS, /* generated levels that get harder */
    COURSE_CUSTOM,  /* a level from a file, a share code or the editor */
} CourseKind;

typedef struct {
    const Game *game;
    CourseKind kind;
    int mode;
    uint64_t seed;
    int number;   /* of a campaign or endless level, from 1 */
    Day day;      /* of a daily course */
    Buffer level; /* the text, in a game with levels */
} Course;

/* For a game without levels. */
Course course_random(const Game *game);

/* For any game. */
Course course_seeded(const Game *game, const char *seed);
Course course_daily(const Game *game);

/* For a game with levels. An endless run with no `seed` is a new one. */
Course course_campaign(const Game *game, int number);
Course course_endless(const Game *game, const char *seed, int number);
Course course_custom(const Game *game, const char *level);

void course_release(Course *course);

/* How the next round begins. It is valid until the course changes. */
Setup course_setup(Course *course);

bool course_has_next_level(const Course *course);

/* Moves on to the next level, which must exist. */
void course_advance(Course *course);

/* The name of the mode that course_change_mode would bring, or NULL if it cannot be changed. */
const char *course_next_mode(const Course *course);

/* Steps through the game's modes, and then its daily round. */
void course_change_mode(Course *course);

/* Names the course for the status line, ending with `name`, which may be empty. */
void course_title(const Course *course, const char *name, char *title, size_t size);

#endif
