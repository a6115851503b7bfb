#include "store/settings/bindings.h"

#include <string.h>

#include "support/suite.h"

static Event press(const Bindings *bindings, Keycode key)
{
    Event event = {.kind = EVENT_KEY, .key = key};
    bindings_apply(bindings, &event);
    return event;
}

START_TEST(every_action_has_a_name_and_a_key_of_its_own)
{
    const Bindings bindings = bindings_default();
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        const char *const name = ACTION_NAMES[action];
        ck_assert_int_eq(bindings_find_action((Span){name, strlen(name)}), action);
        ck_assert_int_eq(press(&bindings, bindings.keys[action][0]).action, action);
    }
    ck_assert(strcmp(bindings_key_name(&bindings, ACTION_PAUSE).text, "p") == 0);
    ck_assert(strcmp(bindings_key_name(&bindings, ACTION_TAP).text, "Space") == 0);
}
END_TEST

START_TEST(a_capital_is_shifted_unless_it_has_an_action_of_its_own)
{
    Bindings bindings = bindings_default();
    ck_assert_int_eq(press(&bindings, 'H').action, ACTION_LEFT);
    ck_assert(press(&bindings, 'H').is_shifted);
    ck_assert(!press(&bindings, 'h').is_shifted);
    bindings_assign(&bindings, ACTION_HELP, &(Keycode){'H'}, 1);
    ck_assert_int_eq(press(&bindings, 'H').action, ACTION_HELP);
    ck_assert_int_eq(press(&bindings, 'h').action, ACTION_LEFT);
}
END_TEST

START_TEST(a_key_stands_in_for_another_only_if_it_has_no_action_of_its_own)
{
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, ACTION_PAUSE, &(Keycode){'X'}, 1);
    ck_assert_int_eq(press(&bindings, 'x').action, ACTION_PAUSE);
    ck_assert_int_eq(press(&bindings, U'ч').action, ACTION_PAUSE);
    bindings_assign(&bindings, ACTION_HELP, &(Keycode){U'ч'}, 1);
    ck_assert_int_eq(press(&bindings, U'ч').action, ACTION_HELP);
}
END_TEST

START_TEST(the_arrows_always_move)
{
    Bindings bindings = bindings_default();
    Error error;
    bindings_assign(&bindings, ACTION_UP, NULL, 0);
    ck_assert_int_eq(press(&bindings, 'k').action, ACTION_NONE);
    ck_assert_int_eq(press(&bindings, KEYCODE_UP).action, ACTION_UP);
    ck_assert(!key_check_bindable(KEYCODE_UP, &error));
}
END_TEST

START_TEST(pasted_text_and_a_nul_are_no_keys)
{
    const Bindings bindings = bindings_default();
    Event event = {.kind = EVENT_PASTE, .key = 'q'};
    bindings_apply(&bindings, &event);
    ck_assert_int_eq(event.action, ACTION_NONE);
    ck_assert_int_eq(press(&bindings, 0).action, ACTION_NONE);
}
END_TEST

START_TEST(taking_an_only_key_swaps_the_two)
{
    Bindings bindings = bindings_default();
    bindings_assign(&bindings, ACTION_PAUSE, &(Keycode){'q'}, 1);
    ck_assert_int_eq(press(&bindings, 'q').action, ACTION_PAUSE);
    ck_assert_int_eq(press(&bindings, 'p').action, ACTION_BACK);
}
END_TEST

START_TEST(every_bindable_key_is_read_back_from_its_name)
{
    for (Keycode key = 0; key <= KEYCODE_DELETE; key = key == 0xD7FF ? 0xE000 : key + 1) {
        Error error;
        if (key_check_bindable(key, &error)) {
            const KeyName name = key_name(key);
            Lines lines = lines_open(name.text);
            Line line;
            if (!lines_next(&lines, &line) || key_from_name(line_word(&line)) != key) {
                ck_abort_msg("key %#x is named '%s'", (unsigned)key, name.text);
            }
        }
        key = key == 0xFFFF ? KEYCODE_UP - 0x100 : key;
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_action_has_a_name_and_a_key_of_its_own);
    tcase_add_test(tests, a_capital_is_shifted_unless_it_has_an_action_of_its_own);
    tcase_add_test(tests, a_key_stands_in_for_another_only_if_it_has_no_action_of_its_own);
    tcase_add_test(tests, the_arrows_always_move);
    tcase_add_test(tests, pasted_text_and_a_nul_are_no_keys);
    tcase_add_test(tests, taking_an_only_key_swaps_the_two);
    tcase_add_test(tests, every_bindable_key_is_read_back_from_its_name);
}
