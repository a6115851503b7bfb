/* What the player chose to play: a game, and where its rounds or levels come from. */
#ifndef SWERVE_UI_PLAY_ROUND_SOURCE_H
#define SWERVE_UI_PLAY_ROUND_SOURCE_H

#include "base/job.h"
#include "round/round.h"
#include "store/results/unfinished.h"

typedef enum {
    SOURCE_RANDOM, /* a new seed for each round */
    SOURCE_SEEDED,
    SOURCE_DAILY,
    SOURCE_PACK,
    SOURCE_ENDLESS, /* generated levels that get harder */
    SOURCE_CUSTOM,  /* a level from a file, a share code or the editor */
} SourceKind;

typedef struct {
    const Game *game;
    SourceKind kind;
    int mode;
    uint64_t seed;
    const Pack *pack;
    int number;      /* of a level in the pack, or of an endless one, from 1 */
    Day day;         /* of a daily source */
    Buffer level;    /* the text, in a game with levels; empty until it is generated */
    Job *generating; /* that level; or, once it is there, the next of an endless run */
} RoundSource;

/* For a game without levels. */
RoundSource source_random(const Game *game);

/* For any game. */
RoundSource source_seeded(const Game *game, const char *seed);
RoundSource source_daily(const Game *game);

/* For a game with levels. An endless run with no `seed` is a new one. */
RoundSource source_pack(const Pack *pack, int number);
RoundSource source_endless(const Game *game, const char *seed, int number);
RoundSource source_custom(const Game *game, const char *level);

/* Each way between a source and what is kept of it with an unfinished round. */
void source_describe(const RoundSource *source, Unfinished *round);
RoundSource source_restore(const Unfinished *round, const Record *record);

/* Tells an unfinished round from the others, as in "expert, score 12, 1:05". */
void source_summarise(const Unfinished *round, char *words, size_t size);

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

bool source_has_next_level(const RoundSource *source);

/* Moves on to the next level, which must exist, and may have yet to be generated. */
void source_advance(RoundSource *source);

/* The name of the mode that source_change_mode would bring, or NULL if the player has chosen a
 * level or a seed. */
const char *source_next_mode(const RoundSource *source);

/* Steps through the game's modes, and then its daily round. */
void source_change_mode(RoundSource *source);

/* Names the source for the status line, ending with `name`, which may be empty. */
void source_title(const RoundSource *source, const char *name, char *title, size_t size);

#endif
