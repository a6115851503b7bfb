#include "arcade/presence.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/home.h"
#include "support/suite.h"

static Scratch shared;
static Notices notices;

static void set_up(void)
{
    shared = scratch_create();
}

static void tear_down(void)
{
    ck_assert_int_eq(notices.count, 0);
    scratch_remove(&shared);
}

static Presence *arrive(const char *name)
{
    return presence_open(shared.path, name, &notices);
}

static bool is_woken(const Presence *presence)
{
    return poll(&(struct pollfd){.fd = presence_wake_pipe(presence), .events = POLLIN}, 1, 0) > 0;
}

START_TEST(one_who_is_alone_sleeps_until_a_newcomer_wakes_them)
{
    Presence *const ann = arrive("ann");
    ck_assert(presence_deadline(ann) == TIME_NEVER && !is_woken(ann));
    Presence *const bob = arrive("bob");
    ck_assert(is_woken(ann));
    ck_assert(presence_update(ann, "ann", true, ONE_SECOND));
    ck_assert_str_eq(presence_others(ann)->items[0].name.text, "bob");
    ck_assert(!is_woken(ann));

    presence_close(bob);
    ck_assert(presence_update(ann, "ann", false, presence_deadline(ann)));
    ck_assert(presence_deadline(ann) == TIME_NEVER);
    presence_close(ann);
    ck_assert_int_eq(home_count_files(&shared, "live"), 0);
}
END_TEST

START_TEST(waking_without_end_costs_only_a_few_looks_a_second)
{
    Presence *const ann = arrive("ann");
    presence_update(ann, "ann", true, ONE_SECOND);
    presence_update(ann, "ann", true, ONE_SECOND + 1);
    ck_assert_int_eq(presence_wake_pipe(ann), -1);
    ck_assert_int_ge(presence_deadline(ann), ONE_SECOND + ONE_SECOND / 5);
    presence_close(ann);
}
END_TEST

START_TEST(a_name_is_read_whole)
{
    Presence *const ann = arrive("bob # 2");
    Presence *const bob = arrive("bob");
    ck_assert_str_eq(presence_others(bob)->items[0].name.text, "bob # 2");
    presence_close(bob);
    presence_close(ann);
}
END_TEST

START_TEST(a_limit_on_the_size_of_files_ends_the_log_and_not_the_game)
{
    Buffer lines = {0};
    buffer_print(&lines, "%-39s\n", "tick 1");
    struct rlimit limit;
    (void)signal(SIGXFSZ, SIG_IGN); /* as the game does */
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max});
    Presence *const ann = arrive("ann");
    const Announcement round = presence_announce(ann, "ann", (Occupation){.doing = DOING_ROUND});
    for (int i = 0; i < 3; i++) {
        presence_append(ann, round, &lines);
    }
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, limit.rlim_max});
    presence_withdraw(ann, round);
    setrlimit(RLIMIT_FSIZE, &limit);
    LiveReader reader = presence_follow(ann, presence_id(ann));
    live_reader_read(&reader, LIVE_READ_MAX, &lines);
    ck_assert_ptr_nonnull(strstr(buffer_text(&lines), "tick 1"));
    live_reader_close(&reader);
    buffer_release(&lines);
    presence_close(ann);
}
END_TEST

START_TEST(the_stopped_are_here_and_the_killed_are_swept_away)
{
    const pid_t child = fork();
    if (child == 0) {
        arrive("ann");
        raise(SIGSTOP);
        _exit(1);
    }
    waitpid(child, NULL, WUNTRACED);
    Presence *const bob = arrive("bob");
    const int count = presence_others(bob)->count;
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    ck_assert_int_eq(count, 1);
    ck_assert(presence_look(bob));
    presence_close(bob);
    ck_assert_int_eq(home_count_files(&shared, "live"), 0);
}
END_TEST

START_TEST(a_late_withdrawal_leaves_the_next_announcement_alone)
{
    Presence *const ann = arrive("ann");
    const Announcement first = presence_announce(ann, "ann", (Occupation){DOING_ROUND, 1, "Flap"});
    const Announcement second = presence_announce(ann, "ann", (Occupation){DOING_ROUND, 2, "Fish"});
    presence_withdraw(ann, first);
    Presence *const bob = arrive("bob");
    ck_assert_str_eq(presence_others(bob)->items[0].occupation.title, "Fish");
    presence_withdraw(ann, second);
    presence_look(bob);
    ck_assert_int_eq(presence_others(bob)->items[0].occupation.doing, DOING_NOTHING);
    presence_close(ann);
    presence_close(bob);
}
END_TEST

static void append(Presence *presence, Announcement announcement, const char *bytes, size_t length)
{
    Buffer text = {0};
    buffer_append(&text, bytes, length);
    presence_append(presence, announcement, &text);
    buffer_release(&text);
}

