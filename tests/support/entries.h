/* Rounds that a bot has played, and entries in the tables that they do or do not bear out. */
#ifndef SWERVE_SUPPORT_ENTRIES_H
#define SWERVE_SUPPORT_ENTRIES_H

#include "play/course.h"
#include "support/scratch.h"

/* Change any of it to make a forgery. */
typedef struct {
    Contest contest;
    Score score;
    Timestamp time;
    Buffer replay;
} BotEntry;

/* Takes over `course`, and has a bot play a round of it now as `pilot`: perfectly on a level, and
 * otherwise until it loses. */
BotEntry entry_play(Course course, const char *pilot);

/* The same for a round of track that scores and then circles a ring until it is `ticks` long. */
BotEntry entry_play_long(Tick ticks, const char *pilot);

/* Saves it as a finished round that ranks, and releases it. */
void entry_save(Store *store, BotEntry entry);

/* The same in a run of the game of its own. */
void entry_save_as(StoreOptions options, BotEntry entry);

/* Makes every result in a folder's database one that has yet to be checked, as an import's are. */
void entries_doubt(const Scratch *folder);

/* Has the host ban a name. */
void entries_ban(const Scratch *shared, const char *name);

#endif
