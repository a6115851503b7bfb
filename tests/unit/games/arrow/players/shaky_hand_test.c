#include "games/arrow/players/players.h"

#include <stdlib.h>

#include "support/audit.h"
#include "support/sample_flight.h"
#include "support/suite.h"

#define STRAIGHT "start 11 42 0\ngoal 150 42 6\nsolution 150 42\n"
#define SLOT "wall 60 0 40 39.5\nwall 60 44.5 40 43\n"

static int count_clears(const ArrowState *state, double shake)
{
    ShakyHand *const hand = shaky_hand_create(&state->level, &state->plan);
    int clears = 0;
    for (uint64_t seed = 1; seed <= AUDIT_TRIES; seed++) {
        Random random = random_seeded(seed);
        clears += shaky_hand_clears(hand, shake, &random);
    }
    shaky_hand_destroy(hand);
    return clears;
}

START_TEST(it_crashes_only_where_there_is_little_room)
{
    ArrowState *const open = sample_flight_create(STRAIGHT);
    ArrowState *const slot = sample_flight_create(STRAIGHT SLOT);
    ck_assert_int_eq(count_clears(open, SHAKE_USUAL), AUDIT_TRIES);
    ck_assert_int_eq(count_clears(slot, 0), AUDIT_TRIES);
    ck_assert_int_lt(count_clears(slot, SHAKE_USUAL), AUDIT_CLEARS_MIN);
    free(open);
    free(slot);
}
END_TEST

START_TEST(it_fares_as_its_drags_do_through_the_controls)
{
    ArrowState *const slot = sample_flight_create(STRAIGHT SLOT);
    ck_assert_int_le(abs(count_clears(slot, SHAKE_USUAL) - audit_shaken_clears(&slot->level)), 3);
    free(slot);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_crashes_only_where_there_is_little_room);
    tcase_add_test(tests, it_fares_as_its_drags_do_through_the_controls);
}
