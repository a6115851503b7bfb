#include "play/packing.h"

#include <string.h>

#include "games/registry.h"
#include "play/medals.h"
#include "play/rivals.h"
#include "support/play_fixture.h"
#include "support/suite.h"

/* The campaign's first level, with a par added so that it is not built in. */
#define BEND "swerve-level 1\npar 200\nstart 80 80 -90\ngoal 80 10 7\nwall 70 34 20 20\n"
#define OPEN "swerve-level 1\nstart 16 44 0\ngoal 144 44 7\n"

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

/* Returns the length of the flight. */
static int clear(const char *level, const char *way)
{
    playing_open(&driver, course_of_level(arrow(), level));
    playing_fly(&driver, way);
    ck_assert_int_eq(play_record(play)->result.stars, 3);
    return play_record(play)->result.length;
}

static PackFile *pack_of(const char *level)
{
    Packing packing = {0};
    Error error;
    ck_assert(packing_begin(&packing, driver.services.store, "Hops", &error));
    packing_add(&packing, arrow(), level);
    PackFile *const file = pack_file_parse(arrow(), buffer_text(&packing.text), &error);
    ck_assert_msg(file != NULL, "%s", error.cause);
    packing_release(&packing);
    return file;
}

static int medal_when_packed(const char *level)
{
    PackFile *const file = pack_of(level);
    const int medal = medals_length(arrow(), pack_level(pack_file_pack(file), 1));
    pack_file_destroy(file);
    return medal;
}

START_TEST(only_a_solution_that_earns_three_stars_is_a_medal)
{
    ck_assert_int_eq(medals_length(arrow(), OPEN "solution 144 44\n"), 1213);
    ck_assert_int_eq(medals_length(arrow(), OPEN), 0);
    ck_assert_int_eq(medals_length(arrow(), OPEN "solution 100 44\n"), 0);
    ck_assert_int_eq(medals_length(arrow(), OPEN "solution 144 44\ndisc 80 44 5\n"), 0);
    ck_assert_int_eq(medals_length(arrow(), OPEN "solution 144 44\ngem 80 10\n"), 0);
    ck_assert_int_eq(medals_length(arrow(), OPEN "solution 144 44\npar 120\n"), 0);
}
END_TEST

START_TEST(a_flight_that_would_be_slow_to_check_is_no_medal)
{
    Buffer level = {0};
    buffer_print(&level, OPEN);
    for (int lap = 0; lap < (_i == 1 ? 12 : 10); lap++) {
        buffer_print(&level, "solution 120 44 120 44 16 44 16 44\n");
    }
    buffer_print(&level, "solution 144 44\n");
    for (int i = 0; _i == 2 && i < 30; i++) {
        buffer_print(&level, "rotor %d 10 4 0 90\n", 10 + i);
    }
    ck_assert_int_eq(medals_length(arrow(), level.bytes) > 0, _i == 0);
    buffer_release(&level);
}
END_TEST

START_TEST(the_flight_of_every_built_in_medal_would_do_as_a_packs)
{
    static Commands launch;
    const Levels *const levels = arrow()->levels;
    for (const Pack *pack = levels->packs; pack < levels->packs + levels->pack_count; pack++) {
        for (int number = 1; number <= pack->count; number++) {
            const char *const level = pack_level(pack, number);
            Buffer adopted = {0};
            launch.count = 0;
            levels->author(level, &launch);
            levels->adopt_flight(level, level, &launch, &adopted);
            const int length = levels->solution_medal(adopted.bytes);
            ck_assert(length > 0 && length <= game_level_facts(arrow(), level).medal);
            buffer_release(&adopted);
        }
    }
}
END_TEST

