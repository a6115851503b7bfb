#include "play/ghosts.h"

#include "games/registry.h"
#include "support/entries.h"
#include "support/suite.h"

/* The bot's flight on a level of the campaign. */
static Replay fly(int level, const char *player)
{
    BotEntry entry = entry_play(course_in_pack(game_map(registry_find("arrow")), level), player);
    Replay replay;
    Error error;
    ck_assert(replay_read(&replay, buffer_text(&entry.replay), &error));
    buffer_release(&entry.replay);
    return replay;
}

static bool add_flight(Ghosts *ghosts, int level, const char *player, const Record *beside,
                       Error *error)
{
    BotEntry entry = entry_play(course_in_pack(game_map(registry_find("arrow")), level), player);
    const bool is_added = ghosts_add(ghosts, buffer_text(&entry.replay), NULL, beside, error);
    buffer_release(&entry.replay);
    return is_added;
}

START_TEST(several_ghosts_keep_their_names_and_keep_step)
{
    Replay own = fly(1, "Cy");
    Record *const beside = &own.record;
    Ghosts ghosts = {0};
    Ghost shown[GHOSTS_MAX];
    Error error;
    ck_assert(add_flight(&ghosts, 1, "Ada", beside, &error));
    ck_assert(add_flight(&ghosts, 1, "Bo # 2", beside, &error));
    ck_assert_int_eq(ghosts_show(&ghosts, beside, shown), 2);
    ck_assert_str_eq(shown[0].name, "Ada");
    ck_assert_str_eq(shown[1].name, "Bo # 2");
    ck_assert_ptr_eq(ghosts_find(&ghosts, "ADA"), &ghosts.rounds[0]);

    beside->ticks--;
    ghosts_follow(&ghosts, beside);
    ck_assert_int_eq(record_mode(beside)->status(shown[1].state).phase, PHASE_PLAYING);
    beside->ticks += 100;
    ghosts_follow(&ghosts, beside);
    ck_assert_int_eq(record_mode(beside)->status(shown[0].state).phase, PHASE_WON);
    ck_assert_int_eq(record_mode(beside)->status(shown[1].state).phase, PHASE_WON);
    ghosts_release(&ghosts);
    replay_release(&own);
}
END_TEST

START_TEST(a_bad_replay_one_of_another_round_or_one_too_many_is_refused)
{
    Replay own = fly(1, "Cy");
    Ghosts ghosts = {0};
    Error error;
    ck_assert(!ghosts_add(&ghosts, "swerve-replay 1\n", NULL, &own.record, &error));
    ck_assert_str_eq(error.cause, "the replay is cut short");
    ck_assert(!add_flight(&ghosts, 2, "Ada", &own.record, &error));
    ck_assert_str_eq(error.cause, "the replay is of another round");
    for (int i = 0; i <= GHOSTS_MAX; i++) {
        ck_assert_int_eq(add_flight(&ghosts, 1, "Ada", &own.record, &error),
                         i < GHOSTS_MAX - LIVE_GHOSTS_MAX);
    }
    ghosts_release(&ghosts);
    replay_release(&own);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, several_ghosts_keep_their_names_and_keep_step);
    tcase_add_test(tests, a_bad_replay_one_of_another_round_or_one_too_many_is_refused);
}
