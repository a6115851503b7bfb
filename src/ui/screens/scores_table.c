#include "ui/screens/scores_table.h"

#include <inttypes.h>

#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/widgets.h"

/* Columns, from the table's left. Figures end at theirs; the rest begin there. */
typedef struct {
    int number_end;
    int name_start;
    int figure_end;
    int length_end;
    int bar_width;
    int last_end; /* or 0, with no room for it */
} TableColumns;

static const TableColumns WIDE = {6, 8, 32, 42, 11, TABLE_WIDTH - 1};
static const TableColumns NARROW = {5, 7, 29, TABLE_WIDTH_NARROW - 1, 7, 0};

/* Where a line is drawn, and in what. */
typedef struct {
    Grid *grid;
    const TableColumns *columns;
    int column;
    int row;
    bool is_chosen;
} Pen;

static void begin(Table *table, TableKind kind, const Contest *contest)
{
    table->kind = kind;
    table->contest = contest->kind;
    table->list = (List){0};
}

static void add_line(Table *table, RankedScore row, int number)
{
    table->lines[table->list.count++] = (TableLine){*row.score, number, row.verdict};
}

void table_list_top(Table *table, const Viewpoint *view, const Contest *contest, Period period)
{
    begin(table, TABLE_TOP, contest);
    const Ranking ranking = ranking_of(view, contest, period);
    for (int i = 0; i < ranking.count; i++) {
        add_line(table, ranking.items[i], ranking.items[i].rank);
    }
}

void table_list_standings(Table *table, const Viewpoint *view, const Contest *contest)
{
    begin(table, TABLE_STANDINGS, contest);
    table->standings = ranking_standings(view, contest);
    table->list.count = table->standings.count;
}

void table_list_levels(Table *table, const Viewpoint *view, Contest contest, int count,
                       const PlayerName *player)
{
    begin(table, TABLE_LEVELS, &contest);
    for (contest.level = 1; contest.level <= int_min(count, TABLE_LINES_MAX); contest.level++) {
        const RankedScore best = ranking_best(view, &contest, player);
        if (best.score != NULL) {
            add_line(table, best, contest.level);
        }
    }
}

static void put(Pen pen, int start, const char *text, Style style)
{
    grid_write_within(pen.grid, pen.column + start, pen.row, PLAYER_NAME_CELLS, text,
                      pen.is_chosen ? STYLE_SELECTED : style);
}

static void put_before(Pen pen, int end, const char *text, Style style)
{
    if (end > 0) {
        put(pen, end - text_width(text), text, style);
    }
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
    put_before(pen, pen.columns->length_end, text, STYLE_PLAIN);
}

static bool shows_flights(const Table *table)
{
    return table->contest == CONTEST_CAMPAIGN || table->contest == CONTEST_DAILY;
}

static void draw_heads(const Table *table, Pen pen)
{
    const char *const figure = table->contest == CONTEST_SCORE ? "Score" : "Level";
    put_before(pen, pen.columns->number_end, table->kind == TABLE_LEVELS ? "Level" : "Rank",
               STYLE_MUTED);
    put(pen, pen.columns->name_start, "Name", STYLE_MUTED);
    put_before(pen, pen.columns->figure_end, shows_flights(table) ? "Stars" : figure, STYLE_MUTED);
    put_before(pen, pen.columns->length_end, shows_flights(table) ? "Length" : "", STYLE_MUTED);
    put_before(pen, pen.columns->last_end, table->kind == TABLE_STANDINGS ? "Levels" : "Date",
               STYLE_MUTED);
}

static void draw_standing(const Standing *standing, Pen pen)
{
    char stars[24];
    text_format(stars, sizeof stars, "%d ★", standing->stars);
    put_before(pen, pen.columns->figure_end, stars, STYLE_PRIZE);
    put_length(pen, standing->length);
    if (standing->verdict == VERDICT_FALSE) {
        put_before(pen, pen.columns->last_end, "unverified", STYLE_MUTED);
    } else {
        put_number(pen, pen.columns->last_end, standing->levels, STYLE_MUTED);
    }
}

static int leading_score(const Table *table)
{
    for (int i = 0; i < table->list.count; i++) {
        if (table->lines[i].verdict != VERDICT_FALSE) {
            return int_max(table->lines[i].score.merit.score, 1);
        }
    }
    return 1;
}

