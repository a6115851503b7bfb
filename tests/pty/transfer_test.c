/* swerve export and swerve import, as commands. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/capture.h"
#include "support/home.h"
#include "support/suite.h"

static Scratch home;

static void set_up(void)
{
    home = scratch_create();
}

static void tear_down(void)
{
    scratch_remove(&home);
}

static void expect_refusal(Launch launch, int status, const char *cause)
{
    launch.home = &home;
    Capture run = capture_run(launch);
    ck_assert_msg(strstr(run.errors, cause) != NULL, "no '%s' in: %s", cause, run.errors);
    ck_assert_int_eq(run.status, status);
    ck_assert_str_eq(run.output, "");
    capture_release(&run);
}

static void copy_sample(const char *sample, const char *place)
{
    const Scratch folder = scratch_at(&home, place);
    home_copy_sample(sample, &folder);
}

START_TEST(a_home_arrives_whole_and_only_once)
{
    const Scratch other = scratch_create();
    const Scratch file = scratch_at(&home, "all");
    copy_sample("release-3/home", "data/swerve");
    capture_expect((Launch){.arguments = {"export", "all", "--name", "ada"}, .home = &home},
                   "exported 25 results and 1 level or pack");
    const Launch import = {.arguments = {"import", file.path}, .home = &other};
    capture_expect(import, "added 25 results and 1 level or pack");
    capture_expect(import, "added 0 results and 0 levels and packs");
    char *const text = scratch_read(&home, "all");
    capture_expect((Launch){.arguments = {"export", "-"}, .home = &other}, text);
    Capture levels =
        capture_run((Launch){.arguments = {"levels", "--pack", "classic"}, .home = &home});
    capture_expect((Launch){.arguments = {"levels", "--pack", "classic"}, .home = &other},
                   levels.output);
    capture_release(&levels);
    free(text);
    scratch_remove(&other);
}
END_TEST

START_TEST(a_bad_file_is_refused_with_its_cause_and_changes_nothing)
{
    static const char *const CASES[][2] = {
        {"", "not a file that 'swerve export' wrote"},
        {"swerve-level 1\n", "not a file that 'swerve export' wrote"},
        {"swerve-export 2\n", "needs a newer swerve"},
        {"swerve-export 1\nlevel a\n|text\n", "damaged: its end is missing"},
        {"swerve-export 1\nlevel a\n|text\nend 0123456789abcdef\n", "damaged: it has changed"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write(&home, "bad", CASES[i][0]);
        expect_refusal((Launch){.arguments = {"import", "bad"}}, 1, CASES[i][1]);
    }
    ck_assert(!scratch_has(&home, "data"));
}
END_TEST

START_TEST(no_file_is_replaced_unasked)
{
    scratch_write(&home, "notes", "milk\n");
    expect_refusal((Launch){.arguments = {"export", "notes"}}, 1, "add --yes");
    char *const text = scratch_read(&home, "notes");
    ck_assert_str_eq(text, "milk\n");
    free(text);
    capture_expect((Launch){.arguments = {"export", "notes", "--yes"}, .home = &home},
                   "exported 0");
    expect_refusal((Launch){.arguments = {"export", "notes"}}, 1, "add --yes");
    expect_refusal((Launch){.arguments = {"export", "gone/all"}}, 1, "no such file");
}
END_TEST

START_TEST(results_that_cannot_be_read_give_no_export)
{
    const Scratch data = scratch_at(&home, "data/swerve");
    copy_sample("release-3/home", "data/swerve");
    home_sql(&data, "PRAGMA user_version = 999");
    expect_refusal((Launch){.arguments = {"export", "all"}}, 1, "not all of your results");
    ck_assert(!scratch_has(&home, "all"));
}
END_TEST

START_TEST(a_guest_exports_by_their_key_and_reaches_no_file)
{
    const Scratch shared = scratch_at(&home, "shared");
    copy_sample("release-3/shared", "shared");
    home_sql(&shared,
             "INSERT INTO keys SELECT 'ssh-ed25519 AAAA', id FROM players WHERE name = 'Ann'");
    scratch_write(&home, "proof", "publickey ssh-ed25519 AAAA\n");
    Launch guest = {.arguments = {"--kiosk", "--scores-dir", "shared"},
                    .environment = {"SSH_ORIGINAL_COMMAND=export -", "SSH_USER_AUTH=proof"},
                    .home = &home};
    ck_assert(capture_prints(guest, "\nby\n"));
    ck_assert(!capture_prints(guest, "Mallory"));
    guest.environment[1] = NULL;
    expect_refusal(guest, 1, "your key owns no name");
    guest.environment[0] = "SSH_ORIGINAL_COMMAND=export made";
    expect_refusal(guest, 2, "a kiosk opens no files");
    ck_assert(!scratch_has(&home, "made"));
    expect_refusal((Launch){.arguments = {"--kiosk", "import", "-"}}, 2, "no import command");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_home_arrives_whole_and_only_once);
    tcase_add_test(tests, a_bad_file_is_refused_with_its_cause_and_changes_nothing);
    tcase_add_test(tests, no_file_is_replaced_unasked);
    tcase_add_test(tests, results_that_cannot_be_read_give_no_export);
    tcase_add_test(tests, a_guest_exports_by_their_key_and_reaches_no_file);
}
