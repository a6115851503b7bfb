/* A list of levels in chapters, such as the campaign. Levels are numbered from 1. */
#ifndef SWERVE_GAMES_PACK_H
#define SWERVE_GAMES_PACK_H

#include <stdbool.h>

#include "base/hash.h"

enum {
    PACK_LEVELS_MAX = 200
};

typedef struct Game Game;

typedef struct {
    const char *name;
    int first;
    int last;
} Chapter;

typedef struct Pack {
    const Game *game;
    const char *name;   /* in the files of progress and scores; and after --pack, if built in */
    const char *title;  /* on screens */
    const char *author; /* may be NULL or empty */
    int count;
    const char *const *levels; /* their texts, all valid */
    const Hash *identities;    /* of each, as in LevelFacts */
    int chapter_count;
    const Chapter *chapters;          /* in order, with each level in one of them */
    int sceneries_before;             /* how many belong to other packs, and are passed over */
    bool is_all_open;                 /* no level waits for a clear */
    const struct Pack *first_edition; /* or NULL: the levels first released under these numbers */
} Pack;

bool pack_has_author(const Pack *pack);

/* The text of a level from 1 to `count`. */
const char *pack_level(const Pack *pack, int number);

/* The index of the chapter that holds such a level. */
int pack_chapter_of(const Pack *pack, int number);

/* The `chapter` of a Scene that shows such a level. */
int pack_scenery_of(const Pack *pack, int number);

/* The number of the first level that has `identity`, or 0. */
int pack_find(const Pack *pack, Hash identity);

#endif
