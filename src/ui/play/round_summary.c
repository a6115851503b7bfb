#include "ui/play/round_summary.h"

#include <string.h>

#include "base/text.h"
#include "store/file.h"
#include "ui/play/rival.h"

static Contest contest_of(const RoundSource *source, Hash identity)
{
    const Game *const game = source->game;
    Contest contest = {.game = game->name,
                       .mode = game->modes[source->mode].name,
                       .kind = CONTEST_CUSTOM,
                       .level_hash = identity};
    if (source->pack != NULL) {
        contest = store_level_contest(source->pack, source->number);
    } else if (source->kind == SOURCE_DAILY) {
        contest.kind = identity != 0 ? CONTEST_DAILY : CONTEST_SCORE;
        contest.daily = source->day;
    } else if (source->kind == SOURCE_ENDLESS && !source_has_chosen_seed(source)) {
        contest.kind = CONTEST_ENDLESS;
        contest.mode = MODE_OF_RUNS;
        contest.level = source->number;
    } else if (identity == 0 && source->kind == SOURCE_PRACTICE) {
        contest.level_hash = source->seed;
    } else if (identity == 0 && source->kind == SOURCE_SEEDED) {
        contest.kind = CONTEST_SEEDED;
        contest.seed = source->seed;
    } else if (identity == 0) {
        contest.kind = CONTEST_SCORE;
    }
    return contest;
}

void summary_begin(RoundSummary *summary, Services *services, RoundSource *source, int speed)
{
    const char *const level = source_level(source);
    const LevelFacts facts =
        level != NULL ? game_level_facts(source->game, level) : (LevelFacts){0};
    summary->contest = contest_of(source, facts.identity);
    summary->contest.speed = speed;
    if (level != NULL && source->pack == NULL) {
        store_migrate_best(services->store, &summary->contest, level);
    }
    summary->best = store_best(services->store, &summary->contest);
    summary->medal =
        facts.medal != 0 || level == NULL ? facts.medal : rival_author(source, NULL).length;
    summary->entry = 0;
    summary->is_best = false;
    summary->praise[0] = summary->share_line[0] = '\0';
}

void summary_write_replay(RoundSummary *summary, Services *services, const Record *record)
{
    buffer_clear(&summary->replay);
    replay_write(record, store_name(services->store), &summary->replay);
}

void summary_export_replay(const RoundSummary *summary, Services *services)
{
    Error error;
    services->has_recorded = true;
    if (services->record_path != NULL &&
        !file_write(services->record_path, FILE_NAMED, buffer_text(&summary->replay), &error)) {
        services_warn(services, "%s: %s", services->record_path, error.cause);
        services->has_failed = true;
    }
}

MeritName summary_name_merit(Merit merit)
{
    static const char *const stars[STARS_MAX + 1] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    MeritName name;
    if (merit.stars > 0) {
        text_format(name.text, sizeof name.text, "%s %.1f", stars[merit.stars],
                    merit.length / 10.0);
    } else {
        text_format(name.text, sizeof name.text, "%d", merit.score);
    }
    return name;
}

static void find_praise(RoundSummary *summary, const Placing *placing)
{
    static const char *const periods[PERIOD_COUNT] = {"of all time", "this week", "today"};
    const Merit best = placing->previous_best;
    char standing[48] = "";
    summary->is_best = placing->is_personal_best;
    if (summary->is_best && merit_counts(best)) {
        text_format(standing, sizeof standing, "A new personal best!");
    } else if (merit_counts(best)) {
        text_format(standing, sizeof standing, "Your best: %s", summary_name_merit(best).text);
    }
    text_format(summary->praise, sizeof summary->praise, "%s", standing);
    for (Period period = PERIOD_ALL_TIME; period < PERIOD_COUNT; period++) {
        if (placing->ranks[period] > 0) {
            text_format(summary->praise, sizeof summary->praise, "%s%s#%d %s", standing,
                        *standing != '\0' ? "  " : "", placing->ranks[period], periods[period]);
            return;
        }
    }
}

/* It tells how well the round went, and nothing of how it was played. */
static void write_share_line(RoundSummary *summary, Store *store, const Record *record, int rank)
{
    const DailyState daily =
        store_daily(store, record->game, record->setup.mode, summary->contest.daily);
    const int streak = store_streak(store, record->game);
    const Status result = record->result;
    const int seconds = record->ticks / TICKS_PER_SECOND;
    Buffer line = {0};
    buffer_print(&line, "swerve %s ", record->game->name);
    if (record->setup.mode > 0) {
        buffer_print(&line, "%s ", summary->contest.mode);
    }
    buffer_print(&line, "%s ", calendar_date(summary->contest.daily).text);
    if (record->game->traits.judging == JUDGED_BY_SCORE) {
        buffer_print(&line, "scored %d in %d:%02d", result.score, seconds / 60, seconds % 60);
    } else {
        buffer_print(&line, "%.*s length %.1f", (int)strlen("★★★"),
                     summary_name_merit((Merit){.stars = result.stars}).text, result.length / 10.0);
    }
    buffer_print(&line, ", %s %d", daily.is_hinted ? "hinted try" : "try", daily.tries);
    if (medal_is_won(summary->medal, result.stars, result.length)) {
        buffer_print(&line, ", ◆ medal");
    }
    if (rank > 0 && store_is_shared(store)) {
        buffer_print(&line, ", #%d today", rank);
    }
    if (streak > 1) {
        buffer_print(&line, ", %d days running", streak);
    }
    text_format(summary->share_line, sizeof summary->share_line, "%s", buffer_text(&line));
    buffer_release(&line);
}

void summary_keep(RoundSummary *summary, Services *services, const RoundSource *source,
                  const Record *record)
{
    const Status result = record->result;
    const Contest *const contest = &summary->contest;
    const bool counts =
        source->game->traits.judging == JUDGED_BY_SCORE || result.phase == PHASE_WON;
    const Outcome outcome = {
        .contest = *contest,
        .is_unranked =
            contest->daily != 0 &&
            store_daily(services->store, source->game, source->mode, source->day).is_hinted,
        .merit = counts ? merit_of_result(result) : (Merit){0},
        .time = calendar_now(),
        .replay = buffer_text(&summary->replay),
    };
    store_withdraw(services->store, summary->entry);
    Placing placing = store_record(services->store, &outcome);
    summary->entry = placing.entry;
    summary->best = store_best(services->store, &outcome.contest);
    if (contest->daily != 0 && counts) {
        write_share_line(summary, services->store, record, placing.ranks[PERIOD_DAILY]);
    }
    if (source->kind == SOURCE_PACK) {
        /* A lone player would be told "#1" after each of the levels. */
        placing = (Placing){.is_personal_best = placing.is_personal_best,
                            .previous_best = placing.previous_best};
    }
    find_praise(summary, &placing);
}

void summary_release(RoundSummary *summary)
{
    buffer_release(&summary->replay);
}
