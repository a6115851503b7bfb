/* The command line: what it prints, and its exit statuses. */
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "games/registry.h"
#include "play/course.h"
#include "store/calendar_clock.h"
#include "support/capture.h"
#include "support/suite.h"

#define LEVEL "swerve-level 1\nname Mine\nstart 80 80 -90\ngoal 80 10 7\n"

static void assert_holds(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part) != NULL, "no '%s' in:\n%.1000s", part, text);
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

static const struct {
    Launch launch;
    int status;
    const char *message;
} REFUSALS[] = {
    {{.arguments = {"chess"}}, 2, "no game or command 'chess'"},
    {{.arguments = {"--colour"}}, 2, "unknown option '--colour'"},
    {{.arguments = {"--fps"}}, 2, "--fps needs a value"},
    {{.arguments = {"--fps", "fast"}}, 2, "fps"},
    {{.arguments = {"--theme", "pink"}}, 2, "pink"},
    {{.arguments = {"flap", "--daily=yes"}}, 2, "--daily takes no value"},
    {{.arguments = {"flap", "--level", "1"}}, 2, "flap has no levels"},
    {{.arguments = {"flap", "--mode", "easy"}}, 2, "only: classic, expert"},
    {{.arguments = {"flap", "--daily", "--seed", "a"}}, 2, "--seed cannot go with --daily"},
    {{.arguments = {"levels", "--code"}}, 2, "--code goes with 'swerve print'"},
    {{.arguments = {"arrow", "--level", "49"}}, 2, "1 to 48"},
    {{.arguments = {"pack"}}, 2, "pack needs a LEVEL"},
    {{.arguments = {"pack", "1", "gone"}}, 1, "swerve: gone: "},
    {{.arguments = {"flap", "--pack", "campaign"}}, 2, "flap has no levels"},
    {{.arguments = {"scores", "--pack", "campaign"}}, 2, "or 'swerve check'"},
    {{.arguments = {"arrow", "--pack", "campaign", "--daily"}}, 2, "cannot go with --daily"},
    {{.arguments = {"levels", "--pack", "gone"}}, 1, "swerve: gone: no such file"},
    {{.arguments = {"print", TEST_DATA "/packs/sample-1.pack"}}, 1, "this is a pack"},
    {{.arguments = {"print", "4", "--pack", TEST_DATA "/packs/sample-1.pack"}}, 2, "1 to 3"},
    {{.arguments = {"--kiosk", "arrow", "--pack", "x"}}, 2, "kiosk"},
    {{.arguments = {"--kiosk", "pack", "x"}}, 2, "kiosk"},
    {{.arguments = {"edit", "3"}}, 2, "edit takes a file"},
    {{.arguments = {"edit", "swerve1-0000"}}, 2, "edit takes a file"},
    {{.arguments = {"print"}}, 2, "print needs a LEVEL"},
    {{.arguments = {"scores", "chess"}}, 2, "no game 'chess'"},
    {{.arguments = {"--kiosk", "edit", "x"}}, 2, "kiosk"},
    {{.arguments = {"--kiosk", "replay", "x"}}, 2, "kiosk"},
    {{.arguments = {"--kiosk", "print", "x"}}, 2, "kiosk"},
    {{.arguments = {"--kiosk", "arrow", "--level", "x"}}, 2, "kiosk"},
    {{.arguments = {"--kiosk", "flap", "--record", "x"}}, 2, "kiosk"},
    {{.arguments = {"print", "\033[2Jgone"}}, 1, "swerve: ?[2Jgone: "},
    {{.arguments = {"print", "swerve1-0000"}}, 1, "swerve: share code: "},
    {{.arguments = {"flap", "--record", "gone/round"}}, 1, "swerve: gone/round: no such file"},
    {{.arguments = {"flap", "--record", "."}}, 1, "swerve: .: this is a folder"},
    {{.arguments = {"edit", "gone/new.level"}}, 1, "swerve: gone/new.level: no such file"},
    {{.arguments = {"replay", "gone", "--verify"}}, 1, "swerve: gone: "},
};

START_TEST(a_bad_call_gets_one_line_and_its_status)
{
    Capture run = capture_run(REFUSALS[_i].launch);
    assert_holds(run.errors, REFUSALS[_i].message);
    ck_assert_int_eq(run.status, REFUSALS[_i].status);
    ck_assert_int_eq(count_lines(run.errors), 1);
    ck_assert_str_eq(run.output, "");
    capture_release(&run);
}
END_TEST

START_TEST(levels_and_check_give_a_line_for_each_level)
{
    Capture run = capture_run((Launch){.arguments = {_i == 0 ? "levels" : "check"}});
    ck_assert_int_eq(run.status, 0);
    ck_assert_int_eq(count_lines(run.output), 48);
    assert_holds(run.output, "First bend");
    capture_release(&run);
}
END_TEST

START_TEST(check_tells_no_way_found_from_invalid)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "open", LEVEL "wall 70 34 20 20\n");
    scratch_write(&home, "shut", LEVEL "wall 0 40 160 4\n");
    scratch_write(&home, "bad", LEVEL "wall 70 34 2,5 20\n");
    static const char *const expected[][2] = {
        {"open", "open: ok"}, {"shut", "shut: no way found"}, {"bad", "bad: invalid"}};
    for (int i = 0; i < 3; i++) {
        Capture run = capture_run((Launch){.arguments = {"check", expected[i][0]}, .home = &home});
        assert_holds(run.output, expected[i][1]);
        assert_holds(run.errors, i == 2 ? "swerve: bad:5: " : "");
        ck_assert_int_eq(run.status, i > 0);
        capture_release(&run);
    }
    scratch_remove(&home);
}
END_TEST

