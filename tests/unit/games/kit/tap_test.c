#include "games/kit/tap.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/suite.h"

static bool is_tap(Input input)
{
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    tap_interpret(NULL, NULL, &input, commands);
    const bool found = tap_is_among(commands->items, commands->count);
    free(commands);
    return found;
}

START_TEST(only_the_tap_and_up_keys_tap)
{
    for (Action action = ACTION_NONE; action < ACTION_COUNT; action++) {
        ck_assert_int_eq(is_tap((Input){.kind = EVENT_KEY, .action = action}),
                         action == ACTION_TAP || action == ACTION_UP);
    }
}
END_TEST

START_TEST(a_click_is_one_tap_made_as_the_button_goes_down)
{
    ck_assert(is_tap((Input){.kind = EVENT_PRESS}));
    ck_assert(is_tap((Input){.kind = EVENT_PRESS, .button = BUTTON_RIGHT}));
    ck_assert(!is_tap((Input){.kind = EVENT_DRAG}));
    ck_assert(!is_tap((Input){.kind = EVENT_RELEASE}));
    ck_assert(!is_tap((Input){.kind = EVENT_MOVE}));
    ck_assert(!is_tap((Input){.kind = EVENT_AWAY}));
}
END_TEST

START_TEST(other_commands_are_not_taps)
{
    const Command commands[] = {{0, 1, 1, 0}, {TAP_COMMAND + 1, 0, 0, 0}, {TAP_COMMAND, 5, 5, 0}};
    ck_assert(!tap_is_among(commands, 2));
    ck_assert(tap_is_among(commands, 3));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_the_tap_and_up_keys_tap);
    tcase_add_test(tests, a_click_is_one_tap_made_as_the_button_goes_down);
    tcase_add_test(tests, other_commands_are_not_taps);
}
