#include "games/fish/rules.h"

#include "support/sample_pond.h"
#include "support/suite.h"

enum {
    POWER_TICKS = 8 * TICKS_PER_SECOND
};

static void collect(Pond *pond, PickupKind kind)
{
    pond->pickup = kind;
    pond->pickup_at = pond_to_plane(pond, pond->player.at);
    ck_assert_int_eq(sample_pond_wait(pond, 1).items[0].cue, CUE_COLLECT);
    ck_assert_int_eq(pond->pickup, PICKUP_NONE);
}

START_TEST(one_of_three_kinds_rises_right_through_the_pond_after_8_to_16_seconds)
{
    Pond pond = sample_pond_empty(20);
    pond.player.at.x = -300;
    pickups_schedule(&pond);
    unsigned kinds = 0;
    for (int i = 0; i < 30; i++) {
        int ticks = 0;
        for (; pond.pickup == PICKUP_NONE; ticks++) {
            sample_pond_wait(&pond, 1);
        }
        ck_assert(ticks >= 8 * TICKS_PER_SECOND && ticks <= 16 * TICKS_PER_SECOND);
        ck_assert_double_gt(pond.pickup_at.y, PLANE_HEIGHT + 4);
        kinds |= 1U << pond.pickup;
        while (pond.pickup != PICKUP_NONE) {
            sample_pond_wait(&pond, 1);
        }
        ck_assert_double_lt(pond.pickup_at.y, -4);
    }
    ck_assert_uint_eq(kinds, 1U << PICKUP_SPEED | 1U << PICKUP_SHIELD | 1U << PICKUP_SHRINK);
}
END_TEST

START_TEST(speed_adds_three_fifths_for_8_seconds)
{
    Pond pond = sample_pond_empty(20);
    collect(&pond, PICKUP_SPEED);
    sample_pond_command(&pond, (Command){FISH_HOLD, 1, 0, 0});
    ck_assert_double_eq_tol(pond.player.at.x * TICKS_PER_SECOND, 448, 1e-9);
    sample_pond_wait(&pond, POWER_TICKS - 2);
    ck_assert_double_gt(pond_player_speed(&pond), 280);
    sample_pond_wait(&pond, 1);
    ck_assert_double_eq(pond_player_speed(&pond), 280);
}
END_TEST

START_TEST(a_shield_keeps_threats_off_for_8_seconds)
{
    Pond pond = sample_pond_empty(20);
    collect(&pond, PICKUP_SHIELD);
    sample_pond_add(&pond, 60, 0);
    sample_pond_wait(&pond, POWER_TICKS - 1);
    ck_assert_int_eq(pond.fate, FATE_ALIVE);
    sample_pond_wait(&pond, 1);
    ck_assert_int_eq(pond.fate, FATE_EATEN);
}
END_TEST

START_TEST(shrink_turns_every_threat_into_prey_and_leaves_the_rest_alone)
{
    Pond pond = sample_pond_empty(40);
    const Fish *const threats[] = {sample_pond_add(&pond, 50, 300),
                                   sample_pond_add(&pond, 90, -300)};
    const Fish *const equal = sample_pond_add(&pond, 41, 200);
    collect(&pond, PICKUP_SHRINK);
    sample_pond_wait(&pond, 2 * TICKS_PER_SECOND);
    ck_assert_double_eq(threats[0]->radius, 10);
    ck_assert_double_eq(threats[1]->radius, 10);
    ck_assert_double_eq(equal->radius, 41);
}
END_TEST

START_TEST(a_threat_is_harmless_as_soon_as_it_begins_to_shrink)
{
    Pond pond = sample_pond_empty(40);
    sample_pond_add(&pond, 90, 0);
    collect(&pond, PICKUP_SHRINK);
    sample_pond_wait(&pond, 2 * TICKS_PER_SECOND);
    ck_assert_int_eq(pond.fate, FATE_ALIVE);
    ck_assert_int_gt(pond.score, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, one_of_three_kinds_rises_right_through_the_pond_after_8_to_16_seconds);
    tcase_add_test(tests, speed_adds_three_fifths_for_8_seconds);
    tcase_add_test(tests, a_shield_keeps_threats_off_for_8_seconds);
    tcase_add_test(tests, shrink_turns_every_threat_into_prey_and_leaves_the_rest_alone);
    tcase_add_test(tests, a_threat_is_harmless_as_soon_as_it_begins_to_shrink);
}
