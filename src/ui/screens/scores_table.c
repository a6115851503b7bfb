#include "ui/screens/scores_table.h"

#include <inttypes.h>

#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/widgets.h"

/* Columns, from the table's left. Figures end at theirs; the rest begin there. */
enum {
    NUMBER_END = 6,
    NAME_START = 8,
    FIGURE_END = 32,
    BAR_START = 33,
    LENGTH_END = 42,
    LAST_END = TABLE_WIDTH - 1,
    BAR_WIDTH = 11,
};

/* Where a line is drawn, and in what. */
typedef struct {
    Grid *grid;
    int column;
    int row;
    bool is_chosen;
} Pen;

static void begin(Table *table, TableKind kind, const Contest *contest)
{
    table->kind = kind;
    table->contest = contest->kind;
    table->count = table->chosen = table->first = 0;
}

void table_list_top(Table *table, const Scores *scores, const Contest *contest, Period period)
{
    begin(table, TABLE_TOP, contest);
    const TopTen top = scores_top(scores, contest, period, calendar_now());
    for (; table->count < top.count; table->count++) {
        table->scores[table->count] = top.items[table->count];
    }
}

void table_list_standings(Table *table, const Scores *scores, const Contest *contest)
{
    begin(table, TABLE_STANDINGS, contest);
    table->standings = scores_standings(scores, contest);
    table->count = table->standings.count;
}

void table_list_levels(Table *table, const Scores *scores, Contest contest, int count,
                       const PlayerName *player)
{
    begin(table, TABLE_LEVELS, &contest);
    for (contest.level = 1; contest.level <= int_min(count, TABLE_LINES_MAX); contest.level++) {
        const Score *const best = scores_best(scores, &contest, player);
        if (best != NULL) {
            table->scores[table->count++] = *best;
        }
    }
}

void table_choose(Table *table, int index)
{
    table->chosen = int_max(int_min(index, table->count - 1), 0);
    table->first = int_clamp(table->first, table->chosen - TOP_COUNT + 1, table->chosen);
}

static void put(Pen pen, int start, const char *text, Style style)
{
    grid_write_within(pen.grid, pen.column + start, pen.row, PLAYER_NAME_CELLS, text,
                      pen.is_chosen ? STYLE_SELECTED : style);
}

static void put_before(Pen pen, int end, const char *text, Style style)
{
    put(pen, end - text_width(text), text, style);
}

static void put_number(Pen pen, int end, int number, Style style)
{
    char text[16];
    text_format(text, sizeof text, "%d", number);
    put_before(pen, end, text, style);
}

static void put_length(Pen pen, int64_t tenths)
{
    char text[24];
    text_format(text, sizeof text, "%" PRId64 ".%d", tenths / 10, (int)(tenths % 10));
    put_before(pen, LENGTH_END, text, STYLE_PLAIN);
}

static bool shows_flights(const Table *table)
{
    return table->contest == CONTEST_CAMPAIGN || table->contest == CONTEST_DAILY;
}

static void draw_heads(const Table *table, Pen pen)
{
    const char *const figure = table->contest == CONTEST_SCORE ? "Score" : "Level";
    put_before(pen, NUMBER_END, table->kind == TABLE_LEVELS ? "Level" : "Rank", STYLE_MUTED);
    put(pen, NAME_START, "Name", STYLE_MUTED);
    put_before(pen, FIGURE_END, shows_flights(table) ? "Stars" : figure, STYLE_MUTED);
    put_before(pen, LENGTH_END, shows_flights(table) ? "Length" : "", STYLE_MUTED);
    put_before(pen, LAST_END, table->kind == TABLE_STANDINGS ? "Levels" : "Date", STYLE_MUTED);
}

static void draw_standing(const Standing *standing, Pen pen)
{
    char stars[24];
    text_format(stars, sizeof stars, "%d ★", standing->stars);
    put_before(pen, FIGURE_END, stars, STYLE_PRIZE);
    put_length(pen, standing->length);
    put_number(pen, LAST_END, standing->levels, STYLE_MUTED);
}

static void draw_score(const Table *table, const Score *score, Pen pen)
{
    if (shows_flights(table)) {
        for (int star = 0; star < STARS_MAX; star++) {
            const bool is_won = star < score->merit.stars;
            put(pen, FIGURE_END - STARS_MAX + star, is_won ? "★" : "☆",
                is_won ? STYLE_PRIZE : STYLE_FAINT);
        }
        put_length(pen, score->merit.length);
    } else {
        const double share = (double)score->merit.score / int_max(table->scores[0].merit.score, 1);
        put_number(pen, FIGURE_END, score->merit.score, STYLE_STRONG);
        for (int cell = 0; cell < share * BAR_WIDTH; cell++) {
            put(pen, BAR_START + cell, "━", STYLE_PRIZE);
        }
    }
    put_before(pen, LAST_END, calendar_date(calendar_day(score->time)).text, STYLE_MUTED);
}

static void draw_line(const Table *table, int index, Pen pen, const char *own)
{
    const Standing *const standing =
        table->kind == TABLE_STANDINGS ? &table->standings.items[index] : NULL;
    const Score *const score = &table->scores[index];
    const char *const name = standing != NULL ? standing->player.text : score->player.text;
    if (pen.is_chosen) {
        grid_fill(pen.grid, (Area){pen.column, pen.row, TABLE_WIDTH, 1}, ' ', STYLE_SELECTED);
    }
    put_number(pen, NUMBER_END, table->kind == TABLE_LEVELS ? score->level : index + 1,
               STYLE_MUTED);
    put(pen, NAME_START, name, text_matches(name, own) ? STYLE_ACCENT : STYLE_PLAIN);
    if (standing != NULL) {
        draw_standing(standing, pen);
    } else {
        draw_score(table, score, pen);
    }
}

void table_draw(const Table *table, Frame *frame, int column, int row, int pitch, const char *own)
{
    Pen pen = {&frame->grid, column, row, false};
    if (table->count == 0) {
        grid_write_centred(pen.grid, (Area){column, row + pitch * TOP_COUNT / 2, TABLE_WIDTH, 1},
                           "No scores here yet", STYLE_MUTED);
        return;
    }
    draw_heads(table, pen);
    for (int index = table->first; index < table->first + TOP_COUNT; index++) {
        pen.row += pitch;
        pen.is_chosen = index == table->chosen;
        if (index < table->count) {
            draw_line(table, index, pen, own);
            frame_mark_item(frame, (Area){column, pen.row, TABLE_WIDTH, 1}, index);
        } else if (table->kind != TABLE_LEVELS) {
            put_number(pen, NUMBER_END, index + 1, STYLE_FAINT);
        }
    }
}
