#include "ui/play/round_summary.h"

#include "base/text.h"
#include "store/file.h"

static Contest contest_of(const Services *services, const RoundSource *source)
{
    static const ContestKind on_levels[] = {
        [SOURCE_SEEDED] = CONTEST_CUSTOM,     [SOURCE_DAILY] = CONTEST_DAILY,
        [SOURCE_CAMPAIGN] = CONTEST_CAMPAIGN, [SOURCE_ENDLESS] = CONTEST_ENDLESS,
        [SOURCE_CUSTOM] = CONTEST_CUSTOM,
    };
    Contest contest = {
        .game = source->game->name,
        .mode = source->game->modes[source->mode],
        .speed = services->settings.speed,
        .kind = source->game->levels != NULL ? on_levels[source->kind] : CONTEST_SCORE,
        .level = source->number,
        .daily = source->day,
    };
    if (contest.kind != CONTEST_SCORE && contest.kind != CONTEST_CAMPAIGN) {
        contest.level_hash = hash_text(HASH_START, buffer_text(&source->level));
    }
    return contest;
}

void summary_begin(RoundSummary *summary, Services *services, const RoundSource *source)
{
    const Contest contest = contest_of(services, source);
    summary->best = store_best(services->store, &contest);
    summary->is_best = false;
    summary->praise[0] = summary->boast[0] = '\0';
}

void summary_write_replay(RoundSummary *summary, Services *services, const Record *record)
{
    buffer_clear(&summary->replay);
    replay_write(record, store_name(services->store), &summary->replay);
}

void summary_export_replay(const RoundSummary *summary, Services *services)
{
    Error error;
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
    return source->game->levels == NULL || result.phase == PHASE_WON;
}

void summary_boast(RoundSummary *summary, const RoundSource *source, Status result, int attempts,
                   bool is_hinted)
{
    char deed[64];
    if (source->kind != SOURCE_DAILY || !counts(source, result)) {
        return;
    }
    if (source->game->levels == NULL) {
        text_format(deed, sizeof deed, "scored %d", result.score);
    } else {
        text_format(deed, sizeof deed, "%s length %.1f, %s %d", star_text(result.stars),
                    result.length / 10.0, is_hinted ? "hinted try" : "try", attempts);
    }
    text_format(summary->boast, sizeof summary->boast, "swerve %s %s %s", source->game->name,
                calendar_date(source->day).text, deed);
}

void summary_keep(RoundSummary *summary, Services *services, const RoundSource *source,
                  const Record *record)
{
    const Status result = record->result;
    const Outcome outcome = {
        .contest = contest_of(services, source),
        .merit = counts(source, result) ? (Merit){result.score, result.stars, result.length}
                                        : (Merit){0},
        .time = calendar_now(),
        .replay = buffer_text(&summary->replay),
    };
    Placing placing = store_record(services->store, &outcome);
    summary->best = store_best(services->store, &outcome.contest);
    if (source->kind == SOURCE_CAMPAIGN) {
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

bool summary_best_replay(Services *services, const RoundSource *source, Replay *replay)
{
    const Contest contest = contest_of(services, source);
    Buffer text = {0};
    Error unused;
    const bool is_open = store_best_replay(services->store, &contest, &text, &unused) &&
                         replay_open(replay, buffer_text(&text), &unused);
    buffer_release(&text);
    if (is_open && !replay_is_of_level(replay, buffer_text(&source->level))) {
        replay_release(replay);
        return false;
    }
    return is_open;
}
