#include "play/daily.h"

#include "core/scalar.h"
#include "store/calendar_clock.h"

int daily_launches_left(Tries tries)
{
    return tries.is_hinted ? 0 : int_max(DAILY_LAUNCHES - tries.count, 0);
}

bool daily_is_secret(Store *store, const Contest *contest)
{
    return contest->kind == CONTEST_DAILY && contest->game->traits.is_planned &&
           contest_day(contest) == calendar_today() &&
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

Contest daily_as_played(Store *store, const Contest *daily)
{
    Contest played = contest_beside(daily, CONTEST_DAILY, daily->key);
    played.is_foreseen = profile_tries(store_profile(store), &played).is_foreseen;
    return played;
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
