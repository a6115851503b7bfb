/* A list of levels in chapters, such as the campaign. Levels are numbered from 1. */
#ifndef SWERVE_GAMES_PACK_H
#define SWERVE_GAMES_PACK_H

typedef struct Game Game;

typedef struct {
    const char *name;
    int first;
    int last;
} Chapter;

typedef struct {
    const Game *game;
    const char *name; /* in messages, and in the files of progress and scores */
    int count;
    const char *const *levels; /* their texts, all valid */
    int chapter_count;
    const Chapter *chapters; /* in order, with each level in one of them */
} Pack;

/* The text of a level from 1 to `count`. */
const char *pack_level(const Pack *pack, int number);

/* The index of the chapter that holds such a level. */
int pack_chapter_of(const Pack *pack, int number);

#endif
