#include "play/summary.h"

#include "core/scalar.h"
#include "play/daily.h"
#include "store/calendar_clock.h"

/* The rank of a round in a table, or 0 if it has none or there is nobody to outrank. */
static int rank_among_rivals(Scoreboard board, const Contest *contest, Period period, RoundId round)
{
    const Ranking ranking = scoreboard_top(board, contest, period);
    return entries_have_rival(ranking.items, ranking.count, board.viewer)
               ? scoreboard_rank(board, contest, period, round)
               : 0;
}

/* The first table that ranks the round, from the longest period down. */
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
        const int rank = rank_among_rivals(board, tables[i].contest, tables[i].period, round);
        if (rank > 0) {
            text_format(words, size, "#%d %s", rank, tables[i].name);
        }
    }
}

/* Whoever led the table until this round. `best` is the player's before it. */
static PlayerName find_outdone(Scoreboard board, const Contest *contest, Score score, Score best)
{
    Entry top[2];
    const bool has_taken = scoreboard_leaders(board, contest, PERIOD_WHOLE, top, 2) == 2 &&
                           top[0].player == board.viewer &&
                           score_compare(top[0].score, score) == 0 &&
                           score_compare(top[1].score, best) > 0;
    return has_taken ? top[1].name : (PlayerName){""};
}

/* The next thing to try for, after a flight that has cleared its level. Once the level has nothing
 * more to give, that is the next medal of the map or the run, or else a shorter line. */
static Title target_on_level(const Record *record, const Attempts *before, const Ladder *ladder)
{
    const int medal = before->medal;
    const LevelFacts facts = game_level_facts(record->game, record->level);
    const Status result = record->result;
    const int missed = facts.gems - result.gems;
    Title title = ladder_next(ladder);
    const size_t size = sizeof title.text;
    if (title.text[0] == '\0') {
        const int best = before->best.stars == STARS_MAX ? before->best.length : result.length;
        text_format(title.text, size, "Next: under %.1f", int_min(best, result.length) / 10.0);
    }
    if (result.stars == 1) {
        text_format(title.text, size, "%d more gem%s for ★★", missed, text_plural(missed));
    } else if (result.stars == 2) {
        text_format(title.text, size, "Cut %.1f for ★★★", (result.length - facts.par) / 10.0);
    } else if (medal_is_won(medal, result.stars, result.length)) {
        text_format(title.text, size, "◉ The level's medal · %s", title.text);
    } else if (medal > 0) {
        text_format(title.text, size, "Cut %.1f for the medal", (result.length - medal) / 10.0);
    }
    return title;
}

/* The same after a round for points: the next medal, or else whoever is just ahead of the player's
 * best, or else that best. */
static Title target_in_points(Store *store, const Course *course, const Ladder *ladder)
{
    Title title = ladder_next(ladder);
    if (title.text[0] != '\0') {
        return title;
    }
    const Score best = profile_best(store_profile(store), &course->contest);
    const Entry ahead = course->is_ranked
                            ? scoreboard_just_ahead(store_scoreboard(store), &course->contest, best)
                            : (Entry){0};
    if (ahead.player != 0) {
        text_format(title.text, sizeof title.text, "Next: beat %d, by %s", ahead.score.points,
                    ahead.name.text);
    } else if (best.points > 0) {
        text_format(title.text, sizeof title.text, "Next: beat your %d", best.points);
    } else {
        title = (Title){"Next: a first point"};
    }
    return title;
}

