/* The rules of a daily level: six launches count, and its answer is kept back until they are spent.
 * A daily round of reflexes has neither a limit nor an answer. */
#ifndef SWERVE_PLAY_DAILY_H
#define SWERVE_PLAY_DAILY_H

#include "play/course.h"

/* What to tell a player who asks for something that is kept back. */
#define DAILY_SECRET "today's answer is kept back until your six launches are spent"

/* The launches that still count, after `tries`. */
int daily_launches_left(Tries tries);

/* Whether `contest` is today's daily level, and the player has launches left there. */
bool daily_is_secret(Store *store, const Contest *contest);

/* The same for a course that is on that level, however it came by it. */
bool daily_is_secret_in(Store *store, const Course *course);

/* `daily` as the player's results there are filed: foreseen if they have had the full forecast. */
Contest daily_as_played(Store *store, const Contest *daily);

/* How long it is until the next, as in "5 h 12 min". */
Title daily_countdown(void);

#endif