static void draw_score(const Table *table, const TableLine *line, Pen pen)
{
    const Score *const score = &line->score;
    const bool is_false = line->verdict == VERDICT_FALSE;
    if (shows_flights(table)) {
        for (int star = 0; star < STARS_MAX; star++) {
            const bool is_won = star < score->merit.stars;
            put(pen, pen.columns->figure_end - STARS_MAX + star, is_won ? "★" : "☆",
                is_won ? STYLE_PRIZE : STYLE_FAINT);
        }
        put_length(pen, score->merit.length);
    } else {
        const double share = is_false ? 0 : (double)score->merit.score / leading_score(table);
        put_number(pen, pen.columns->figure_end, score->merit.score,
                   is_false ? STYLE_MUTED : STYLE_STRONG);
        for (int cell = 0; cell < share * pen.columns->bar_width; cell++) {
            put(pen, pen.columns->figure_end + 1 + cell, "━", STYLE_PRIZE);
        }
    }
    put_before(pen, pen.columns->last_end,
               is_false ? "unverified" : calendar_date(calendar_day(score->time)).text,
               STYLE_MUTED);
}

static void draw_line(const Table *table, int index, Pen pen, const char *own)
{
    static const char *const marks[] = {
        [VERDICT_TRUE] = "", [VERDICT_PENDING] = "·", [VERDICT_FALSE] = "?"};
    const Standing *const standing =
        table->kind == TABLE_STANDINGS ? &table->standings.items[index] : NULL;
    const TableLine *const line = &table->lines[index];
    const char *const name = standing != NULL ? standing->player.text : line->score.player.text;
    const int number = standing != NULL ? standing->rank : line->number;
    const Verdict verdict = standing != NULL ? standing->verdict : line->verdict;
    if (number > 0) {
        put_number(pen, pen.columns->number_end, number, STYLE_MUTED);
    }
    put(pen, pen.columns->number_end - (number == 0), marks[verdict], STYLE_STRONG);
    put(pen, pen.columns->name_start, name,
        player_is_same(name, own)  ? STYLE_ACCENT
        : verdict == VERDICT_FALSE ? STYLE_MUTED
                                   : STYLE_PLAIN);
    if (standing != NULL) {
        draw_standing(standing, pen);
    } else {
        draw_score(table, line, pen);
    }
}

int table_own_rank(const Table *table, const char *own)
{
    for (int i = 0; i < table->list.count && table->kind != TABLE_LEVELS; i++) {
        const Standing *const standing =
            table->kind == TABLE_STANDINGS ? &table->standings.items[i] : NULL;
        const TableLine *const line = &table->lines[i];
        const int rank = standing != NULL ? standing->rank : line->number;
        if (rank > 0 &&
            player_is_same(standing != NULL ? standing->player.text : line->score.player.text,
                           own)) {
            return rank;
        }
    }
    return 0;
}

/* The rank that the line at `index`, past the last, would have. */
static int next_rank(const Table *table, int index)
{
    int rank = index + 1;
    for (int i = 0; i < table->list.count && table->kind == TABLE_TOP; i++) {
        rank -= table->lines[i].number == 0;
    }
    return rank;
}

void table_draw(Table *table, Frame *frame, Area area, int pitch, const char *own)
{
    List *const list = &table->list;
    Pen pen = {&frame->grid, area.width < TABLE_WIDTH ? &NARROW : &WIDE, area.column, area.row,
               false};
    if (list->count == 0) {
        grid_write_centred(pen.grid, (Area){area.column, area.row + area.height / 2, area.width, 1},
                           "No scores here yet", STYLE_MUTED);
        return;
    }
    draw_heads(table, pen);
    const int lines = (area.height - 1) / pitch;
    list_fit(list, lines);
    list_mark_more(list, frame, (Area){area.column, area.row + 1, area.width, area.height - 1});
    for (int index = list->first; index < list->first + lines; index++) {
        pen.row += pitch;
        pen.is_chosen = index == list->focus;
        const Area line = {area.column, pen.row, area.width, 1};
        if (index < list->count) {
            grid_fill(pen.grid, line, ' ', pen.is_chosen ? STYLE_SELECTED : STYLE_PLAIN);
            draw_line(table, index, pen, own);
            frame_mark_item(frame, line, index);
        } else if (table->kind != TABLE_LEVELS) {
            put_number(pen, pen.columns->number_end, next_rank(table, index), STYLE_FAINT);
        }
    }
}
