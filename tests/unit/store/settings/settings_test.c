#include "store/settings/settings_rewrite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "core/random.h"
#include "support/home.h"
#include "support/suite.h"

static Settings parse_cleanly(const char *text)
{
    Settings settings = settings_default();
    SettingsFaults faults;
    settings_parse(&settings, text, &faults);
    ck_assert_msg(faults.count == 0, "%s in:\n%s", faults.errors[0].cause, text);
    return settings;
}

START_TEST(the_sample_sets_everything)
{
    char *const text = home_read_sample("settings");
    const Settings settings = parse_cleanly(text);
    ck_assert_int_eq(settings.glyphs, GLYPHS_BLOCKS);
    ck_assert_int_eq(settings.theme, THEME_LIGHT);
    ck_assert_int_eq(settings.fps, 30);
    ck_assert(settings.reduces_motion);
    ck_assert_int_eq(settings.sound, SOUND_BELL);
    ck_assert_int_eq(settings.speed, 75);
    ck_assert_int_eq(bindings_owner(&settings.bindings, KEYCODE_CONTROL('P')), ACTION_PAUSE);
    ck_assert_int_eq(bindings_owner(&settings.bindings, 'x'), ACTION_TAP);
    ck_assert_int_eq(bindings_count(&settings.bindings, ACTION_UP), 0);
    free(text);
}
END_TEST

START_TEST(an_untidy_file_reads_like_a_clean_one)
{
    const Settings clean = parse_cleanly("theme dark\nfps 20\nkey back Esc\n");
    const Settings untidy =
        parse_cleanly("\xEF\xBB\xBF  THEME\tDark\r\n\r\nfps\xC2\xA0 20.0 # slow\rKey Back escape");
    ck_assert(settings_agree(&clean, &untidy));
}
END_TEST

static const char *const AS_TYPED[][2] = {
    {"theme=dark", "theme dark"},
    {"theme = dark", "theme dark"},
    {"fps: 30", "fps 30"},
    {"speed 75%", "speed 75"},
    {"speed = 75 % # slow", "speed 75"},
    {"key pause = x", "key pause x"},
    {"key pause=x", "key pause x"},
    {"key: pause: x", "key pause x"},
    {"key pause = =", "key pause ="},
};

START_TEST(a_line_is_read_as_it_was_meant)
{
    const Settings typed = parse_cleanly(AS_TYPED[_i][0]);
    const Settings clean = parse_cleanly(AS_TYPED[_i][1]);
    const Settings defaults = settings_default();
    ck_assert(settings_agree(&typed, &clean) && !settings_agree(&typed, &defaults));
}
END_TEST

START_TEST(a_sign_can_be_the_first_of_several_keys)
{
    static const char *const TEXTS[] = {"", "key pause p\n", "key pause = p\n", "key pause=p\n"};
    const Settings before = settings_default();
    Settings after = before;
    bindings_assign(&after.bindings, ACTION_PAUSE, (const Keycode[]){'=', 'x', '1', '2'}, 4);
    Buffer text = {0};
    settings_rewrite(TEXTS[_i], &before, &before, &after, &text);
    const Settings read = parse_cleanly(buffer_text(&text));
    ck_assert_msg(settings_agree(&read, &after), "%s", buffer_text(&text));
    buffer_release(&text);
}
END_TEST

static const struct {
    const char *line;
    const char *cause;
} BAD_LINES[] = {
    {"colour red", "unknown setting 'colour'"},
    {"theme pink", "theme is 'pink', but must be auto, dark, light or mono"},
    {"theme", "theme is missing: it must be auto, dark, light or mono"},
    {"theme dark light", "unexpected 'light' at the end"},
    {"fps 50%", "fps is '50%', not a finite decimal number"},
    {"theme =", "theme is '=', but must be auto, dark, light or mono"},
    {"fps 0", "fps is 0, but must be a whole number from 1 to 60"},
    {"key jump x", "unknown action 'jump'"},
    {"key pause", "the key is missing"},
    {"key pause x Shift", "unknown key 'Shift'"},
    {"key pause Ctrl-C", "Ctrl-C is kept for the terminal"},
    {"key pause 1 2 3 4 5", "an action has at most 4 keys"},
    {"\033[2J on", "unknown setting '?[2J'"},
};

