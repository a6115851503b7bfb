/* One table of scores on the screen: its lines, which of them is chosen, and how it is drawn. */
#ifndef SWERVE_UI_SCREENS_SCORES_TABLE_H
#define SWERVE_UI_SCREENS_SCORES_TABLE_H

#include "store/scores/ranking.h"
#include "ui/frame.h"
#include "ui/widgets/list.h"

enum {
    TABLE_WIDTH = 56,
    TABLE_WIDTH_NARROW = 38, /* without its last column */
    TABLE_LINES_MAX = PACK_LEVELS_MAX,
};

typedef enum {
    TABLE_TOP,       /* a top ten */
    TABLE_STANDINGS, /* a pack by player */
    TABLE_LEVELS,    /* a pack by level */
} TableKind;

typedef struct {
    Score score;
    int number; /* its rank, or its level */
    Verdict verdict;
} TableLine;

typedef struct {
    TableKind kind;
    ContestKind contest;
    List list;
    Standings standings;              /* the lines of TABLE_STANDINGS */
    TableLine lines[TABLE_LINES_MAX]; /* the lines of the others */
} Table;

/* Each fills the table afresh, with its first line chosen. The levels are those up to `count`,
 * with the best flight of `player` or, for NULL, of anyone. */
void table_list_top(Table *table, const Viewpoint *view, const Contest *contest, Period period);
void table_list_standings(Table *table, const Viewpoint *view, const Contest *contest);
void table_list_levels(Table *table, const Viewpoint *view, Contest contest, int count,
                       const PlayerName *player);

/* The best rank that the player called `own` has in it, or 0. */
int table_own_rank(const Table *table, const char *own);

/* Draws the heads in the first row of `area`, which has one of the two widths, and under them the
 * lines that fit, `pitch` rows apart. The lines can be clicked as their indices, and those of the
 * player called `own` stand out. A "?" marks what a replay does not bear out. */
void table_draw(Table *table, Frame *frame, Area area, int pitch, const char *own);

#endif
