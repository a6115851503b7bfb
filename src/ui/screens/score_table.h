/* One table of scores, for the scores screen and for `swerve scores` alike. */
#ifndef SWERVE_UI_SCREENS_SCORE_TABLE_H
#define SWERVE_UI_SCREENS_SCORE_TABLE_H

#include "play/referee.h"
#include "ui/widgets/table.h"

enum {
    SCORE_COLUMNS = 5
};

typedef enum {
    SCORES_TOP,       /* a top ten */
    SCORES_STANDINGS, /* a pack by player */
    SCORES_LEVELS,    /* a pack by level */
} ScoresKind;

/* Set what is to be listed, and then call score_table_fill. */
typedef struct {
    ScoresKind kind;
    Contest contest;  /* of a pack, only its speed and rules count */
    Period period;    /* of a top ten */
    const Pack *pack; /* of the others */
    PlayerId player;  /* whose best on each level is listed; 0 for anyone's */

    PlayerId viewer; /* whose lines stand out */
    int count;
    Entry entries[PACK_LEVELS_MAX]; /* by level, each has that as its rank */
} ScoreTable;

/* Reads the entries, and hands any that are unchecked to `referee`. */
void score_table_fill(ScoreTable *scores, Store *store, Referee *referee);

/* Whether its entries are points, rather than stars and a length. */
bool score_table_has_points(const ScoreTable *scores);

/* Its rows, for as long as both last. A "?" marks what a replay does not bear out. */
Table score_table_rows(const ScoreTable *scores, Column columns[SCORE_COLUMNS]);

#endif
