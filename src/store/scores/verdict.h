/* Whether a score's replay bears it out. Anyone who can write in a shared folder can write a
 * score there, but only play can make a replay that runs to it. */
#ifndef SWERVE_STORE_SCORES_VERDICT_H
#define SWERVE_STORE_SCORES_VERDICT_H

#include "round/replay.h"
#include "store/scores/scores.h"

typedef enum {
    VERDICT_TRUE,
    VERDICT_PENDING, /* there has been no time to tell */
    VERDICT_FALSE,
} Verdict;

/* Verdicts that need not be reached again. Start from a path, with the rest zeroed. */
typedef struct {
    char *path;  /* owned: a file that keeps the true ones between runs; or NULL */
    Hash *known; /* of entries, with the lowest bit set for a true one */
    size_t count;
} Verdicts;

/* Opens the replay of `score`. It fails unless the two agree in game, mode, player and result, and
 * in the level of a built-in pack or the seed of a daily or a seeded round. */
bool verdict_open_replay(const Score *score, const char *text, Replay *replay, Error *error);

/* The verdict that this process has reached on an entry, or VERDICT_PENDING. */
Verdict verdicts_recall(const Verdicts *verdicts, const Score *score);

/* Reaches one, by running `replay` unless that has been done before. It is empty if it is lost. */
Verdict verdicts_reach(Verdicts *verdicts, const Score *score, const char *replay);

/* Spares everyone the running of a round that has just been played here. */
void verdicts_note_true(const Verdicts *verdicts, const Score *score, const char *replay);

void verdicts_release(Verdicts *verdicts);

#endif