Summary summary_of(Store *store, const Course *course, Progress progress, RoundId round,
                   const Attempts *before)
{
    const Contest *const contest = &course->contest;
    const Score score = score_of(contest->game, progress.record->result);
    Summary summary = {
        .is_best = score_counts(score) && score_compare(score, before->best) > 0,
        .is_ace = progress.number == 1 && progress.tries.is_ace,
        .ladder = ladder_of_course(store_profile(store), course),
    };
    if (ladder_medal(&summary.ladder) > ladder_medal(&before->ladder)) {
        summary.new_medal = ladder_medal(&summary.ladder);
    }
    char standing[48] = "";
    char rank[32] = "";
    if (score_counts(before->best)) {
        text_format(standing, sizeof standing,
                    summary.is_best ? "A new personal best!" : "Your best: %s",
                    score_title(before->best).text);
    }
    /* A level's rival is its ghost, and the result says how that race went. */
    if (round != 0 && course->is_ranked && contest->kind != CONTEST_LEVEL) {
        find_rank(store_scoreboard(store), contest, round, rank, sizeof rank);
    }
    text_format(summary.praise, sizeof summary.praise, "%s%s%s", standing,
                *standing != '\0' && *rank != '\0' ? "  " : "", rank);
    if (summary.is_best && course->is_ranked && contest->kind != CONTEST_RUN) {
        summary.outdone = find_outdone(store_scoreboard(store), contest, score, before->best);
    }
    if (summary.outdone.text[0] != '\0') {
        text_format(summary.praise, sizeof summary.praise, "You took %s's %s!",
                    summary.outdone.text, contest->kind == CONTEST_DAILY ? "lead today" : "record");
    }
    Title target = {""};
    if (progress.record->level == NULL) {
        target = target_in_points(store, course, &summary.ladder);
    } else if (score.stars > 0) {
        target = target_on_level(progress.record, before, &summary.ladder);
    }
    text_format(summary.target, sizeof summary.target, "%s", target.text);
    return summary;
}

static Title take_title(Buffer *text)
{
    Title title;
    text_format(title.text, sizeof title.text, "%s", buffer_text(text));
    buffer_release(text);
    return title;
}

/* Says how it was played, if that was not the usual way. Returns whether it was. */
static bool add_conditions(Buffer *line, const Contest *contest)
{
    if (contest->speed != SPEED_NORMAL) {
        buffer_print(line, "  at %d%% speed", contest->speed);
    }
    if (contest->is_foreseen) {
        buffer_print(line, "  full forecast");
    }
    return contest->speed == SPEED_NORMAL && !contest->is_foreseen;
}

/* Friends would take a rank in a table that is set apart for one in the table that they see. */
static Title finish_daily_line(Buffer *line, Store *store, const Contest *daily, int rank)
{
    const int streak = profile_streak(store_profile(store), calendar_today()).current;
    if (add_conditions(line, daily) && rank > 0) {
        buffer_print(line, "  #%d today", rank);
    }
    if (streak > 1) {
        buffer_print(line, "  streak %d", streak);
    }
    return take_title(line);
}

Title summary_share_round(Store *store, const Contest *daily, Progress progress, RoundId round)
{
    const int seconds = progress.record->ticks / TICKS_PER_SECOND;
    Buffer line = {0};
    buffer_print(&line, "swerve %s ", daily->game->name);
    if (daily->mode > 0) {
        buffer_print(&line, "%s ", daily->game->modes[daily->mode].name);
    }
    buffer_print(&line, "%s  scored %d in %d:%02d  try %d", calendar_date(contest_day(daily)).text,
                 progress.record->result.score, seconds / 60, seconds % 60, progress.tries.count);
    return finish_daily_line(
        &line, store, daily,
        rank_among_rivals(store_scoreboard(store), daily, PERIOD_WHOLE, round));
}

/* Launches from before their stories were kept count as having come to nothing. */
static int ending_index(const Tries *tries, int launch)
{
    return int_max(tries->story[launch] - ENDING_NOTHING, 0);
}

static int own_rank(Scoreboard board, const Contest *daily)
{
    const Ranking ranking = scoreboard_top(board, daily, PERIOD_WHOLE);
    return entries_own_rank(ranking.items, ranking.count, board.viewer);
}