START_TEST(a_bad_line_is_reported_by_number_and_the_rest_applies)
{
    Buffer text = {0};
    buffer_print(&text, "speed 75\n\n%s\nsound bell\n", BAD_LINES[_i].line);
    Settings settings = settings_default();
    SettingsFaults faults;
    settings_parse(&settings, buffer_text(&text), &faults);
    ck_assert_int_eq(faults.count, 1);
    ck_assert_int_eq(faults.errors[0].line, 3);
    ck_assert_str_eq(faults.errors[0].cause, BAD_LINES[_i].cause);
    const Settings expected = parse_cleanly("speed 75\nsound bell\n");
    ck_assert(settings_agree(&settings, &expected));
    buffer_release(&text);
}
END_TEST

static const struct {
    const char *before;
    const char *after;
} REWRITES[] = {
    {"# mine\nfuture on\n  FPS\t60  # smooth\n", "# mine\nfuture on\n  FPS\t20  # smooth\n"},
    {"fps 5\nfps 60", "fps 5\nfps 20"},
    {"fps # which?\n", "fps 20 # which?\n"},
    {"fps very fast\n", "fps 20\n"},
    {"# fps 60", "# fps 60\nfps 20\n"},
    {"theme dark\r\n", "theme dark\r\nfps 20\r\n"},
};

START_TEST(saving_changes_the_value_and_nothing_else)
{
    Settings before = settings_default();
    before.glyphs = GLYPHS_ASCII; /* as a flag would */
    Settings after = before;
    after.fps = 20;
    Buffer text = {0};
    settings_rewrite(REWRITES[_i].before, &before, &before, &after, &text);
    ck_assert_str_eq(buffer_text(&text), REWRITES[_i].after);
    buffer_release(&text);
}
END_TEST

static const char *const OVERRULED[] = {
    "key tap\nkey pause t Space\nkey pause",
    "key tap h\nkey pause Space\nkey tap x\n",
    "key tap p\nkey pause p\nkey help x\n",
    "key pause Space Ctrl-P\nkey tap Space Ctrl-P\nkey tap x\n",
};

START_TEST(an_overruled_line_does_not_undo_what_is_saved)
{
    const Settings defaults = settings_default();
    Settings before = defaults;
    SettingsFaults faults;
    settings_parse(&before, OVERRULED[_i], &faults);
    Settings after = settings_default();
    bindings_assign(&after.bindings, ACTION_PAUSE, &(Keycode){'z'}, 1);
    Buffer text = {0};
    settings_rewrite(OVERRULED[_i], &defaults, &before, &after, &text);
    Settings loaded = settings_default();
    settings_parse(&loaded, buffer_text(&text), &faults);
    ck_assert_msg(settings_agree(&loaded, &after), "other keys from:\n%s", buffer_text(&text));
    buffer_release(&text);
}
END_TEST

static int pick(Random *random, int count)
{
    return (int)random_between(random, 0, count);
}

static void change_at_random(Settings *settings, Random *random)
{
    static const Keycode keys[] = {'p', 'q', 'r', 'k', 'w', 'x', '#', ' ', U'é', KEYCODE_TAB};
    const Setting setting = (Setting)pick(random, SETTING_COUNT);
    const SettingRange *const range = &SETTING_RANGES[setting];
    settings_change(settings, setting, range->least + pick(random, range->most - range->least + 1));

    const Action action = (Action)(ACTION_UP + pick(random, ACTION_COUNT - ACTION_UP));
    const int count = pick(random, 3);
    const int first = pick(random, (int)COUNT_OF(keys) - 2);
    bindings_assign(&settings->bindings, action, keys + first, count);
}

