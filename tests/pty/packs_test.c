/* Packs, through the real program: making one, playing it, and what becomes of its results. */
#include <string.h>

#include "games/registry.h"
#include "support/capture.h"
#include "support/mouse.h"
#include "support/suite.h"

#define HEAD "swerve-pack 1\nname Hops\nauthor Bo\n"
#define OPEN "swerve-level 1\nname Open\nstart 16 44 0\ngoal 144 44 7\n"
#define POST "swerve-level 1\nname Post\nstart 16 44 0\ngoal 144 44 7\ndisc 80 10 5\n"
#define SHUT "swerve-level 1\nname Shut\nstart 16 44 0\ngoal 144 44 7\nwall 70 0 8 88\n"

static const Vector STRAIGHT[] = {{16, 44}, {144, 44}};

static bool prints(const Scratch *home, Launch launch, const char *part)
{
    launch.home = home;
    return capture_prints(launch, part);
}

static bool lists(const Scratch *home, const char *pack, const char *part)
{
    scratch_write(home, "other", pack);
    return prints(home, (Launch){.arguments = {"levels", "--pack", "other"}}, part);
}

static Scratch clear_first_level(void)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "hops", HEAD OPEN);
    Pty *const pty = pty_start((Launch){.arguments = {"arrow", "--pack", "hops"}, .home = &home});
    mouse_click_on(pty, "1 Open");
    pty_wait_for(pty, "try 1");
    mouse_drag(pty, STRAIGHT, 2);
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
    return home;
}

START_TEST(results_follow_a_level_into_any_pack_and_no_other_level_has_them)
{
    const Scratch home = clear_first_level();
    ck_assert(lists(&home, HEAD "# new\n" OPEN "# comments\n", "Open                     ***"));
    ck_assert(lists(&home, HEAD POST OPEN, " 2  Levels    Open                     ***"));
    ck_assert(!lists(&home, HEAD POST, "*"));
    ck_assert(lists(&home, "swerve-pack 1\nname Hops\nauthor Cy\n" OPEN, "***"));
    ck_assert(lists(&home, HEAD "swerve-level 1\ngoal 144 44 7\nstart 16 44 360\n", "***"));
    ck_assert(!lists(&home, "swerve-pack 1\nname campaign\n" POST, "*"));
    ck_assert(!prints(&home, (Launch){.arguments = {"levels"}}, "*"));
    scratch_remove(&home);
}
END_TEST

START_TEST(a_pack_once_played_is_in_the_scores_and_the_list_but_not_a_kiosks)
{
    const Scratch home = clear_first_level();
    const Launch scores = {.arguments = {"scores", "arrow"}};
    ck_assert(prints(&home, scores, "Arrow: Hops\n"));
    ck_assert(prints(&home, scores, "\n    1  tester            ***"));
    ck_assert(!prints(&home, scores, "campaign"));
    ck_assert(prints(&home, (Launch){.arguments = {"scores", "--all"}}, "Arrow: Hops, level 1\n"));
    ck_assert(!prints(&home, (Launch){.arguments = {"scores", "--kiosk"}}, "Hops"));

    scratch_write(&home, "hops", HEAD POST OPEN);
    Pty *pty = pty_start((Launch){.arguments = {"arrow", "--pack", "hops"}, .home = &home});
    mouse_click_on(pty, "m packs");
    pty_wait_for(pty, "2 levels by Bo");
    ck_assert(pty_shows(pty, "3 of 6") && !pty_shows(pty, "1 level by"));
    pty_quit(pty);
    ck_assert(prints(&home, scores, "\n    2  tester            ***"));

    pty = pty_start((Launch){.home = &home});
    mouse_click_on(pty, "Scores");
    pty_wait_for(pty, "No scores here yet");
    for (int i = 0; i < registry_game_with_levels()->levels->pack_count; i++) {
        pty_type(pty, "m");
    }
    pty_wait_for(pty, "Hops");
    pty_wait_for(pty, "tester");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(the_pack_command_takes_every_form_of_level)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "post", POST);
    Capture run = capture_run(
        (Launch){.arguments = {"pack", "post", "1", "seed:a", "--title", "Mixed"}, .home = &home});
    ck_assert_ptr_nonnull(strstr(run.output, "swerve-pack 1\nname Mixed\nauthor tester\n"));
    scratch_write(&home, "mixed", run.output);
    capture_release(&run);
    ck_assert(prints(&home, (Launch){.arguments = {"print", "1", "--pack", "mixed"}}, POST));
    ck_assert(prints(&home, (Launch){.arguments = {"check", "--pack", "mixed"}}, "\n3: ok"));
    scratch_remove(&home);
}
END_TEST

