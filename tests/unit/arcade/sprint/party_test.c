#include "arcade/sprint/party.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    ANN,
    BOB,
    CAT,
    PLAYERS
};

static const char *const NAMES[PLAYERS] = {"ann", "bob", "cat"};

static Scratch shared;
static Notices notices;
static Presence *presences[PLAYERS];
static Party *parties[PLAYERS];
static int ticks;

static void set_up(void)
{
    shared = scratch_create();
    for (int i = 0; i < PLAYERS; i++) {
        presences[i] = presence_open(shared.path, NAMES[i], &notices);
        parties[i] = NULL;
    }
}

static void leave(int player)
{
    if (parties[player] != NULL) {
        party_close(parties[player]);
        parties[player] = NULL;
    }
}

static void tear_down(void)
{
    for (int i = 0; i < PLAYERS; i++) {
        leave(i);
        presence_close(presences[i]);
    }
    scratch_remove(&shared);
}

static void look(void)
{
    for (int i = 0; i < PLAYERS; i++) {
        presence_look(presences[i]);
    }
}

static void join(int player)
{
    parties[player] = party_open(presences[player], NAMES[player], 100U + (unsigned)player, true);
    look();
}

/* Lets time pass for all but `stopped`, which may be PLAYERS. */
static void pass(int count, int stopped)
{
    for (; count > 0; count--, ticks++) {
        for (int i = 0; i < PLAYERS; i++) {
            if (parties[i] != NULL && i != stopped) {
                party_tick(parties[i], ticks / TICKS_PER_SECOND);
                party_consider_closing(parties[i], NULL, 0);
            }
        }
    }
}

static void enter(int player)
{
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    commands_add(launch, 0, player, 0);
    party_enter(parties[player], launch);
    free(launch);
}

static int seats(int player)
{
    const LoggedLevel *const field = party_field(parties[player]);
    return field != NULL ? field->seat_count : 0;
}

START_TEST(all_fly_the_same_lines_once_the_last_is_in)
{
    for (int i = 0; i < PLAYERS; i++) {
        join(i);
        ck_assert_uint_eq(party_seed(parties[i]), 100);
    }
    enter(ANN);
    enter(CAT);
    pass(2 * PARTY_SILENCE_TICKS, PLAYERS);
    ck_assert_int_eq(seats(ANN), 0);
    enter(BOB);
    pass(2, PLAYERS);
    for (int i = 0; i < PLAYERS; i++) {
        ck_assert_int_eq(seats(i), PLAYERS);
    }
}
END_TEST

START_TEST(one_who_joins_between_two_looks_is_counted_by_all)
{
    join(ANN);
    parties[BOB] = party_open(presences[BOB], NAMES[BOB], 0, true);
    enter(BOB);
    enter(ANN);
    pass(1, BOB);
    ck_assert_int_eq(seats(ANN), 2);
    pass(1, PLAYERS);
    ck_assert_int_eq(seats(BOB), 2);
}
END_TEST

START_TEST(nobody_waits_for_one_who_has_left)
{
    join(ANN);
    join(BOB);
    enter(ANN);
    pass(2, PLAYERS);
    leave(BOB);
    pass(1, PLAYERS);
    ck_assert_int_eq(seats(ANN), 1);
}
END_TEST

START_TEST(one_who_leaves_and_comes_back_is_waited_for)
{
    join(ANN);
    join(BOB);
    pass(2, PLAYERS);
    leave(BOB);
    join(BOB);
    pass(2, PLAYERS);
    enter(ANN);
    pass(2, PLAYERS);
    ck_assert_int_eq(seats(ANN), 0);
    enter(BOB);
    pass(2, PLAYERS);
    ck_assert_int_eq(seats(ANN), 2);
    ck_assert_int_eq(seats(BOB), 2);
}
END_TEST

START_TEST(one_who_is_stopped_is_left_out_and_later_agrees)
{
    join(ANN);
    join(BOB);
    pass(3 * TICKS_PER_SECOND, PLAYERS);
    enter(ANN);
    pass(PARTY_SILENCE_TICKS + 1, BOB);
    ck_assert_int_eq(seats(ANN), 1);
    enter(BOB);
    pass(1, PLAYERS);
    ck_assert_int_eq(seats(BOB), 1);
    ck_assert_str_eq(party_field(parties[BOB])->seats[0].racer.name, "ann");
}
END_TEST

