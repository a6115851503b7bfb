/* What the player chose to play: a game, and where its rounds or levels come from. */
#ifndef SWERVE_UI_PLAY_ROUND_SOURCE_H
#define SWERVE_UI_PLAY_ROUND_SOURCE_H

#include "base/job.h"
#include "round/round.h"
#include "store/results/unfinished.h"

enum {
    RUN_LIVES = 3
};

typedef enum {
    SOURCE_RANDOM, /* a new seed for each round */
    SOURCE_SEEDED,
    SOURCE_DAILY,
    SOURCE_PRACTICE, /* the daily of a day that is past, which counts for nothing */
    SOURCE_PACK,
    SOURCE_ENDLESS, /* a run through generated levels that get harder */
    SOURCE_CUSTOM,  /* a level from a file, a share code or the editor */
} SourceKind;

typedef struct {
    const Game *game;
    SourceKind kind;
    int mode;
    uint64_t seed;
    const Pack *pack;
    int number;         /* of a level in the pack, or of an endless one, from 1 */
    Day day;            /* of a daily source */
    Buffer level;       /* the text, in a game with levels; empty until it is generated */
    bool is_seeded_run; /* an endless run whose seed the player chose */
    int lives;          /* left in a run */
    Buffer rival;       /* the replay of a challenge; otherwise empty */
    Job *generating;    /* that level; or, once it is there, the next of an endless run */

    /* Where its round or run can be continued from. It is here so that it passes with a run from
     * each level's screen to the next. */
    UnfinishedFolder kept;
} RoundSource;

/* For a game without levels. */
RoundSource source_random(const Game *game);

/* For any game. */
RoundSource source_seeded(const Game *game, const char *seed);
RoundSource source_daily(const Game *game, Day day);

/* For a game with levels. An endless run with no `seed` is a new one, and only those rank. */
RoundSource source_pack(const Pack *pack, int number);
RoundSource source_endless(const Game *game, const char *seed);
RoundSource source_custom(const Game *game, const char *level);

/* A level in its pack if it is built in, and otherwise a custom one. */
RoundSource source_of_level(const Game *game, const char *level);

/* The level of the share code or challenge code in `text`, with any rival. A challenge on a
 * level that is built in opens in its pack, so that what is won there counts. */
bool source_from_code(RoundSource *source, const char *text, Error *error);

/* Whether `text` is meant to hold such a code. */
bool source_is_code(const char *text);

/* Whether its levels come from a seed that the player chose. */
bool source_has_chosen_seed(const RoundSource *source);

/* Makes a daily whose day is over into practice. */
void source_check_day(RoundSource *source);

/* A new run of the same kind. */
RoundSource source_next_run(const RoundSource *source);

/* Each way between a source and what is kept of it with an unfinished round. */
void source_describe(const RoundSource *source, Unfinished *round);
RoundSource source_restore(const Game *game, const Unfinished *round, const char *level);

/* Tells an unfinished round from the others, as in "expert, score 12, 1:05". */
void source_summarise(const Unfinished *round, char *words, size_t size);

/* What is kept of it stays on disk. */
void source_release(RoundSource *source);

/* Returns the source, and leaves in its place one that holds nothing to release. */
RoundSource source_take(RoundSource *source);

/* Generates the level in the background, if it needs that, and waits for up to `milliseconds`.
 * Returns whether it is ready. */
bool source_await_level(RoundSource *source, int milliseconds);

/* The level's text, generated here and now if it is not ready; NULL in a game without levels. */
const char *source_level(RoundSource *source);

/* How the next round begins. It is valid until the source changes. */
Setup source_setup(RoundSource *source);

/* That round, ready to start. */
Round *source_create_round(RoundSource *source);

/* For a Scene. */
int source_chapter(const RoundSource *source);

bool source_has_next_level(const RoundSource *source);

/* Moves on to the next level, which must exist, and may have yet to be generated. */
void source_advance(RoundSource *source);

/* The name of the mode that source_change_mode would bring, or NULL if the player has chosen a
 * level or a seed. */
const char *source_next_mode(const RoundSource *source);

/* Steps through the game's modes, and then through each one's daily round. */
void source_change_mode(RoundSource *source);

/* Names the source for the status line, ending with `name`, which may be empty. */
void source_title(const RoundSource *source, const char *name, char *title, size_t size);

#endif
