#include "store/scores/report.h"

#include <inttypes.h>
#include <string.h>

#include "store/settings/settings.h"

enum {
    SEEDS_SHOWN = 5 /* of a game: those last played */
};

typedef struct {
    const Viewpoint *view;
    const Game *game;
    const PackLibrary *library;
    Buffer *text;
} Report;

static void append_gap(Buffer *text)
{
    if (text->length > 0) {
        buffer_print(text, "\n");
    }
}

static void append_title(const Report *report, const Contest *contest, const char *subject)
{
    append_gap(report->text);
    buffer_print(report->text, "%s", report->game->title);
    if (game_mode_count(report->game) > 1) {
        buffer_print(report->text, ", %s", contest->mode);
    }
    if (contest->speed != SPEED_NORMAL) {
        buffer_print(report->text, ", at %d%% speed", contest->speed);
    }
    buffer_print(report->text, ": %s\n", subject);
}

static const char *remark(Verdict verdict)
{
    return verdict == VERDICT_FALSE ? "  unverified" : "";
}

/* A `number` of 0 is no rank at all. */
static void append_player(int number, const PlayerName *player, Buffer *text)
{
    if (number > 0) {
        buffer_print(text, "%5d  ", number);
    } else {
        buffer_print(text, "%5s  ", "?");
    }
    player_append_column(player, text);
}

static void append_score(int number, const Score *score, Verdict verdict, Buffer *text)
{
    append_player(number, &score->player, text);
    if (score->kind != CONTEST_CAMPAIGN && score->kind != CONTEST_DAILY) {
        buffer_print(text, "  %10d", score->merit.score);
    } else {
        buffer_print(text, "  %-5.*s  %6d.%d", score->merit.stars, "***", score->merit.length / 10,
                     score->merit.length % 10);
    }
    buffer_print(text, "  %s%s\n", calendar_date(calendar_day(score->time)).text, remark(verdict));
}

static void append_heads(const char *first, const char *rest, Buffer *text)
{
    buffer_print(text, "%5s  %-*s  %s\n", first, PLAYER_NAME_CELLS, "Name", rest);
}

static void append_heading(const Report *report, const Contest *contest, const char *period)
{
    static const char *const heads[CONTEST_CUSTOM] = {
        [CONTEST_SCORE] = "     Score  Date",   [CONTEST_CAMPAIGN] = "Stars    Length  Date",
        [CONTEST_ENDLESS] = "     Level  Date", [CONTEST_DAILY] = "Stars    Length  Date",
        [CONTEST_SEEDED] = "     Score  Date",
    };
    Buffer subject = {0};
    if (contest->kind == CONTEST_SEEDED) {
        buffer_print(&subject, "on the chosen seed %016" PRIx64, contest->seed);
    } else if (contest->kind == CONTEST_CAMPAIGN) {
        buffer_print(&subject, "%s, level %d", contest->mode, contest->level);
    } else if (contest->kind == CONTEST_ENDLESS) {
        const bool has_lives = strcmp(contest->mode, MODE_OF_RUNS) == 0;
        buffer_print(&subject, "endless%s, %s", has_lives ? " runs" : "", period);
    } else {
        buffer_print(&subject, "%s", period);
    }
    append_title(report, contest, buffer_text(&subject));
    buffer_release(&subject);
    append_heads("Rank", heads[contest->kind], report->text);
}

static void append_top(const Report *report, const Contest *contest, Period period)
{
    const Ranking ranking = ranking_of(report->view, contest, period);
    if (ranking.count > 0) {
        append_heading(report, contest, PERIOD_NAMES[period]);
    }
    for (const RankedScore *row = ranking.items; row < ranking.items + ranking.count; row++) {
        append_score(row->rank, row->score, row->verdict, report->text);
    }
}