START_TEST(whatever_is_saved_reads_back_the_same)
{
    const Settings defaults = settings_default();
    Random random = random_seeded(1);
    for (int run = 0; run < 100; run++) {
        Buffer text = {0};
        buffer_print(&text, "key pause r\nkey clue q # these swap other keys\n");
        Settings before = parse_cleanly(buffer_text(&text));
        for (int step = 0; step < 20; step++) {
            Settings after = before;
            change_at_random(&after, &random);
            Buffer next = {0};
            settings_rewrite(buffer_text(&text), &defaults, &before, &after, &next);
            before = parse_cleanly(buffer_text(&next));
            ck_assert_msg(settings_agree(&before, &after), "%s\nbecame\n%s", text.bytes,
                          next.bytes);
            buffer_release(&text);
            text = next;
        }
        buffer_release(&text);
    }
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_not_replaced)
{
    const Scratch home = home_enter();
    scratch_write(&home, "config/swerve/settings", "\xFF\xFE#");
    Store *const store = store_open(&(StoreOptions){0});
    const Settings before = store_load_settings(store);
    Settings after = before;
    after.fps = 20;
    store_save_settings(store, &before, &after);
    ck_assert_int_eq(home_count_notices(store, "UTF-16"), 1);

    char *const text = scratch_read(&home, "config/swerve/settings");
    ck_assert_str_eq(text, "\xFF\xFE#");
    free(text);
    store_close(store);
    scratch_remove(&home);
}
END_TEST

START_TEST(games_that_change_different_settings_at_once_keep_them_all)
{
    const Scratch home = home_enter();
    const Settings before = settings_default();
    Settings changed[] = {before, before, before};
    changed[0].fps = 20;
    changed[1].speed = 75;
    changed[2].refuses_watchers = true;
    pid_t children[COUNT_OF(changed)];
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        if ((children[i] = fork()) == 0) {
            Store *const store = store_open(&(StoreOptions){0});
            store_save_settings(store, &before, &changed[i]);
            for (Microseconds now = 0; now != TIME_NEVER;) {
                now = store_update(store, now);
            }
            _exit(EXIT_SUCCESS);
        }
    }
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        home_join(children[i]);
    }
    Store *const store = store_open(&(StoreOptions){0});
    const Settings loaded = store_load_settings(store);
    ck_assert(loaded.fps == 20 && loaded.speed == 75 && loaded.refuses_watchers);
    store_close(store);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_ready_made_set_does_not_undo_a_change_to_its_keys)
{
    static const char text[] = "key left x\nkeyboard azerty # mine\n";
    const Settings before = parse_cleanly(text);
    ck_assert_int_eq(bindings_owner(&before.bindings, 'q'), ACTION_LEFT);
    Settings after = before;
    bindings_assign(&after.bindings, _i == 0 ? ACTION_LEFT : ACTION_PAUSE, &(Keycode){'o'}, 1);
    Buffer saved = {0};
    settings_rewrite(text, &before, &before, &after, &saved);
    const Settings loaded = parse_cleanly(saved.bytes);
    ck_assert_msg(settings_agree(&loaded, &after), "%s", saved.bytes);
    ck_assert_int_eq(strstr(saved.bytes, "\n# keyboard azerty # mine\n") != NULL, _i == 0);
    buffer_release(&saved);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_ready_made_set_does_not_undo_a_change_to_its_keys, 0, 2);
    tcase_add_loop_test(tests, a_line_is_read_as_it_was_meant, 0, COUNT_OF(AS_TYPED));
    tcase_add_loop_test(tests, a_sign_can_be_the_first_of_several_keys, 0, 4);
    tcase_add_test(tests, the_sample_sets_everything);
    tcase_add_loop_test(tests, games_that_change_different_settings_at_once_keep_them_all, 0, 20);
    tcase_add_test(tests, an_untidy_file_reads_like_a_clean_one);
    tcase_add_loop_test(tests, a_bad_line_is_reported_by_number_and_the_rest_applies, 0,
                        COUNT_OF(BAD_LINES));
    tcase_add_loop_test(tests, saving_changes_the_value_and_nothing_else, 0, COUNT_OF(REWRITES));
    tcase_add_loop_test(tests, an_overruled_line_does_not_undo_what_is_saved, 0,
                        COUNT_OF(OVERRULED));
    tcase_add_test(tests, whatever_is_saved_reads_back_the_same);
    tcase_add_test(tests, a_file_that_cannot_be_read_is_not_replaced);
}
