#include "ui/tally.h"

#include "base/text.h"
#include "store/file.h"

static Contest contest_of(const Services *services, const Course *course)
{
    static const ContestKind on_levels[] = {
        [COURSE_SEEDED] = CONTEST_CUSTOM,     [COURSE_DAILY] = CONTEST_DAILY,
        [COURSE_CAMPAIGN] = CONTEST_CAMPAIGN, [COURSE_ENDLESS] = CONTEST_ENDLESS,
        [COURSE_CUSTOM] = CONTEST_CUSTOM,
    };
    Contest contest = {
        .game = course->game->name,
        .mode = course->game->modes[course->mode],
        .speed = services->settings.speed,
        .kind = course->game->levels != NULL ? on_levels[course->kind] : CONTEST_SCORE,
        .level = course->number,
        .daily = course->day,
    };
    if (contest.kind != CONTEST_SCORE && contest.kind != CONTEST_CAMPAIGN) {
        contest.level_hash = hash_text(HASH_START, buffer_text(&course->level));
    }
    return contest;
}

void tally_begin(Tally *tally, Services *services, const Course *course)
{
    const Contest contest = contest_of(services, course);
    tally->best = store_best(services->store, &contest);
    tally->is_best = false;
    tally->praise[0] = tally->boast[0] = '\0';
}

void tally_write_replay(Tally *tally, Services *services, const Record *record)
{
    buffer_clear(&tally->replay);
    replay_write(record, store_name(services->store), &tally->replay);
}

void tally_export_replay(const Tally *tally, Services *services)
{
    Error error;
    if (services->record_path != NULL &&
        !file_write(services->record_path, FILE_NAMED, buffer_text(&tally->replay), &error)) {
        services_warn(services, "%s: %s", services->record_path, error.cause);
        services->has_failed = true;
    }
}

static const char *star_text(int stars)
{
    static const char *const texts[STARS_MAX + 1] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return texts[stars];
}

static void find_praise(Tally *tally, const Placing *placing)
{
    static const char *const periods[PERIOD_COUNT] = {"of all time", "this week", "today"};
    const Merit best = placing->previous_best;
    char standing[48] = "";
    tally->is_best = placing->is_personal_best;
    if (tally->is_best && merit_counts(best)) {
        text_format(standing, sizeof standing, "A new personal best!");
    } else if (best.stars > 0) {
        text_format(standing, sizeof standing, "Your best: %s %.1f", star_text(best.stars),
                    best.length / 10.0);
    } else if (best.score > 0) {
        text_format(standing, sizeof standing, "Your best: %d", best.score);
    }
    text_format(tally->praise, sizeof tally->praise, "%s", standing);
    for (Period period = PERIOD_ALL_TIME; period < PERIOD_COUNT; period++) {
        if (placing->ranks[period] > 0) {
            text_format(tally->praise, sizeof tally->praise, "%s%s#%d %s", standing,
                        *standing != '\0' ? "  " : "", placing->ranks[period], periods[period]);
            return;
        }
    }
}

static bool counts(const Course *course, Status result)
{
    return course->game->levels == NULL || result.phase == PHASE_WON;
}

void tally_boast(Tally *tally, const Course *course, Status result, int attempts, bool is_hinted)
{
    char deed[64];
    if (course->kind != COURSE_DAILY || !counts(course, result)) {
        return;
    }
    if (course->game->levels == NULL) {
        text_format(deed, sizeof deed, "scored %d", result.score);
    } else {
        text_format(deed, sizeof deed, "%s length %.1f, %s %d", star_text(result.stars),
                    result.length / 10.0, is_hinted ? "hinted try" : "try", attempts);
    }
    text_format(tally->boast, sizeof tally->boast, "swerve %s %s %s", course->game->name,
                calendar_date(course->day).text, deed);
}

void tally_keep(Tally *tally, Services *services, const Course *course, const Record *record)
{
    const Status result = record->result;
    const Outcome outcome = {
        .contest = contest_of(services, course),
        .merit = counts(course, result) ? (Merit){result.score, result.stars, result.length}
                                        : (Merit){0},
        .time = calendar_now(),
        .replay = buffer_text(&tally->replay),
    };
    Placing placing = store_record(services->store, &outcome);
    tally->best = store_best(services->store, &outcome.contest);
    if (course->kind == COURSE_CAMPAIGN) {
        /* A lone player would be told "#1" after each of the levels. */
        placing = (Placing){.is_personal_best = placing.is_personal_best,
                            .previous_best = placing.previous_best};
    }
    find_praise(tally, &placing);
}

void tally_release(Tally *tally)
{
    buffer_release(&tally->replay);
}

bool tally_best_replay(Services *services, const Course *course, Replay *replay)
{
    const Contest contest = contest_of(services, course);
    Buffer text = {0};
    Error unused;
    const bool is_open = store_best_replay(services->store, &contest, &text, &unused) &&
                         replay_open(replay, buffer_text(&text), &unused);
    buffer_release(&text);
    if (is_open && !replay_is_of_level(replay, buffer_text(&course->level))) {
        replay_release(replay);
        return false;
    }
    return is_open;
}