Title summary_share_day(Store *store, const Contest *daily, int medal)
{
    static const char *const SQUARES[] = {"⬛", "🟧", "🟨", "🟩", "🏅", "💥"};
    const Contest played = daily_as_played(store, daily);
    const Tries tries = profile_tries(store_profile(store), &played);
    const Score best = profile_best(store_profile(store), &played);
    const bool is_cleared = score_counts(best) || tries_have_clear(&tries);
    if (tries.count == 0 || (!is_cleared && daily_launches_left(tries) > 0)) {
        return (Title){""};
    }
    Buffer line = {0};
    buffer_print(&line, "swerve %s  ", calendar_date(contest_day(daily)).text);
    for (int launch = 0; launch < int_min(tries.count, DAILY_LAUNCHES); launch++) {
        buffer_print(&line, "%s", SQUARES[ending_index(&tries, launch)]);
    }
    if (medal_is_won(medal, best.stars, best.length)) {
        buffer_print(&line, "  the medal");
    } else if (best.stars == STARS_MAX && medal > 0) {
        buffer_print(&line, "  %.1f off the medal", (best.length - medal) / 10.0);
    } else if (best.stars > 0 || !is_cleared) {
        buffer_print(&line, "  %s", is_cleared ? score_stars(best.stars) : "not cleared");
    }
    return finish_daily_line(&line, store, &played, own_rank(store_scoreboard(store), &played));
}

Title summary_share_run(const Course *course)
{
    const int cleared = course->number - 1;
    Buffer line = {0};
    buffer_print(&line, "swerve endless  %d level%s  ★ %d of %d", cleared, text_plural(cleared),
                 course->stars, STARS_MAX * cleared);
    add_conditions(&line, &course->contest);
    if (course->contest.name[0] != '\0') {
        buffer_print(&line, "  seed %s", course->contest.name);
    }
    return take_title(&line);
}

Title summary_of_launches(Tries tries)
{
    static const char *const MARKS[] = {"-", "★", "★★", "★★★", "◉", "✕"};
    const int flown = int_min(tries.count, DAILY_LAUNCHES);
    Buffer row = {0};
    for (int launch = 0; launch < flown + daily_launches_left(tries); launch++) {
        buffer_print(&row, "%s%s", launch > 0 ? " " : "",
                     launch < flown ? MARKS[ending_index(&tries, launch)] : "·");
    }
    return take_title(&row);
}

Title summary_of_daily(Store *store, const Contest *daily)
{
    const Contest played = daily_as_played(store, daily);
    const Score best = profile_best(store_profile(store), &played);
    const Tries tries = profile_tries(store_profile(store), &played);
    Title title = {"not played yet"};
    if (score_counts(best)) {
        text_format(title.text, sizeof title.text, "%s%s%s", best.stars > 0 ? "" : "best ",
                    score_title(best).text, played.is_foreseen ? ", full forecast" : "");
    } else if (tries_have_clear(&tries)) {
        title = (Title){"cleared at another speed"};
    } else if (profile_has_played(store_profile(store), daily->game, contest_day(daily))) {
        title = (Title){"played in another mode or speed"};
    } else if (daily->game->traits.is_planned && daily_launches_left(tries) == 0) {
        title = (Title){"not cleared"};
    } else if (tries.count > 0) {
        text_format(title.text, sizeof title.text, "%d tr%s so far%s", tries.count,
                    tries.count == 1 ? "y" : "ies",
                    daily->game->traits.is_planned ? "" : ", but no score");
    }
    return title;
}

Title summary_mark_daily(Store *store, const Contest *daily)
{
    const Contest played = daily_as_played(store, daily);
    const Score best = profile_best(store_profile(store), &played);
    Title title = {""};
    if (score_counts(best)) {
        text_format(title.text, sizeof title.text, "✓ %s",
                    best.stars > 0 ? score_stars(best.stars) : score_title(best).text);
    } else if (profile_has_played(store_profile(store), daily->game, contest_day(daily))) {
        title = (Title){"✓"};
    }
    return title;
}
