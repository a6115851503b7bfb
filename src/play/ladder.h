/* The four medals of a mode, and how far the player has climbed towards them. */
#ifndef SWERVE_PLAY_LADDER_H
#define SWERVE_PLAY_LADDER_H

#include "play/course.h"

/* Each value is also the number of medals that have been won with it. */
typedef enum {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_AUTHOR,
} Medal;

/* A zeroed Ladder is that of a contest with no medals. */
typedef struct {
    Contest contest;   /* a mode's random rounds, a game's map, or its endless runs */
    const int *scores; /* that win each of the MEDAL_COUNT medals */
    int best;          /* the player's: points, stars on the map, or levels of a run */
} Ladder;

/* A game has one for each mode; and with levels, one more for its endless runs. */
int ladder_count(const Game *game);

/* One of those, at the speed and with the forecast that the player has set. */
Ladder ladder_at(Profile profile, const Settings *settings, const Game *game, int index);

/* The one that a course's results count towards. */
Ladder ladder_of_course(Profile profile, const Course *course);

/* The highest medal that its best has won. */
Medal ladder_medal(const Ladder *ladder);

/* How many medals the player has won in a game. */
int ladder_medals_won(Profile profile, const Settings *settings, const Game *game);

/* The best under any earlier rules, which wins no medal but is not forgotten; or 0. */
int ladder_earlier_best(Profile profile, const Ladder *ladder);

/* As in "Maze" or "Endless". */
ModeTitle ladder_title(const Ladder *ladder);

/* A score in the ladder's own unit, as in "31", "40 stars" or "5 levels". */
Title ladder_score_title(const Ladder *ladder, int score);

/* The next medal, as in "Next: silver at 25"; empty if there is none to win. */
Title ladder_next(const Ladder *ladder);

/* As in "Silver". */
const char *medal_name(Medal medal);

#endif
