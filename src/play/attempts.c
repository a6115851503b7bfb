#include "play/attempts.h"

#include <stdlib.h>
#include <string.h>

#include "core/scalar.h"
#include "play/daily.h"

void attempts_release(Attempts *attempts)
{
    search_release(&attempts->hint);
    free(attempts->controls);
}

bool attempts_risk_life(const Attempts *attempts, const Course *course)
{
    return course->lives > 0 && !attempts->is_cleared;
}

void attempts_refresh(Attempts *attempts, Store *store, const Course *course)
{
    const Contest contest = course_tried_contest(course);
    const bool is_counted = contest.game != NULL && !attempts->is_test;
    attempts->tries = is_counted ? profile_tries(store_profile(store), &contest) : (Tries){0};
}

/* A daily or a run keeps the forecast under which it ranks, whatever the setting is now. */
static bool has_full_forecast(const Services *services, const Contest *contest)
{
    return contest->kind == CONTEST_DAILY || contest->kind == CONTEST_RUN
               ? contest->is_foreseen
               : services->settings.has_full_forecast;
}

/* Adds what the tries have earned. */
static void add_earnings(Briefing *briefing, const Tries *tries)
{
    briefing->tells_all |= tries_have_clear(tries);
    briefing->longest_try = int_max(briefing->longest_try, tries->longest);
}

/* Or a level could be studied with the full forecast, and then aced without it. */
static void note_full_forecast(Attempts *attempts, const Services *services, const Course *course)
{
    Tries *const tries = &attempts->tries;
    if (course->contest.kind == CONTEST_LEVEL && services->settings.has_full_forecast &&
        !attempts->is_test && tries->count == 0 && !tries->is_foreseen) {
        tries->is_foreseen = true;
        keeping_note_tries(services->store, course, *tries);
    }
}

void attempts_brief(Attempts *attempts, const Services *services, const Course *course,
                    const Record *record)
{
    const Contest *const contest = &course->contest;
    attempts_refresh(attempts, services->store, course);
    if (record_mode(record)->brief == NULL) {
        return;
    }
    Briefing briefing = {
        .earlier_tries = attempts->earlier_tries,
        .tries_allowed = daily_is_limited(contest) ? DAILY_LAUNCHES : 0,
        .is_costly = daily_is_limited(contest) || attempts_risk_life(attempts, course),
        .tells_all = attempts->is_test || score_counts(attempts->best) ||
                     has_full_forecast(services, contest),
        .medal = attempts->medal,
        .idea = record->level != NULL ? game_level_facts(record->game, record->level).idea : NULL,
    };
    add_earnings(&briefing, &attempts->tries);
    if (contest->kind == CONTEST_PRACTICE) {
        const Contest daily = contest_beside(contest, CONTEST_DAILY, contest->key);
        const Tries tries = profile_tries(store_profile(services->store), &daily);
        add_earnings(&briefing, &tries);
    }
    note_full_forecast(attempts, services, course);
    record_mode(record)->brief(attempts->controls, &briefing);
}

static Ending ending_of(Status result, int medal)
{
    if (result.phase != PHASE_WON) {
        return result.phase == PHASE_LOST ? ENDING_CRASH : ENDING_NOTHING;
    }
    return medal_is_won(medal, result.stars, result.length)
               ? ENDING_MEDAL
               : (Ending)(ENDING_NOTHING + result.stars);
}

/* A challenger's ghost is as good as a hint, and a clear may be older than the count of tries. */
static bool is_aided(const Attempts *attempts, const Services *services, const Course *course)
{
    return attempts->tries.is_hinted || attempts->tries.is_foreseen ||
           has_full_forecast(services, &course->contest) || course->rival.length > 0 ||
           course->contest.kind == CONTEST_PRACTICE || score_counts(attempts->best);
}

void attempts_note_flight(Attempts *attempts, const Services *services, const Course *course,
                          const Record *record, int number)
{
    const bool is_perfect = score_of(record->game, record->result).stars == STARS_MAX;
    Tries flight = {.longest = record->ticks,
                    .is_ace = number == 1 && is_perfect && !is_aided(attempts, services, course)};
    if (daily_is_limited(&course->contest) && number <= DAILY_LAUNCHES) {
        memset(flight.story, ENDING_NOTHING, (size_t)number);
        flight.story[number - 1] = (char)ending_of(record->result, attempts->medal);
    }
    tries_merge(&attempts->tries, &flight);
}
