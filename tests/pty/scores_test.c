/* The scores screen and `swerve scores`, over rounds that bots have played. */
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "support/capture.h"
#include "support/entries.h"
#include "support/home.h"
#include "support/mouse.h"
#include "support/suite.h"

static Scratch home;

static void set_up(void)
{
    home = home_enter();
}

static void tear_down(void)
{
    scratch_remove(&home);
}

static void clear_level(const char *player, int level)
{
    const Course course = course_in_pack(game_map(registry_game_with_levels()), level);
    entry_save_as((StoreOptions){.name = player}, entry_play(course, player));
}

static void score_in_flap(const char *player, int mode, int speed, int score)
{
    BotEntry entry = {home_flap(), {.points = score}, calendar_now(), {0}};
    entry.contest.mode = mode;
    entry.contest.speed = speed;
    buffer_print(&entry.replay, "not a replay");
    entry_save_as((StoreOptions){.name = player}, entry);
}

static Pty *open_scores(int columns, int rows)
{
    Pty *const pty = pty_start((Launch){.home = &home, .columns = columns, .rows = rows});
    mouse_click_on(pty, "Scores");
    pty_wait_for(pty, "statistics");
    return pty;
}

START_TEST(the_mouse_alone_reaches_any_replay_on_the_smallest_screen)
{
    for (int level = 1; level <= TOP_COUNT + 1; level++) {
        clear_level("grace", level);
    }
    Pty *const pty = open_scores(60, 18);
    mouse_click_on(pty, "grace");
    mouse_click_on(pty, "▼");
    mouse_click_on(pty, "11  grace");
    pty_wait_for(pty, "Cleared");
    mouse_click_on(pty, "back");
    pty_wait_for(pty, "▲");
    mouse_click_on(pty, "last round");
    pty_wait_for(pty, "Replay");
    pty_quit(pty);
}
END_TEST

START_TEST(the_keyboard_alone_reaches_every_mode_and_speed)
{
    score_in_flap("plain", 0, SPEED_NORMAL, 11);
    score_in_flap("bold", 1, SPEED_NORMAL, 22);
    score_in_flap("careful", 1, 75, 33);
    clear_level("grace", 1);
    Pty *const pty = pty_start((Launch){.home = &home});
    pty_wait_for(pty, "Scores");
    pty_type(pty, "jhh" PTY_ENTER "l" PTY_ENTER);
    pty_wait_for(pty, "Cleared");
    pty_type(pty, "q\033[Z\033[Z");
    pty_wait_for(pty, "plain");
    pty_type(pty, "m");
    pty_wait_for(pty, "bold");
    pty_type(pty, "f");
    pty_wait_for(pty, "at 75% speed");
    ck_assert(pty_shows(pty, "careful") && !pty_shows(pty, "bold"));
    pty_type(pty, PTY_ENTER);
    pty_wait_for(pty, "swerve-replay");
    pty_type(pty, "h");
    pty_wait_for(pty, "No scores here yet");
    pty_quit(pty);
}
END_TEST

START_TEST(odd_names_keep_the_columns_and_never_act)
{
    static const char *const names[] = {
        "plain", "x山田太郎山田太郎山田太郎", "Zoe\xCC\x88", "\033[?1049l\a\033[H", "a\r\nb",
    };
    for (int i = 0; i < (int)COUNT_OF(names); i++) {
        score_in_flap(names[i], 0, SPEED_NORMAL, 7000 - i);
    }
    Pty *const pty = open_scores(80, 24); /* at the game that was played last */
    const Spot first = pty_wait_for(pty, "7000");
    for (int i = 1; i < (int)COUNT_OF(names); i++) {
        Buffer score = {0};
        buffer_print(&score, "%d", 7000 - i);
        const Spot spot = pty_wait_for(pty, buffer_text(&score));
        ck_assert(spot.column == first.column && spot.row == first.row + i);
        buffer_release(&score);
    }
    ck_assert(pty_shows(pty, "x山田太郎"));
    ck_assert(pty_emulator(pty)->modes[MODE_ALTERNATE_SCREEN]);
    ck_assert_int_eq(pty_emulator(pty)->bells, 0);
    pty_quit(pty);

    Capture printed = capture_run((Launch){.home = &home, .arguments = {"scores", "flap"}});
    ck_assert_int_eq(printed.status, 0);
    ck_assert_ptr_nonnull(strstr(printed.output, "x山田太郎"));
    ck_assert_ptr_null(strpbrk(printed.output, "\033\a\r"));
    capture_release(&printed);
}
END_TEST

START_TEST(with_no_home_to_write_in_the_game_plays_on_and_says_so)
{
    scratch_write(&home, "data", "a file where the folder should be");
    Pty *const pty = pty_start((Launch){.home = &home, .arguments = {"flap"}});
    pty_wait_for(pty, "Flap");
    pty_type(pty, " ");
    pty_wait_for(pty, "cannot save: not a directory");
    pty_type(pty, "r");
    pty_wait_for_absence(pty, "Game over");
    pty_type(pty, " ");
    pty_wait_for(pty, "Game over");
    ck_assert(!pty_shows(pty, "cannot save"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_chosen_seed_is_listed_by_its_text)
{
    Pty *const pty = pty_start((Launch){.home = &home, .arguments = {"fish", "--seed", "a"}});
    pty_wait_for(pty, "to start");
    pty_type(pty, "l");
    pty_wait_for_absence(pty, "Score 0");
    pty_quit(pty);
    const Contest odd = contest_of_seed(registry_find("flap"), CONTEST_SEED, "Tea # 2");
    entry_save_as((StoreOptions){.name = "grace"}, entry_play(course_of(odd), "grace"));

    const Launch scores = {.home = &home, .arguments = {"scores", _i == 0 ? NULL : "--all"}};
    capture_expect(scores, "Fish, endless: on the chosen seed a\n");
    capture_expect(scores, "Flap, classic: on the chosen seed Tea # 2\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_mouse_alone_reaches_any_replay_on_the_smallest_screen);
    tcase_add_test(tests, the_keyboard_alone_reaches_every_mode_and_speed);
    tcase_add_test(tests, odd_names_keep_the_columns_and_never_act);
    tcase_add_test(tests, with_no_home_to_write_in_the_game_plays_on_and_says_so);
    tcase_add_loop_test(tests, a_chosen_seed_is_listed_by_its_text, 0, 2);
}
