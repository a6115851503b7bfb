/* The campaign. Its texts are the files in levels/campaign/, which embed.awk compiles in. */
#ifndef SWERVE_GAMES_ARROW_LEVEL_CAMPAIGN_H
#define SWERVE_GAMES_ARROW_LEVEL_CAMPAIGN_H

#include "games/arrow/level/level.h"
#include "games/pack.h"

/* The texts and chapters of the campaign's Pack. */
enum {
    CAMPAIGN_CHAPTER_COUNT = 6,
    CAMPAIGN_CHAPTER_SIZE = 8,
    CAMPAIGN_LEVELS = CAMPAIGN_CHAPTER_COUNT * CAMPAIGN_CHAPTER_SIZE,
};

extern const char *const CAMPAIGN_TEXTS[CAMPAIGN_LEVELS];
extern const Chapter CAMPAIGN_CHAPTERS[CAMPAIGN_CHAPTER_COUNT];

/* The text of a level from 1 to CAMPAIGN_LEVELS. */
const char *campaign_text(int number);

/* Whether `level` is the first, where a newcomer learns to play. */
bool campaign_opens_with(const Level *level);

#endif
