#include "ui/play/round_summary.h"

#include "base/text.h"
#include "store/file.h"

static Contest contest_of(RoundSource *source, int speed)
{
    static const ContestKind on_levels[] = {
        [SOURCE_SEEDED] = CONTEST_CUSTOM, [SOURCE_DAILY] = CONTEST_DAILY,
        [SOURCE_PACK] = CONTEST_CAMPAIGN, [SOURCE_ENDLESS] = CONTEST_ENDLESS,
        [SOURCE_CUSTOM] = CONTEST_CUSTOM,
    };
    const Game *const game = source->game;
    const bool is_on_level = source_level(source) != NULL;
    Contest contest = {
        .game = game->name,
        .mode = game->modes[source->mode],
        .kind = is_on_level ? on_levels[source->kind] : CONTEST_SCORE,
        .level = source->number,
        .daily = source->day,
    };
    if (source->pack != NULL) {
        contest = store_level_contest(source->pack, source->number);
    } else if (is_on_level) {
        contest.level_hash = game_level_facts(game, buffer_text(&source->level)).identity;
    }
    contest.speed = speed;
    return contest;
}

void summary_begin(RoundSummary *summary, Services *services, RoundSource *source, int speed)
{
    const Contest contest = contest_of(source, speed);
    summary->contest = contest;
    summary->entry = 0;
    if (contest.level_hash != 0) {
        store_migrate_best(services->store, &contest, buffer_text(&source->level));
    }
    summary->best = store_best(services->store, &contest);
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

static const char *star_text(int stars)
{
    static const char *const texts[STARS_MAX + 1] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return texts[stars];
}

static void find_praise(RoundSummary *summary, const Placing *placing)
{
    static const char *const periods[PERIOD_COUNT] = {"of all time", "this week", "today"};
    const Merit best = placing->previous_best;
    char standing[48] = "";
    summary->is_best = placing->is_personal_best;
    if (summary->is_best && merit_counts(best)) {
        text_format(standing, sizeof standing, "A new personal best!");
    } else if (best.stars > 0) {
        text_format(standing, sizeof standing, "Your best: %s %.1f", star_text(best.stars),
                    best.length / 10.0);
    } else if (best.score > 0) {
        text_format(standing, sizeof standing, "Your best: %d", best.score);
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

static bool counts(const RoundSource *source, Status result)
{
    return source->game->traits.judging == JUDGED_BY_SCORE || result.phase == PHASE_WON;
}

void summary_write_share_line(RoundSummary *summary, const RoundSource *source, Status result,
                              int attempts, bool is_hinted)
{
    char outcome[64];
    if (source->kind != SOURCE_DAILY || !counts(source, result)) {
        return;
    }
    if (source->game->traits.judging == JUDGED_BY_SCORE) {
        text_format(outcome, sizeof outcome, "scored %d", result.score);
    } else {
        text_format(outcome, sizeof outcome, "%s length %.1f, %s %d", star_text(result.stars),
                    result.length / 10.0, is_hinted ? "hinted try" : "try", attempts);
    }
    text_format(summary->share_line, sizeof summary->share_line, "swerve %s %s %s",
                source->game->name, calendar_date(source->day).text, outcome);
}

void summary_keep(RoundSummary *summary, Services *services, const RoundSource *source,
                  const Record *record)
{
    const Status result = record->result;
    const Outcome outcome = {
        .contest = summary->contest,
        .merit = counts(source, result) ? (Merit){result.score, result.stars, result.length}
                                        : (Merit){0},
        .time = calendar_now(),
        .replay = buffer_text(&summary->replay),
    };
    store_withdraw(services->store, summary->entry);
    Placing placing = store_record(services->store, &outcome);
    summary->entry = placing.entry;
    summary->best = store_best(services->store, &outcome.contest);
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