START_TEST(a_level_is_packed_with_the_shorter_of_the_best_flight_and_its_solution)
{
    ck_assert_int_eq(medal_when_packed(BEND), 0);
    const int wide = clear(BEND, WIDE_WAY);
    ck_assert_int_eq(medal_when_packed(BEND), wide);
    const int narrow = clear(BEND, NARROW_WAY);
    ck_assert_int_lt(narrow, wide);
    ck_assert_int_eq(medal_when_packed(BEND), narrow);
    ck_assert_int_eq(medal_when_packed(BEND "solution 80 10\n"), narrow);
    ck_assert_int_eq(medal_when_packed(BEND "solution 20 70 20 20 80 10\n"), narrow);

    static const char TIGHT[] = BEND "solution 68 55 68 55 68 33 68 33 80 10\n";
    const int tight = medals_length(arrow(), TIGHT);
    ck_assert(tight > 0 && tight < narrow);
    ck_assert_int_eq(medal_when_packed(TIGHT), tight);
}
END_TEST

START_TEST(a_best_whose_replay_is_false_sets_no_medal)
{
    const Contest contest =
        contest_of(arrow(), CONTEST_LEVEL, game_level_facts(arrow(), BEND).identity);
    home_save(driver.services.store, contest, (Score){0, 3, 10}, HOME_NOW);
    ck_assert_int_eq(medal_when_packed(BEND), 0);
}
END_TEST

START_TEST(a_built_in_level_keeps_its_medal_in_any_pack)
{
    const char *const level = pack_level(game_map(arrow()), 1);
    clear(level, NARROW_WAY);
    ck_assert_int_eq(medal_when_packed(level), game_level_facts(arrow(), level).medal);
}
END_TEST

START_TEST(a_flight_is_adopted_by_a_level_that_lists_its_arrows_in_another_order)
{
#define GOALS "swerve-level 1\ngoal 144 20 7 A\ngoal 100 70 7 B\n"
#define A "start 16 20 0 A\n"
#define B "start 16 70 0 B\n"
    static Commands launch;
    commands_add(&launch, 0, 14400, 2000);
    commands_add(&launch, 1, 10000, 7000);
    Buffer level = {0};
    arrow()->levels->adopt_flight(GOALS B A, GOALS A B, &launch, &level);
    ck_assert_ptr_nonnull(strstr(level.bytes, "solution B 100 70\nsolution A 144 20\n"));
    buffer_release(&level);
}
END_TEST

START_TEST(a_friend_chases_the_authors_flight_in_the_pack_and_only_there)
{
    const int medal = clear(BEND, NARROW_WAY);
    PackFile *const file = pack_of(BEND);
    const Pack *const pack = pack_file_pack(file);
    playing_finish(&driver);
    playing_start_as(&driver, (StoreOptions){.name = "Bo", .is_guest = true});

    playing_open(&driver, course_of_level(arrow(), pack_level(pack, 1)));
    ck_assert_int_eq(play->attempts.medal, 0);
    playing_open(&driver, course_in_pack(pack, 1));
    ck_assert_int_eq(play->attempts.medal, medal);
    ck_assert_int_eq(play->ghosts.count, 0);
    playing_fly(&driver, WIDE_WAY);
    play_restart(play);
    const LiveRound *const ghost = ghosts_find(&play->ghosts, "Ada");
    ck_assert_ptr_nonnull(ghost);
    ck_assert_int_eq(rivals_score(ghost).length, medal);
    playing_leave(&driver);
    pack_file_destroy(file);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, only_a_solution_that_earns_three_stars_is_a_medal);
    tcase_add_loop_test(tests, a_flight_that_would_be_slow_to_check_is_no_medal, 0, 3);
    tcase_add_test(tests, the_flight_of_every_built_in_medal_would_do_as_a_packs);
    tcase_add_test(tests, a_level_is_packed_with_the_shorter_of_the_best_flight_and_its_solution);
    tcase_add_test(tests, a_best_whose_replay_is_false_sets_no_medal);
    tcase_add_test(tests, a_built_in_level_keeps_its_medal_in_any_pack);
    tcase_add_test(tests, a_flight_is_adopted_by_a_level_that_lists_its_arrows_in_another_order);
    tcase_add_test(tests, a_friend_chases_the_authors_flight_in_the_pack_and_only_there);
}
