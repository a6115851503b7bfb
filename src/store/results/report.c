#include "store/results/report.h"

#include <inttypes.h>

#include "store/settings/settings.h"

typedef struct {
    const Scores *scores;
    const Game *game;
    const PackLibrary *library;
    Timestamp now;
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

static void append_player(int number, const PlayerName *player, Buffer *text)
{
    buffer_print(text, "%5d  ", number);
    player_append_column(player, text);
}

static void append_score(int number, const Score *score, Buffer *text)
{
    append_player(number, &score->player, text);
    if (score->kind == CONTEST_SCORE || score->kind == CONTEST_ENDLESS) {
        buffer_print(text, "  %10d", score->merit.score);
    } else {
        buffer_print(text, "  %-5.*s  %6d.%d", score->merit.stars, "***", score->merit.length / 10,
                     score->merit.length % 10);
    }
    buffer_print(text, "  %s\n", calendar_date(calendar_day(score->time)).text);
}

static void append_heads(const char *first, const char *rest, Buffer *text)
{
    buffer_print(text, "%5s  %-*s  %s\n", first, PLAYER_NAME_CELLS, "Name", rest);
}

static void append_top(const Report *report, const Contest *contest, Period period)
{
    static const char *const heads[] = {
        [CONTEST_SCORE] = "     Score  Date",
        [CONTEST_ENDLESS] = "     Level  Date",
        [CONTEST_DAILY] = "Stars    Length  Date",
    };
    const TopTen top = scores_top(report->scores, contest, period, report->now);
    if (top.count == 0) {
        return;
    }
    Buffer subject = {0};
    buffer_print(&subject, "%s%s",
                 contest->kind != CONTEST_ENDLESS            ? ""
                 : text_matches(contest->mode, MODE_OF_RUNS) ? "endless runs, "
                                                             : "endless, ",
                 PERIOD_NAMES[period]);
    append_title(report, contest, buffer_text(&subject));
    buffer_release(&subject);
    append_heads("Rank", heads[contest->kind], report->text);
    for (int i = 0; i < top.count; i++) {
        append_score(i + 1, &top.items[i], report->text);
    }
}

static void append_pack(const Report *report, const Pack *pack, Contest contest)
{
    const bool is_campaign = pack == game_map(report->game);
    contest.mode = is_campaign ? contest.mode : pack->name;
    Scores scores = scores_of_pack(report->scores, &contest, pack);
    const Standings standings = scores_standings(&scores, &contest);
    if (standings.count == 0) {
        scores_release(&scores);
        return;
    }
    char subject[2 * PACK_TITLE_SIZE];
    const char *const name = pack->keys == NULL ? pack->name : pack->title;
    append_title(report, &contest, name);
    append_heads("Rank", "Stars    Length  Levels", report->text);
    for (int i = 0; i < standings.count; i++) {
        const Standing *const standing = &standings.items[i];
        append_player(i + 1, &standing->player, report->text);
        buffer_print(report->text, "  %5d  %6" PRId64 ".%d  %6d\n", standing->stars,
                     standing->length / 10, (int)(standing->length % 10), standing->levels);
    }

    text_format(subject, sizeof subject, "best on each level%s%s", is_campaign ? "" : " of ",
                is_campaign ? "" : name);
    append_title(report, &contest, subject);
    append_heads("Level", "Stars    Length  Date", report->text);
    for (contest.level = 1; contest.level <= pack->count; contest.level++) {
        const Score *const best = scores_best(&scores, &contest, NULL);
        if (best != NULL) {
            append_score(contest.level, best, report->text);
        }
    }
    scores_release(&scores);
}

static void append_mode(const Report *report, const char *mode, int speed)
{
    Contest contest = {.game = report->game->name, .mode = mode, .speed = speed};
    for (contest.kind = 0; contest.kind < CONTEST_CUSTOM; contest.kind++) {
        if (contest.kind != CONTEST_CAMPAIGN) {
            for (Period period = 0; period < PERIOD_COUNT; period++) {
                Contest runs = contest;
                runs.mode = MODE_OF_RUNS;
                if (contest.kind == CONTEST_ENDLESS) {
                    append_top(report, &runs, period);
                }
                append_top(report, &contest, period);
            }
        } else {
            for (int i = 0; i < report->library->count; i++) {
                if (report->library->entries[i].pack != NULL) {
                    append_pack(report, report->library->entries[i].pack, contest);
                }
            }
        }
    }
}

void report_scores(const Scores *scores, const Game *game, const PackLibrary *library,
                   Timestamp now, Buffer *text)
{
    const Report report = {scores, game, library, now, text};
    const size_t start = text->length;
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        append_mode(&report, game->modes[mode], SPEED_NORMAL);
        for (int speed = scores_next_speed(scores, game->name, 0); speed != 0;
             speed = scores_next_speed(scores, game->name, speed)) {
            if (speed != SPEED_NORMAL) {
                append_mode(&report, game->modes[mode], speed);
            }
        }
    }
    if (text->length == start) {
        append_gap(text);
        buffer_print(text, "%s: no scores yet\n", game->title);
    }
}
