#include "round/ghosts.h"

#include "games/registry.h"
#include "round/autoplay.h"
#include "support/suite.h"

/* Adds a ghost of the bot's flight on level 1, and returns how many ticks that took. */
static Tick add_flight(Ghosts *ghosts, const char *player, bool *is_added, Error *error)
{
    const Game *const game = registry_find("arrow");
    const Setup setup = {.rules = game->rules, .level = pack_level(game_map(game), 1)};
    Round *const round = round_create(game, &setup, error);
    Buffer text = {0};
    autoplay(round, SKILL_PERFECT);
    replay_write(round_record(round), player, &text);
    *is_added = ghosts_add(ghosts, buffer_text(&text), round_record(round), error);
    const Tick ticks = round_record(round)->ticks;
    buffer_release(&text);
    round_destroy(round);
    return ticks;
}

START_TEST(several_ghosts_keep_their_names_and_keep_step)
{
    const Game *const game = registry_find("arrow");
    Ghosts ghosts = {0};
    Error error;
    bool is_added = false;
    const Tick ticks = add_flight(&ghosts, "Ada", &is_added, &error);
    add_flight(&ghosts, "Bo # 2", &is_added, &error);
    ck_assert_int_eq(ghosts.count, 2);
    ck_assert_str_eq(ghosts.shown[0].name, "Ada");
    ck_assert_str_eq(ghosts.shown[1].name, "Bo # 2");

    ghosts_seek(&ghosts, ticks - 1);
    ck_assert_int_eq(game->modes->status(ghosts.shown[1].state).phase, PHASE_PLAYING);
    ghosts_seek(&ghosts, ticks + 100);
    ck_assert_int_eq(game->modes->status(ghosts.shown[0].state).phase, PHASE_WON);
    ck_assert_int_eq(game->modes->status(ghosts.shown[1].state).phase, PHASE_WON);
    ghosts_release(&ghosts);
}
END_TEST

START_TEST(a_bad_replay_or_one_too_many_is_refused)
{
    Ghosts ghosts = {0};
    Error error;
    ck_assert(!ghosts_add(&ghosts, "swerve-replay 1\n", NULL, &error));
    ck_assert_str_eq(error.cause, "the replay is cut short");
    for (int i = 0; i <= GHOSTS_MAX; i++) {
        bool is_added = false;
        add_flight(&ghosts, "Ada", &is_added, &error);
        ck_assert_int_eq(is_added, i < GHOSTS_MAX);
    }
    ghosts_release(&ghosts);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, several_ghosts_keep_their_names_and_keep_step);
    tcase_add_test(tests, a_bad_replay_or_one_too_many_is_refused);
}
