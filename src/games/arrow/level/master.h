/* The texts and chapters of the master pack: puzzles for those who have finished the campaign.
 * They are the files in levels/master/, which embed.awk compiles in. */
#ifndef SWERVE_GAMES_ARROW_LEVEL_MASTER_H
#define SWERVE_GAMES_ARROW_LEVEL_MASTER_H

#include "games/pack.h"

enum {
    MASTER_CHAPTER_COUNT = 6,
    MASTER_LEVELS = 24,
};

extern const char *const MASTER_TEXTS[MASTER_LEVELS];
extern const Chapter MASTER_CHAPTERS[MASTER_CHAPTER_COUNT];

#endif
