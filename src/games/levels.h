/* What a game that has levels adds to its table. Levels travel as text. */
#ifndef SWERVE_GAMES_LEVELS_H
#define SWERVE_GAMES_LEVELS_H

#include "base/code.h"
#include "base/hash.h"
#include "games/command.h"
#include "games/pack.h"
#include "gfx/canvas.h"

enum {
    BOT_GRADES = 4,
    MEDAL_COUNT = 4,        /* bronze, silver, gold and the author's */
    LEVEL_TEXT_MAX = 65536, /* bytes */
};

#define LEVEL_FORMAT "swerve-level" /* the first word of a level's text */

/* What can be told of a level without playing it. */
typedef struct {
    char name[64]; /* may be empty */
    Hash identity; /* the same for levels that play and are judged alike; it never changes */
    int medal;     /* three stars in no more than this length earn the author's medal; 0 if none */
    int par;       /* in tenths of a unit; 0 if it has none */
    int gems;
    const char *idea; /* the first hint, as a sentence that lasts for ever; or NULL */
} LevelFacts;

/* Which level to generate. */
typedef struct {
    uint64_t seed;

    /* From 1 without limit; 0 lets the seed choose. Ten in a row give ten layouts. */
    int difficulty;

    /* Of a daily, which is a puzzle; or 0. Fourteen days in a row give fourteen layouts. */
    int day;

    /* For a race: drawn in 10 s and flown in 5, by a risky way or a longer, safe one. Five
     * difficulties in a row give five layouts. */
    bool is_short;
} LevelRequest;

typedef struct LevelEditor LevelEditor;

typedef struct {
    const LevelEditor *editor; /* see level_editor.h */

    const Pack *packs; /* those that are built in, with the campaign first */
    int pack_count;

    /* Fails unless `level` is valid. */
    bool (*examine)(const char *level, LevelFacts *facts, Error *error);

    /* What the first release took for a valid level's identity, and so what old files hold. It
     * depends on the order of the lines and on how values are spelled. */
    Hash (*hash_as_written)(const char *level);

    /* Appends the commands that launch the author's flight, which earns three stars in exactly the
     * medal's length. It appends none for a valid level that has no medal. */
    void (*author)(const char *level, Commands *launch);

    /* Draws a valid level as it begins, on a canvas that may be only a few cells across.
     * `chapter` is as in a Scene. */
    void (*preview)(const char *level, int chapter, Canvas *canvas);

    /* Appends a level that is proved winnable, and is the same for a request on every machine. */
    void (*generate)(LevelRequest request, Buffer *text);

    /* Whether a valid level keeps the promises of every generator since the second. It is all that
     * can be checked of a level whose generator is gone. */
    bool (*could_be_generated)(const char *level);

    int generator_version;       /* it is raised whenever a request would give another level */
    int week[7];                 /* the difficulty of each day's level, from Monday */
    int run_medals[MEDAL_COUNT]; /* the levels of an endless run that win each, as in a Game */

    /* Appends the commands that launch a line as a person might draw it at first sight, with a
     * skill from 0 to BOT_GRADES - 1. The level is a generated one; the line may well crash. */
    void (*imitate)(const char *level, int grade, uint64_t seed, Commands *launch);

    /* Appends a valid level in the one form that all its spellings share, without comments. */
    void (*tidy)(const char *level, Buffer *text);

    /* The length of a valid level's stored solution, if that earns three stars within a minute,
     * or less on a crowded level; otherwise 0. It has to be flown. */
    int (*solution_medal)(const char *level);

    /* As `tidy`, but a flight becomes the solution if that gives a shorter medal, or the first.
     * `launch` is for `flown`, a valid level that may list the same things in another order. */
    void (*adopt_flight)(const char *level, const char *flown, const Commands *launch,
                         Buffer *text);

    /* Share codes: whether a text is meant as one, and each way between a code and a level.
     * When `encode` succeeds, the cause in `error` is empty, or else says what was left out. */
    bool (*is_code)(const char *text);
    bool (*encode)(const char *level, Buffer *code, Error *error);
    bool (*decode)(const char *code, Buffer *level, Error *error);

    /* Each way between a valid level with the commands that launch a flight on it, and the end of
     * a code's data: `pack_flight` appends, and `unpack_flight` reads from symbol `first` on. */
    bool (*pack_flight)(const char *level, const Commands *launch, Symbols *data);
    bool (*unpack_flight)(const Symbols *data, int first, Buffer *level, Commands *launch,
                          Error *error);
} Levels;

/* Whether a result earns the author's medal, given that of its level's LevelFacts. */
static inline bool medal_is_won(int medal, int stars, int length)
{
    return medal > 0 && stars == 3 && length <= medal;
}

#endif
