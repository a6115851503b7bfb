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
} LinePlace;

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

static void put(LinePlace place, int start, const char *text, Style style)
{
    grid_write_within(place.grid, place.column + start, place.row, PLAYER_NAME_CELLS, text,
                      place.is_chosen ? STYLE_SELECTED : style);
}

static void put_before(LinePlace place, int end, const char *text, Style style)
{
    if (end > 0) {
        put(place, end - text_width(text), text, style);
    }
}

static void put_number(LinePlace place, int end, int number, Style style)
{
    char text[16];
    text_format(text, sizeof text, "%d", number);
    put_before(place, end, text, style);
}

static void put_length(LinePlace place, int64_t tenths)
{
    char text[24];
    text_format(text, sizeof text, "%" PRId64 ".%d", tenths / 10, (int)(tenths % 10));
    put_before(place, place.columns->length_end, text, STYLE_PLAIN);
}

static bool shows_flights(const Table *table)
{
    return table->contest == CONTEST_CAMPAIGN || table->contest == CONTEST_DAILY;
}

static void draw_heads(const Table *table, LinePlace place)
{
    const char *const figure = table->contest == CONTEST_SCORE ? "Score" : "Level";
    put_before(place, place.columns->number_end, table->kind == TABLE_LEVELS ? "Level" : "Rank",
               STYLE_MUTED);
    put(place, place.columns->name_start, "Name", STYLE_MUTED);
    put_before(place, place.columns->figure_end, shows_flights(table) ? "Stars" : figure,
               STYLE_MUTED);
    put_before(place, place.columns->length_end, shows_flights(table) ? "Length" : "", STYLE_MUTED);
    put_before(place, place.columns->last_end, table->kind == TABLE_STANDINGS ? "Levels" : "Date",
               STYLE_MUTED);
}

static void draw_standing(const Standing *standing, LinePlace place)
{
    char stars[24];
    text_format(stars, sizeof stars, "%d ★", standing->stars);
    put_before(place, place.columns->figure_end, stars, STYLE_PRIZE);
    put_length(place, standing->length);
    if (standing->verdict == VERDICT_FALSE) {
        put_before(place, place.columns->last_end, "unverified", STYLE_MUTED);
    } else {
        put_number(place, place.columns->last_end, standing->levels, STYLE_MUTED);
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

static void draw_score(const Table *table, const TableLine *line, LinePlace place)
{
    const Score *const score = &line->score;
    const bool is_false = line->verdict == VERDICT_FALSE;
    if (shows_flights(table)) {
        for (int star = 0; star < STARS_MAX; star++) {
            const bool is_won = star < score->merit.stars;
            put(place, place.columns->figure_end - STARS_MAX + star, is_won ? "★" : "☆",
                is_won ? STYLE_PRIZE : STYLE_FAINT);
        }
        put_length(place, score->merit.length);
    } else {
        const double share = is_false ? 0 : (double)score->merit.score / leading_score(table);
        put_number(place, place.columns->figure_end, score->merit.score,
                   is_false ? STYLE_MUTED : STYLE_STRONG);
        for (int cell = 0; cell < share * place.columns->bar_width; cell++) {
            put(place, place.columns->figure_end + 1 + cell, "━", STYLE_PRIZE);
        }
    }
    put_before(place, place.columns->last_end,
               is_false ? "unverified" : calendar_date(calendar_day(score->time)).text,
               STYLE_MUTED);
}

/* What lines of every kind have. */
typedef struct {
    const char *name;
    int number;
    Verdict verdict;
} LineHead;

static LineHead head_of(const Table *table, int index)
{
    if (table->kind == TABLE_STANDINGS) {
        const Standing *const standing = &table->standings.items[index];
        return (LineHead){standing->player.text, standing->rank, standing->verdict};
    }
    const TableLine *const line = &table->lines[index];
    return (LineHead){line->score.player.text, line->number, line->verdict};
}

static void draw_line(const Table *table, int index, LinePlace place, const char *own)
{
    static const char *const marks[] = {
        [VERDICT_TRUE] = "", [VERDICT_PENDING] = "·", [VERDICT_FALSE] = "?"};
    const LineHead head = head_of(table, index);
    const Style others = head.verdict == VERDICT_FALSE ? STYLE_MUTED : STYLE_PLAIN;
    if (head.number > 0) {
        put_number(place, place.columns->number_end, head.number, STYLE_MUTED);
    }
    put(place, place.columns->number_end - (head.number == 0), marks[head.verdict], STYLE_STRONG);
    put(place, place.columns->name_start, head.name,
        player_is_same(head.name, own) ? STYLE_ACCENT : others);
    if (table->kind == TABLE_STANDINGS) {
        draw_standing(&table->standings.items[index], place);
    } else {
        draw_score(table, &table->lines[index], place);
    }
}

int table_own_rank(const Table *table, const char *own)
{
    for (int i = 0; i < table->list.count && table->kind != TABLE_LEVELS; i++) {
        const LineHead head = head_of(table, i);
        if (head.number > 0 && player_is_same(head.name, own)) {
            return head.number;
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
    LinePlace place = {&frame->grid, area.width < TABLE_WIDTH ? &NARROW : &WIDE, area.column,
                       area.row, false};
    if (list->count == 0) {
        grid_write_centred(place.grid,
                           (Area){area.column, area.row + area.height / 2, area.width, 1},
                           "No scores here yet", STYLE_MUTED);
        return;
    }
    draw_heads(table, place);
    const int lines = (area.height - 1) / pitch;
    list_fit(list, lines);
    list_mark_more(list, frame, (Area){area.column, area.row + 1, area.width, area.height - 1});
    for (int index = list->first; index < list->first + lines; index++) {
        place.row += pitch;
        place.is_chosen = index == list->focus;
        const Area line = {area.column, place.row, area.width, 1};
        if (index < list->count) {
            grid_fill(place.grid, line, ' ', place.is_chosen ? STYLE_SELECTED : STYLE_PLAIN);
            draw_line(table, index, place, own);
            frame_mark_item(frame, line, index);
        } else if (table->kind != TABLE_LEVELS) {
            put_number(place, place.columns->number_end, next_rank(table, index), STYLE_FAINT);
        }
    }
}