static const Launch SPOILERS[] = {
    {.arguments = {"print", "daily"}},
    {.arguments = {"print", "daily", "--code"}},
    {.arguments = {"pack", "1", "daily"}},
    {.arguments = {"arrow", "--daily", "--demo"}},
    {.arguments = {"arrow", "--level", "daily", "--demo"}},
};

START_TEST(no_command_gives_todays_answer_away)
{
    Capture run = capture_run(SPOILERS[_i]);
    ck_assert_int_eq(run.status, 1);
    ck_assert_str_eq(run.output, "");
    assert_holds(run.errors, "until your six launches are spent");
    capture_release(&run);
}
END_TEST

/* A replay holds its level, so a player can come by such a file. */
START_TEST(todays_level_is_known_in_a_file)
{
    static const Launch USES[] = {{.arguments = {"edit", "copy"}},
                                  {.arguments = {"print", "copy"}},
                                  {.arguments = {"arrow", "--level", "copy", "--demo"}}};
    const Scratch home = scratch_create();
    Course daily = course_of_day(registry_game_with_levels(), calendar_today());
    scratch_write(&home, "copy", course_level(&daily, NULL));
    for (size_t i = 0; i < COUNT_OF(USES); i++) {
        Launch launch = USES[i];
        launch.home = &home;
        Capture run = capture_run(launch);
        ck_assert_int_eq(run.status, 1);
        assert_holds(run.errors, "until your six launches are spent");
        capture_release(&run);
    }
    course_release(&daily);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_share_code_works_wherever_a_level_does)
{
    Capture code = capture_run((Launch){.arguments = {"print", "seed:tea", "--code"}});
    Capture text = capture_run((Launch){.arguments = {"print", code.output}});
    Capture check = capture_run((Launch){.arguments = {"check", code.output}});
    ck_assert_int_eq(count_lines(code.output), 1);
    assert_holds(text.output, "swerve-level 1\nname ");
    assert_holds(check.output, "3 stars");
    capture_release(&code);
    capture_release(&text);
    capture_release(&check);
}
END_TEST

START_TEST(printing_a_level_sends_no_control_character)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "level", LEVEL "# \033]0;title\007\r\n");
    Capture run = capture_run((Launch){.arguments = {"print", "level"}, .home = &home});
    ck_assert_str_eq(run.output, LEVEL);
    capture_release(&run);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_challenge_code_goes_wherever_a_replay_or_a_level_does)
{
    const Scratch home = scratch_create();
    Capture code = capture_run(
        (Launch){.arguments = {"replay", TEST_DATA "/replays/arrow-1-level-12", "--code"}});
    scratch_write(&home, "race.txt", code.output);
    const char *const argument = _i == 0 ? code.output : "race.txt";
    Capture original = capture_run(
        (Launch){.arguments = {"replay", TEST_DATA "/replays/arrow-1-level-12", "--verify"}});
    Capture verdict =
        capture_run((Launch){.arguments = {"replay", argument, "--verify"}, .home = &home});
    Capture check = capture_run((Launch){.arguments = {"check", argument}, .home = &home});
    Capture lost = capture_run(
        (Launch){.arguments = {"replay", TEST_DATA "/replays/flap-1-classic", "--code"}});
    ck_assert_str_eq(verdict.output, original.output);
    ck_assert_ptr_nonnull(strstr(check.output, ": ok: "));
    ck_assert(lost.status == 1 && strstr(lost.errors, "only a flight that clears") != NULL);
    capture_release(&code);
    capture_release(&original);
    capture_release(&verdict);
    capture_release(&check);
    capture_release(&lost);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_file_that_holds_a_share_code_is_its_level)
{
    static const char *const VERBS[] = {"check", "print", "pack"};
    const Scratch home = scratch_create();
    Capture code = capture_run((Launch){.arguments = {"print", "2", "--code"}});
    Buffer text = {0};
    buffer_print(&text, "Try this:\nswerve1\u2011%s", strchr(code.output, '-') + 1);
    scratch_write(&home, "code.txt", text.bytes);
    Capture run = capture_run((Launch){.arguments = {VERBS[_i], "code.txt"}, .home = &home});
    assert_holds(run.output, _i == 0 ? "3 stars" : "\nname Slalom\n");

    /* A level that only quotes a code is judged as a level. */
    buffer_clear(&text);
    buffer_print(&text, "swerve-level 1\n# %s", code.output);
    scratch_write(&home, "level", text.bytes);
    Capture refusal = capture_run((Launch){.arguments = {VERBS[_i], "level"}, .home = &home});
    assert_holds(refusal.errors, "the level has no start");
    capture_release(&code);
    capture_release(&run);
    capture_release(&refusal);
    buffer_release(&text);
    scratch_remove(&home);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_challenge_code_goes_wherever_a_replay_or_a_level_does, 0, 2);
    tcase_add_loop_test(tests, a_bad_call_gets_one_line_and_its_status, 0, COUNT_OF(REFUSALS));
    tcase_add_loop_test(tests, levels_and_check_give_a_line_for_each_level, 0, 2);
    tcase_add_test(tests, check_tells_no_way_found_from_invalid);
    tcase_add_test(tests, todays_level_is_known_in_a_file);
    tcase_add_test(tests, a_share_code_works_wherever_a_level_does);
    tcase_add_loop_test(tests, no_command_gives_todays_answer_away, 0, COUNT_OF(SPOILERS));
    tcase_add_test(tests, printing_a_level_sends_no_control_character);
    tcase_add_loop_test(tests, a_file_that_holds_a_share_code_is_its_level, 0, 3);
}
