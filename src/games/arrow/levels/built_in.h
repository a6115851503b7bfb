/* The levels that are built in: the campaign, the master pack for those who have finished it, and
 * the classic pack, which is the campaign as it was first released. Their texts are the files in
 * campaign/, master/ and classic/, which embed.awk compiles in. classic/ holds only the levels that
 * the campaign has replaced; Makefile.am takes the rest from campaign/.
 *
 * Each has an author's medal: the shortest flight that a mouse is known to have made there. */
#ifndef SWERVE_GAMES_ARROW_LEVELS_BUILT_IN_H
#define SWERVE_GAMES_ARROW_LEVELS_BUILT_IN_H

#include "games/arrow/level/level.h"
#include "games/levels.h"

enum {
    CAMPAIGN_CHAPTER_COUNT = 6,
    CAMPAIGN_CHAPTER_SIZE = 8,
    CAMPAIGN_LEVELS = CAMPAIGN_CHAPTER_COUNT * CAMPAIGN_CHAPTER_SIZE,
    MASTER_CHAPTER_COUNT = 6,
    MASTER_LEVELS = 24,
};

extern const char *const CAMPAIGN_TEXTS[CAMPAIGN_LEVELS];
extern const Hash CAMPAIGN_IDENTITIES[CAMPAIGN_LEVELS];
extern const Chapter CAMPAIGN_CHAPTERS[CAMPAIGN_CHAPTER_COUNT];

extern const char *const MASTER_TEXTS[MASTER_LEVELS];
extern const Hash MASTER_IDENTITIES[MASTER_LEVELS];
extern const Chapter MASTER_CHAPTERS[MASTER_CHAPTER_COUNT];

/* It has the campaign's chapters. */
extern const char *const CLASSIC_TEXTS[CAMPAIGN_LEVELS];
extern const Hash CLASSIC_IDENTITIES[CAMPAIGN_LEVELS];

/* The text of a level from 1 to CAMPAIGN_LEVELS. */
static inline const char *campaign_text(int number)
{
    return CAMPAIGN_TEXTS[number - 1];
}

/* The length of the author's flight, in tenths of a unit; 0 for a level that has none. */
int medal_length(Hash identity);

/* Appends the commands that launch that flight, if there is one. */
void medal_launch(const Level *level, Commands *launch);

/* ideas.c */

enum {
    IDEA_WIDTH_MAX = 56 /* cells */
};

/* A sentence that gives a built-in level's idea but not its line; NULL for any other level. */
const char *level_idea(Hash identity);

#endif