START_TEST(the_pack_command_makes_a_best_flight_the_medal_that_a_friend_chases)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "hop", "swerve-level 1\nname Hop\nstart 16 44 0\ngoal 40 44 7\n");
    Pty *pty = pty_start((Launch){.arguments = {"arrow", "--level", "hop"}, .home = &home});
    pty_wait_for(pty, "try 1");
    mouse_drag(pty, (Vector[]){{16, 44}, {40, 44}}, 2);
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
    Capture run = capture_run((Launch){.arguments = {"pack", "hop"}, .home = &home});
    ck_assert(lists(&home, run.output, "medal"));

    pty = pty_start((Launch){.arguments = {"--name", "Bo"}});
    mouse_click_on(pty, "Arrow");
    mouse_click_on(pty, "Packs");
    pty_wait_for(pty, "n add");
    pty_type(pty, "\033[200~");
    pty_type(pty, run.output);
    pty_type(pty, "\033[201~");
    mouse_click_on(pty, "add it");
    mouse_click_on(pty, "1 level by tester");
    pty_wait_for(pty, "My levels · by tester");
    pty_wait_for(pty, "◉ 0 of 1");
    pty_quit(pty);
    capture_release(&run);
    scratch_remove(&home);
}
END_TEST

START_TEST(check_names_a_bad_level_by_file_and_line)
{
    static const char *const cases[][2] = {
        {HEAD OPEN OPEN "gem 1\n", "swerve: bad:12: level 2: y is missing"},
        {HEAD OPEN SHUT, "swerve: bad:8: level 2: no way found"},
    };
    const Scratch home = scratch_create();
    scratch_write(&home, "bad", cases[_i][0]);
    Capture run = capture_run((Launch){.arguments = {"check", "--pack", "bad"}, .home = &home});
    ck_assert_int_eq(run.status, 1);
    ck_assert_msg(strstr(run.errors, cases[_i][1]) != NULL, "%s", run.errors);
    capture_release(&run);
    scratch_remove(&home);
}
END_TEST

START_TEST(my_levels_keeps_a_code_once_and_makes_a_pack)
{
    Capture code = capture_run((Launch){.arguments = {"print", "1", "--code"}});
    *strchr(code.output, '\n') = '\r';
    Pty *const pty = pty_start((Launch){0});
    mouse_click_on(pty, "Arrow");
    mouse_click_on(pty, "My levels");
    for (int i = 0; i < 2; i++) {
        mouse_click_on(pty, "add a code");
        pty_wait_for(pty, "Paste the code");
        pty_type(pty, code.output);
        pty_wait_for(pty, i == 0 ? "Kept in My levels" : "already");
        pty_type(pty, "x");
        pty_wait_for_absence(pty, "in My levels");
    }
    mouse_click_on(pty, "make a pack");
    mouse_click_on(pty, "name it");
    pty_wait_for(pty, "Name the pack");
    pty_type(pty, "Gifts" PTY_ENTER);
    pty_wait_for(pty, "1 level by tester");
    ck_assert(scratch_has(pty_home(pty), "data/swerve/packs/gifts-1.pack"));
    pty_type(pty, PTY_ENTER);
    pty_wait_for(pty, "1 First bend");
    pty_type(pty, "c\023");
    pty_wait_for(pty, "Saved");
    ck_assert(scratch_has(pty_home(pty), "data/swerve/levels/level-002.level"));
    pty_quit(pty);
    capture_release(&code);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, results_follow_a_level_into_any_pack_and_no_other_level_has_them);
    tcase_add_test(tests, a_pack_once_played_is_in_the_scores_and_the_list_but_not_a_kiosks);
    tcase_add_test(tests, the_pack_command_takes_every_form_of_level);
    tcase_add_test(tests, the_pack_command_makes_a_best_flight_the_medal_that_a_friend_chases);
    tcase_add_loop_test(tests, check_names_a_bad_level_by_file_and_line, 0, 2);
    tcase_add_test(tests, my_levels_keeps_a_code_once_and_makes_a_pack);
}
