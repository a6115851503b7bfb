#include "ui/screens/score_table.h"

#include <string.h>

#include "core/scalar.h"
#include "store/local_time.h"

enum {
    ROOMY = 50, /* cells, which leave room for the last column */
};

#define BAR "━━━━━━━━━━━━"

/* Each has the rank, the name, two for the score, and one more. */
static const Column POINTS_COLUMNS[SCORE_COLUMNS] = {
    {"Rank", .width = 5, .is_right = true},
    {"Name", .width = PLAYER_NAME_CELLS},
    {"Score", .width = 6, .padding = 4, .is_right = true},
    {"", .stretches = true},
    {"Date", .width = 10, .needs = ROOMY},
};
static const Column FLIGHT_COLUMNS[SCORE_COLUMNS] = {
    {"Rank", .width = 5, .is_right = true},
    {"Name", .width = PLAYER_NAME_CELLS, .stretches = true},
    {"Stars", .width = 5},
    {"Length", .width = 7, .padding = 1, .is_right = true},
    {"Date", .width = 10, .needs = ROOMY},
};

static void list_levels(ScoreTable *scores, Scoreboard board)
{
    for (int number = 1; number <= scores->pack->count; number++) {
        const Contest level =
            contest_beside(&scores->contest, CONTEST_LEVEL, scores->pack->identities[number - 1]);
        Entry *const entry = &scores->entries[scores->count];
        *entry = scoreboard_best(board, &level, scores->player);
        entry->rank = number;
        scores->count += entry->player != 0;
    }
}

void score_table_fill(ScoreTable *scores, Store *store, Referee *referee)
{
    const Scoreboard board = store_scoreboard(store);
    scores->viewer = board.viewer;
    scores->count = 0;
    if (scores->kind == SCORES_LEVELS) {
        list_levels(scores, board);
    } else {
        const Ranking ranking = scores->kind == SCORES_TOP
                                    ? scoreboard_top(board, &scores->contest, scores->period)
                                    : scoreboard_standings(board, &scores->contest, scores->pack);
        scores->count = ranking.count;
        memcpy(scores->entries, ranking.items, (size_t)ranking.count * sizeof(Entry));
    }
    for (int i = 0; i < scores->count; i++) {
        referee_add(referee, store, &scores->entries[i]);
    }
}

static void write_points(const ScoreTable *scores, const Entry *entry, TableRow *row)
{
    const Entry *leader = scores->entries;
    while (leader < entry && leader->proof == PROOF_FAILED) {
        leader++;
    }
    const bool has_failed = entry->proof == PROOF_FAILED;
    const int64_t most = int_max(leader->score.points, 1);
    const int64_t points = has_failed ? 0 : int_min(entry->score.points, leader->score.points);
    const int cells = (int)((int_max(row->stretch, 0) * points + most - 1) / most);
    row_say(row, 2, has_failed ? STYLE_MUTED : STYLE_STRONG, "%d", entry->score.points);
    row_say(row, 3, STYLE_PRIZE, "%.*s", (int)strlen("━") * cells, BAR);
}

bool score_table_has_points(const ScoreTable *scores)
{
    return scores->kind == SCORES_TOP && !contest_has_stars(&scores->contest);
}

static void write_score(const ScoreTable *scores, const Entry *entry, TableRow *row)
{
    const Score score = entry->score;
    if (score_table_has_points(scores)) {
        write_points(scores, entry, row);
        return;
    }
    const int stars = int_min(score.stars, STARS_MAX);
    if (scores->kind == SCORES_STANDINGS) {
        row_say(row, 2, STYLE_PRIZE, row->is_text ? "%d" : "%d ★", score.points);
    } else if (row->is_text) {
        row_say(row, 2, STYLE_PRIZE, "%.*s", stars, "***");
    } else {
        row_say(row, 2, STYLE_PRIZE, "%s", score_stars(stars));
    }
    row_say(row, 3, STYLE_PLAIN, "%.1f", score.length / 10.0);
}

static void write_row(const void *context, int index, TableRow *row)
{
    static const char *const MARKS[] = {
        [PROOF_PENDING] = "·", [PROOF_PASSED] = "", [PROOF_FAILED] = "?"};
    const ScoreTable *const scores = context;
    const Entry *const entry = &scores->entries[index];
    const bool has_failed = entry->proof == PROOF_FAILED;
    const Style others = has_failed ? STYLE_MUTED : STYLE_PLAIN;
    const char *const mark = row->is_text && entry->rank > 0 ? "" : MARKS[entry->proof];
    row_say(row, 0, STYLE_MUTED, "%s%.0d", mark, entry->rank);
    row_say(row, 1, entry->player == scores->viewer ? STYLE_ACCENT : others, "%s",
            entry->name.text);
    write_score(scores, entry, row);
    const char *const remark = has_failed && row->is_text ? "  unverified" : "";
    if (has_failed && !row->is_text) {
        row_say(row, 4, STYLE_MUTED, "unverified");
    } else if (scores->kind == SCORES_STANDINGS) {
        row_say(row, 4, STYLE_MUTED, "%6d%s", entry->score.stars, remark);
    } else if (entry->launch > 0) {
        row_say(row, 4, STYLE_MUTED, "launch %d%s", entry->launch, remark);
    } else {
        row_say(row, 4, STYLE_MUTED, "%s%s", calendar_date(local_day(entry->time)).text, remark);
    }
}

Table score_table_rows(const ScoreTable *scores, Column columns[SCORE_COLUMNS])
{
    const bool has_points = score_table_has_points(scores);
    memcpy(columns, has_points ? POINTS_COLUMNS : FLIGHT_COLUMNS, sizeof POINTS_COLUMNS);
    if (scores->kind == SCORES_LEVELS) {
        columns[0].heading = "Level";
    } else if (scores->kind == SCORES_STANDINGS) {
        columns[2].is_right = true;
        columns[4].heading = "Levels";
    } else if (has_points && scores->contest.game->levels != NULL) {
        columns[2].heading = "Level";
    } else if (!has_points && scores->contest.kind == CONTEST_DAILY) {
        columns[4].heading = "When";
    }
    return (Table){columns, SCORE_COLUMNS, write_row, scores, .pitch = 1};
}