START_TEST(one_who_never_draws_is_not_awaited_for_ever)
{
    join(ANN);
    join(BOB);
    enter(ANN);
    pass(PARTY_PATIENCE_TICKS, PLAYERS);
    ck_assert_int_eq(seats(ANN), 1);
}
END_TEST

/* Bob's file, as a hand might write it. */
static void forge(const char *lines)
{
    const Visitor *const ann =
        visitors_find(presence_others(presences[BOB]), presence_id(presences[ANN]));
    Buffer text = {0};
    buffer_print(&text, "join 1 64\nhere 1 0\n%s", lines);
    presence_append(presences[BOB], presence_announce(presences[BOB], "bob", ann->occupation),
                    &text);
    buffer_release(&text);
    look();
}

START_TEST(nobody_waits_for_one_who_writes_nonsense)
{
    join(ANN);
    forge("seat 9 \033[2J\n");
    enter(ANN);
    pass(1, PLAYERS);
    ck_assert_int_eq(seats(ANN), 1);
}
END_TEST

START_TEST(nobody_can_cut_the_drawing_short)
{
    join(ANN);
    pass(3 * TICKS_PER_SECOND, PLAYERS);
    char lines[64];
    text_format(lines, sizeof lines, "seat 1 live %016" PRIx64 " ann\nclose 1\n",
                _i == 0 ? 5 : presence_id(presences[ANN]));
    forge(lines);
    pass(5, PLAYERS);
    ck_assert_int_eq(party_others(parties[ANN]), 1);
    ck_assert_int_eq(seats(ANN), 0);
}
END_TEST

START_TEST(a_latecomer_is_not_awaited_and_learns_the_points_so_far)
{
    static Heat heat;
    join(ANN);
    pass(PARTY_WELCOME_TICKS + TICKS_PER_SECOND, PLAYERS);
    join(BOB);
    ck_assert(party_is_late(parties[BOB]));
    enter(ANN);
    pass(2, PLAYERS);
    ck_assert(seats(ANN) == 1 && seats(BOB) == 1);

    heat.entrants[heat.count++] = (Entrant){.racer = *party_self(parties[ANN]), .points = 5};
    party_score(parties[ANN], &heat);
    join(CAT);
    ck_assert_int_eq(party_level(parties[CAT]), 2);
    party_advance(parties[ANN]);
    party_score(parties[ANN], &heat);
    party_score(parties[CAT], &heat);
    ck_assert_int_eq(party_totals(parties[ANN])->items[0].points, 10);
    ck_assert_int_eq(party_totals(parties[CAT])->items[0].points, 10);
}
END_TEST

START_TEST(a_sprint_that_is_paused_or_on_another_seed_is_not_joined)
{
    join(ANN);
    parties[BOB] = party_open(presences[BOB], "bob", 7, false);
    ck_assert_uint_eq(party_seed(parties[BOB]), 7);
    party_rest(parties[ANN]);
    party_rest(parties[BOB]);
    join(CAT);
    ck_assert_uint_eq(party_seed(parties[CAT]), 100 + CAT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, all_fly_the_same_lines_once_the_last_is_in);
    tcase_add_test(tests, one_who_joins_between_two_looks_is_counted_by_all);
    tcase_add_test(tests, nobody_waits_for_one_who_has_left);
    tcase_add_test(tests, one_who_leaves_and_comes_back_is_waited_for);
    tcase_add_test(tests, one_who_is_stopped_is_left_out_and_later_agrees);
    tcase_add_test(tests, one_who_never_draws_is_not_awaited_for_ever);
    tcase_add_test(tests, nobody_waits_for_one_who_writes_nonsense);
    tcase_add_loop_test(tests, nobody_can_cut_the_drawing_short, 0, 2);
    tcase_add_test(tests, a_latecomer_is_not_awaited_and_learns_the_points_so_far);
    tcase_add_test(tests, a_sprint_that_is_paused_or_on_another_seed_is_not_joined);
}
