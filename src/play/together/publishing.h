/* Publishing a level for the others in an arcade to beat, and playing theirs. */
#ifndef SWERVE_PLAY_TOGETHER_PUBLISHING_H
#define SWERVE_PLAY_TOGETHER_PUBLISHING_H

#include "play/course.h"
#include "play/services.h"
#include "store/club/published.h"

/* Whether the player has cleared a valid level themselves, as they must have to publish it. */
bool publishing_is_cleared(Store *store, const Game *game, const char *level);

/* Publishes such a level, with the player's best flight as the first in its table. It says in a
 * notice what came of that. */
void publishing_publish(Services *services, const Game *game, const char *level);

/* The contest of a published level's table. */
Contest publishing_contest(const Game *game, const Published *published);

/* The course on which to beat it. */
bool publishing_course(Store *store, const Game *game, const Published *published, Course *course,
                       Error *error);

#endif
