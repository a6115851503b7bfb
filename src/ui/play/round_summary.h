/* What becomes of a finished round: its replay, its place in the tables, and the words for that. */
#ifndef SWERVE_UI_PLAY_ROUND_SUMMARY_H
#define SWERVE_UI_PLAY_ROUND_SUMMARY_H

#include "play/services.h"
#include "round/replay.h"
#include "ui/play/round_source.h"

/* A zeroed RoundSummary is empty. */
typedef struct {
    Contest contest;
    Merit best; /* the player's */
    Hash entry; /* of this round in the score tables, once it has one */
    Buffer replay;
    int medal; /* as in LevelFacts, but a generated level has one too */
    bool is_best;
    char praise[80];      /* how the round compares with earlier ones; may be empty */
    char share_line[160]; /* a daily result to paste to friends; otherwise empty */
} RoundSummary;

/* Readies `summary` for a new round of `source`, at a `speed` in per cent. */
void summary_begin(RoundSummary *summary, Services *services, RoundSource *source, int speed);

/* Writes the round's replay into the summary. */
void summary_write_replay(RoundSummary *summary, Services *services, const Record *record);

/* Copies that replay to the file that --record named, if any. */
void summary_export_replay(const RoundSummary *summary, Services *services);

/* Saves the round with that replay, in place of any earlier entry of its own, and finds the words
 * for it. */
void summary_keep(RoundSummary *summary, Services *services, const RoundSource *source,
                  const Record *record);

/* A result in a few cells, as in "★★☆ 212.3" or "31". */
typedef struct {
    char text[32];
} MeritName;

MeritName summary_name_merit(Merit merit);

void summary_release(RoundSummary *summary);

#endif
