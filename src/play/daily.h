/* The rules of a daily level: six launches count, and its answer is kept back until they are spent.
 * A daily round of reflexes has neither a limit nor an answer. */
#ifndef SWERVE_PLAY_DAILY_H
#define SWERVE_PLAY_DAILY_H

#include "play/keeping.h"

/* What to tell a player who asks for something that is kept back. */
#define DAILY_SECRET "today's answer is kept back until your six launches are spent"

/* Whether `contest` is a daily level. */
bool daily_is_limited(const Contest *contest);

/* The launches that still count, after `tries`. */
int daily_launches_left(Tries tries);

/* Whether `contest` is today's daily level, and the player has launches left there. */
bool daily_is_secret(Store *store, const Contest *contest);

/* The same for a course that is on that level, however it came by it. */
bool daily_is_secret_in(Store *store, const Course *course);

/* The same for the text of a valid level. */
bool daily_is_secret_level(Store *store, const Game *game, const char *level);

/* Makes a daily into practice if its day is over, or its launches are spent and the one in hand is
 * not `is_counted` among them. It tells the player why. */
void daily_lapse(Services *services, Course *course, bool is_counted);

/* Whether the next round at a daily level has the full forecast. What has been seen cannot be
 * unseen, so one look with that setting marks the whole day, unless a clear had earned it.
 * It saves that mark. */
bool daily_choose_forecast(Services *services, const Course *course);

/* `daily` as the player's results there are filed: foreseen if they have had the full forecast. */
Contest daily_as_played(Store *store, const Contest *daily);

/* A game's daily of that day, at the speed that the player has set. */
Contest daily_to_play(const Services *services, const Game *game, Day day);

/* The contest that holds the player's best on the level in hand. In practice on a day's level,
 * that may be the daily. */
Contest daily_best_contest(Store *store, const Course *course);

/* How long it is until the next, as in "5 h 12 min". */
Title daily_countdown(void);

#endif
