#include "play/summary.h"

#include "store/calendar_clock.h"

/* The first table that lists the round, from the longest period down. */
static void find_rank(Scoreboard board, const Contest *contest, RoundId round, char *words,
                      size_t size)
{
    const bool is_daily = contest->kind == CONTEST_DAILY;
    const Contest open = is_daily ? contest_beside(contest, CONTEST_RANDOM, 0) : *contest;
    const struct {
        const Contest *contest;
        Period period;
        const char *name;
    } tables[] = {{&open, PERIOD_WHOLE, "of all time"},
                  {&open, PERIOD_WEEK, "this week"},
                  {contest, PERIOD_WHOLE, "today"}};
    for (size_t i = 0; i < 2U + is_daily && words[0] == '\0'; i++) {
        const int rank = scoreboard_rank(board, tables[i].contest, tables[i].period, round);
        if (rank > 0) {
            text_format(words, size, "#%d %s", rank, tables[i].name);
        }
    }
}

/* It tells how well the round went, and nothing of how it was played. */
static void write_share_line(Summary *summary, Store *store, const Contest *daily,
                             Progress progress, RoundId round, int medal)
{
    const Game *const game = daily->game;
    const Status result = progress.record->result;
    const int seconds = progress.record->ticks / TICKS_PER_SECOND;
    const int streak = profile_streak(store_profile(store), game, calendar_today());
    const Scoreboard board = store_scoreboard(store);
    Buffer line = {0};
    buffer_print(&line, "swerve %s ", game->name);
    if (daily->mode > 0) {
        buffer_print(&line, "%s ", game->modes[daily->mode].name);
    }
    buffer_print(&line, "%s ", calendar_date(contest_day(daily)).text);
    if (contest_has_stars(daily)) {
        buffer_print(&line, "%s length %.1f", score_stars(result.stars), result.length / 10.0);
    } else {
        buffer_print(&line, "scored %d in %d:%02d", result.score, seconds / 60, seconds % 60);
    }
    if (daily->speed != SPEED_NORMAL) {
        buffer_print(&line, " at %d%% speed", daily->speed);
    }
    buffer_print(&line, ", %s %d", progress.tries.is_hinted ? "hinted try" : "try",
                 progress.tries.count);
    if (medal_is_won(medal, result.stars, result.length)) {
        buffer_print(&line, ", ◆ medal");
    }
    /* Friends would take a rank at another speed for one in the table that they see. */
    const int rank = board.is_shared && daily->speed == SPEED_NORMAL
                         ? scoreboard_rank(board, daily, PERIOD_WHOLE, round)
                         : 0;
    if (rank > 0) {
        buffer_print(&line, ", #%d today", rank);
    }
    if (streak > 1) {
        buffer_print(&line, ", %d days running", streak);
    }
    text_format(summary->share_line, sizeof summary->share_line, "%s", buffer_text(&line));
    buffer_release(&line);
}

Summary summary_of(Store *store, const Course *course, Progress progress, RoundId round,
                   Score former, int medal)
{
    const Contest *const contest = &course->contest;
    const Score score = score_of(contest->game, progress.record->result);
    Summary summary = {.is_best = score_counts(score) && score_compare(score, former) > 0};
    char standing[48] = "";
    char rank[32] = "";
    if (score_counts(former)) {
        text_format(standing, sizeof standing,
                    summary.is_best ? "A new personal best!" : "Your best: %s",
                    score_title(former).text);
    }
    /* A lone player would be told "#1" after each level of a pack. */
    if (round != 0 && course->is_ranked && contest->kind != CONTEST_LEVEL) {
        find_rank(store_scoreboard(store), contest, round, rank, sizeof rank);
    }
    text_format(summary.praise, sizeof summary.praise, "%s%s%s", standing,
                *standing != '\0' && *rank != '\0' ? "  " : "", rank);
    if (contest->kind == CONTEST_DAILY && (score_counts(score) || !contest_has_stars(contest))) {
        write_share_line(&summary, store, contest, progress, round, medal);
    }
    return summary;
}

Title summary_of_daily(Store *store, const Contest *daily)
{
    const Profile profile = store_profile(store);
    const Score best = profile_best(profile, daily);
    const int tries = score_counts(best) ? 0 : profile_tries(profile, daily).count;
    Title title = {"not played yet"};
    if (score_counts(best)) {
        text_format(title.text, sizeof title.text, "%s%s", best.stars > 0 ? "" : "best ",
                    score_title(best).text);
    } else if (tries > 0) {
        text_format(title.text, sizeof title.text, "%d tr%s so far", tries,
                    tries == 1 ? "y" : "ies");
    }
    return title;
}
