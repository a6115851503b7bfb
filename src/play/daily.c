#include "play/daily.h"

#include "core/scalar.h"
#include "store/calendar_clock.h"

bool daily_is_limited(const Contest *contest)
{
    return contest->kind == CONTEST_DAILY && contest->game->traits.is_planned;
}

int daily_launches_left(Tries tries)
{
    return tries.is_hinted ? 0 : int_max(DAILY_LAUNCHES - tries.count, 0);
}

bool daily_is_secret(Store *store, const Contest *contest)
{
    return daily_is_limited(contest) && contest_day(contest) == calendar_today() &&
           daily_launches_left(profile_tries(store_profile(store), contest)) > 0;
}

bool daily_is_secret_in(Store *store, const Course *course)
{
    const Game *const game = course->contest.game;
    if (course->contest.kind != CONTEST_LEVEL) {
        return daily_is_secret(store, &course->contest);
    }
    const Contest daily = contest_of(game, CONTEST_DAILY, (uint64_t)calendar_today());
    Buffer level = {0};
    const bool is_secret = contest_built_in_pack(&course->contest) == NULL &&
                           store_daily_level(store, game, calendar_today(), &level) &&
                           game_level_facts(game, level.bytes).identity == course->contest.key &&
                           daily_is_secret(store, &daily);
    buffer_release(&level);
    return is_secret;
}

bool daily_is_secret_level(Store *store, const Game *game, const char *level)
{
    Course course = course_of_level(game, level);
    const bool is_secret = daily_is_secret_in(store, &course);
    course_release(&course);
    return is_secret;
}

void daily_lapse(Services *services, Course *course, bool is_counted)
{
    const Contest *const contest = &course->contest;
    const bool is_over = contest->kind == CONTEST_DAILY && contest_day(contest) != calendar_today();
    if (!is_over &&
        (!daily_is_limited(contest) || is_counted || daily_is_secret(services->store, contest))) {
        return;
    }
    course->contest.kind = CONTEST_PRACTICE;
    course->is_ranked = false;
    services_notify(services, "%s, so this is practice",
                    is_over ? "That day is over" : "Today's launches are spent");
}

bool daily_choose_forecast(Services *services, const Course *course)
{
    const Contest played = daily_as_played(services->store, &course->contest);
    const Profile profile = store_profile(services->store);
    const Tries tries = profile_tries(profile, &played);
    if (played.is_foreseen || !services->settings.has_full_forecast || tries_have_clear(&tries) ||
        score_counts(profile_best(profile, &played))) {
        return played.is_foreseen;
    }
    keeping_note_tries(services->store, course, (Tries){.is_foreseen = true});
    return true;
}

Contest daily_as_played(Store *store, const Contest *daily)
{
    Contest played = contest_beside(daily, CONTEST_DAILY, daily->key);
    played.is_foreseen = profile_tries(store_profile(store), &played).is_foreseen;
    return played;
}

Contest daily_to_play(const Services *services, const Game *game, Day day)
{
    Contest daily = contest_of(game, CONTEST_DAILY, (uint64_t)day);
    daily.speed = services->settings.speed;
    return daily;
}

Contest daily_best_contest(Store *store, const Course *course)
{
    const Contest scored = course_scored_contest(course);
    if (course->contest.kind != CONTEST_PRACTICE || course->level.length == 0) {
        return scored;
    }
    const Contest daily = daily_as_played(store, &course->contest);
    const Profile profile = store_profile(store);
    return score_compare(profile_best(profile, &daily), profile_best(profile, &scored)) > 0
               ? daily
               : scored;
}

Title daily_countdown(void)
{
    const int minutes = (local_seconds_left(calendar_now()) + 59) / 60;
    Title title;
    if (minutes >= 60) {
        text_format(title.text, sizeof title.text, "%d h %d min", minutes / 60, minutes % 60);
    } else {
        text_format(title.text, sizeof title.text, "%d min", minutes);
    }
    return title;
}