START_TEST(a_reader_takes_only_whole_lines_of_text)
{
    Presence *const ann = arrive("ann");
    const Announcement announcement = presence_announce(ann, "ann", (Occupation){0});
    LiveReader reader = presence_follow(ann, presence_id(ann));
    Buffer lines = {0};
    live_reader_read(&reader, LIVE_READ_MAX, &lines);
    append(ann, announcement, "one\ntw", 6);
    live_reader_read(&reader, LIVE_READ_MAX, &lines);
    ck_assert_str_eq(buffer_text(&lines), "one\n");
    append(ann, announcement, "o\n", 2);
    live_reader_read(&reader, LIVE_READ_MAX, &lines);
    ck_assert_str_eq(buffer_text(&lines), "two\n");

    /* A line without end is not gathered for ever. */
    char chunk[4096];
    memset(chunk, 'x', sizeof chunk);
    for (size_t sent = 0; sent < LIVE_READ_MAX + 2 * sizeof chunk; sent += sizeof chunk) {
        append(ann, announcement, chunk, sizeof chunk);
        live_reader_read(&reader, LIVE_READ_MAX, &lines);
    }
    ck_assert(reader.is_unfit && !live_reader_is_left(&reader));
    presence_close(ann);
    ck_assert(live_reader_is_left(&reader));
    live_reader_close(&reader);
    buffer_release(&lines);
}
END_TEST

START_TEST(links_and_pipes_in_the_folder_are_nobody)
{
    Presence *const ann = arrive("ann");
    const LiveName own = live_name(presence_id(ann), "log");
    ck_assert_int_eq(symlink(own.text, scratch_at(&shared, "live/0000000000000002.log").path), 0);
    ck_assert_int_eq(mkfifo(scratch_at(&shared, "live/0000000000000004.log").path, 0600), 0);
    scratch_write(&shared, "live/0000000000000006.log/inside", "");
    presence_look(ann);
    ck_assert_int_eq(presence_others(ann)->count, 0);
    presence_close(ann);
}
END_TEST

START_TEST(the_folder_is_open_to_the_group_whatever_the_umask)
{
    ck_assert_int_eq(chmod(shared.path, 0775), 0);
    umask(077);
    presence_close(arrive("ann"));
    struct stat status;
    ck_assert_int_eq(stat(scratch_at(&shared, "live").path, &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0775);
}
END_TEST

START_TEST(one_at_the_name_prompt_is_counted_and_not_listed)
{
    Presence *const first = arrive("");
    Presence *const zoe = arrive("zoe");
    ck_assert_int_eq(presence_others(zoe)->count, 0);
    ck_assert_int_eq(presence_others(zoe)->total, 1);
    ck_assert(is_woken(first));

    presence_update(first, "guest", true, ONE_SECOND);
    ck_assert(presence_deadline(zoe) != TIME_NEVER);
    ck_assert(presence_update(zoe, "zoe", false, presence_deadline(zoe)));
    ck_assert_int_eq(presence_others(zoe)->count, 1);
    presence_close(zoe);
    presence_close(first);
}
END_TEST

START_TEST(the_hosts_words_reach_those_whom_they_are_for_once_and_as_text)
{
    Presence *const ann = arrive("Ann Lee");
    Presence *const bob = arrive("bob");
    ck_assert_int_eq(visitors_ring(shared.path, NULL, BELL_SAY, "# 1\033[2J\nleave now"), 2);
    ck_assert_int_eq(visitors_ring(shared.path, "annlee", BELL_LEAVE, "bye"), 1);
    ck_assert_int_eq(visitors_ring(shared.path, "cy", BELL_LEAVE, "bye"), 0);
    presence_update(ann, "Ann Lee", true, ONE_SECOND);
    presence_update(bob, "bob", true, ONE_SECOND);
    const Rings anns = presence_take_rings(ann);
    const Rings bobs = presence_take_rings(bob);
    ck_assert_str_eq(anns.texts[BELL_LEAVE], "bye");
    ck_assert_str_eq(bobs.texts[BELL_SAY], "# 1?[2J?leave now");
    ck_assert_str_eq(bobs.texts[BELL_LEAVE], "");
    const Rings later = presence_take_rings(ann);
    ck_assert(later.texts[BELL_SAY][0] == '\0' && later.texts[BELL_LEAVE][0] == '\0');
    presence_close(ann);
    presence_close(bob);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, one_who_is_alone_sleeps_until_a_newcomer_wakes_them);
    tcase_add_test(tests, waking_without_end_costs_only_a_few_looks_a_second);
    tcase_add_test(tests, a_name_is_read_whole);
    tcase_add_test(tests, the_hosts_words_reach_those_whom_they_are_for_once_and_as_text);
    tcase_add_test(tests, a_limit_on_the_size_of_files_ends_the_log_and_not_the_game);
    tcase_add_test(tests, the_stopped_are_here_and_the_killed_are_swept_away);
    tcase_add_test(tests, a_late_withdrawal_leaves_the_next_announcement_alone);
    tcase_add_test(tests, a_reader_takes_only_whole_lines_of_text);
    tcase_add_test(tests, links_and_pipes_in_the_folder_are_nobody);
    tcase_add_test(tests, the_folder_is_open_to_the_group_whatever_the_umask);
    tcase_add_test(tests, one_at_the_name_prompt_is_counted_and_not_listed);
}