static void append_pack(const Report *report, const Pack *pack, Contest contest)
{
    const bool is_campaign = pack == game_map(report->game);
    contest.mode = is_campaign ? contest.mode : pack->name;
    Scores scores = scores_of_pack(report->view->scores, &contest, pack);
    Viewpoint view = *report->view;
    view.scores = &scores;
    const Standings standings = ranking_standings(&view, &contest);
    if (standings.count == 0) {
        scores_release(&scores);
        return;
    }
    char subject[2 * PACK_TITLE_SIZE];
    const char *const name =
        pack->identities == NULL || game_find_pack(pack->game, pack->name) == pack ? pack->name
                                                                                   : pack->title;
    append_title(report, &contest, name);
    append_heads("Rank", "Stars    Length  Levels", report->text);
    for (int i = 0; i < standings.count; i++) {
        const Standing *const standing = &standings.items[i];
        append_player(standing->rank, &standing->player, report->text);
        buffer_print(report->text, "  %5d  %6" PRId64 ".%d  %6d%s\n", standing->stars,
                     standing->length / 10, (int)(standing->length % 10), standing->levels,
                     remark(standing->verdict));
    }

    text_format(subject, sizeof subject, "best on each level%s%s", is_campaign ? "" : " of ",
                is_campaign ? "" : name);
    append_title(report, &contest, subject);
    append_heads("Level", "Stars    Length  Date", report->text);
    for (contest.level = 1; contest.level <= pack->count; contest.level++) {
        const RankedScore best = ranking_best(&view, &contest, NULL);
        if (best.score != NULL) {
            append_score(contest.level, best.score, best.verdict, report->text);
        }
    }
    scores_release(&scores);
}

static void append_periods(const Report *report, const Contest *contest)
{
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        append_top(report, contest, period);
    }
}

static void append_mode(const Report *report, const char *mode, int speed)
{
    Contest contest = {.game = report->game->name, .mode = mode, .speed = speed};
    append_periods(report, &contest);
    contest.kind = CONTEST_CAMPAIGN;
    for (int i = 0; i < report->library->count; i++) {
        if (report->library->entries[i].pack != NULL) {
            append_pack(report, report->library->entries[i].pack, contest);
        }
    }
    contest.kind = CONTEST_ENDLESS;
    contest.mode = MODE_OF_RUNS;
    append_periods(report, &contest);
    contest.mode = mode;
    append_periods(report, &contest);
    contest.kind = CONTEST_DAILY;
    append_periods(report, &contest);
}

static void append_seeds(const Report *report)
{
    Contest latest[SEEDS_SHOWN];
    const int count = ranking_latest_seeds(report->view, report->game->name, latest, SEEDS_SHOWN);
    for (int i = 0; i < count; i++) {
        append_top(report, &latest[i], PERIOD_ALL_TIME);
    }
}

static void append_lack(const Game *game, size_t start, Buffer *text)
{
    if (text->length == start) {
        append_gap(text);
        buffer_print(text, "%s: no scores yet\n", game->title);
    }
}

void report_scores(const Viewpoint *view, const Game *game, const PackLibrary *library,
                   Buffer *text)
{
    const Report report = {view, game, library, text};
    const size_t start = text->length;
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        append_mode(&report, game->modes[mode].name, SPEED_NORMAL);
        for (int speed = scores_next_speed(view->scores, game->name, 0); speed != 0;
             speed = scores_next_speed(view->scores, game->name, speed)) {
            if (speed != SPEED_NORMAL) {
                append_mode(&report, game->modes[mode].name, speed);
            }
        }
    }
    append_seeds(&report);
    append_lack(game, start, text);
}

void report_all_scores(const Viewpoint *view, const Game *game, Buffer *text)
{
    const Report report = {view, game, NULL, text};
    const size_t start = text->length;
    for (ScoreRun run = {0}; (run = scores_next_contest(view->scores, run)).count > 0;) {
        const Contest contest = score_contest(run.items);
        if (strcmp(contest.game, game->name) != 0) {
            continue;
        }
        append_heading(&report, &contest, contest.kind == CONTEST_DAILY ? "daily" : "every score");
        int rank = 0;
        for (const Score *score = run.items; score < run.items + run.count; score++) {
            const Verdict verdict = ranking_judge(view, score);
            append_score(verdict != VERDICT_FALSE ? ++rank : 0, score, verdict, text);
        }
    }
    append_lack(game, start, text);
}
