/* Whom the player races: a friend who sent a challenge, or else those ahead in the table. */
#ifndef SWERVE_PLAY_RIVALS_H
#define SWERVE_PLAY_RIVALS_H

#include "play/course.h"
#include "play/ghosts.h"
#include "play/services.h"

/* The length that earns the author's medal on the level of a round that is ready; 0 if it has none.
 * On a generated level, or in a friend's pack, that is the stored solution's. */
int rivals_medal(const Course *course, const Record *record);

/* Replaces `ghosts` with those that `services` asks for, beside a round. Until a level is cleared
 * there is none but a challenger's, as a ghost gives the way away. */
void rivals_choose(Ghosts *ghosts, Services *services, const Course *course, const Record *beside);

/* What a ghost's round came to. */
Score rivals_score(const LiveRound *rival);

/* Says by how much a clear beat a rival's flight, or lost to it. */
Title rivals_compare(const LiveRound *rival, Score score);

/* The course on which to race an entry in a table, with its ghost where that is fair. */
bool rivals_race(Store *store, const Contest *contest, const Entry *entry, Course *course,
                 Error *error);

#endif
