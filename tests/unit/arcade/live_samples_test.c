/* Files of each version of the live format, as a running game wrote them, are still understood. */
#include <stdlib.h>
#include <unistd.h>

#include "arcade/live_round.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    OTHER = 2
};

static Scratch shared;
static Presence *presence;
static int file;

static void set_up(void)
{
    static Notices notices;
    shared = scratch_create();
    presence = presence_open(shared.path, "self", &notices);
}

static void tear_down(void)
{
    close(file);
    presence_close(presence);
    scratch_remove(&shared);
}

static void plant(const char *sample, const char *description)
{
    char *const text = scratch_read(&(Scratch){TEST_DATA "/live"}, sample);
    Buffer bytes = {0};
    Error error;
    buffer_print(&bytes, "%s", text);
    const int folder = live_folder_open(shared.path, false, &error);
    file = live_file_create(folder, OTHER, &bytes, &error);
    close(folder);
    buffer_release(&bytes);
    free(text);

    char words[128];
    presence_look(presence);
    ck_assert_int_eq(presence_others(presence)->count, 1);
    visitor_describe(&presence_others(presence)->items[0], words, sizeof words);
    ck_assert_str_eq(words, description);
}

static const char *const ROUNDS[][2] = {{"flap-1", "is playing Flap"},
                                        {"arrow-1", "is playing Arrow 1"}};

START_TEST(a_round_is_followed_to_its_end)
{
    LiveRound round;
    plant(ROUNDS[_i][0], ROUNDS[_i][1]);
    ck_assert(live_round_open(&round, presence, OTHER));
    ck_assert_str_eq(round.error.cause, "");
    while (runner_backlog(&round.runner) > 0) {
        Effects unseen;
        runner_step(&round.runner, &unseen);
    }
    const Record *const record = &round.runner.replay.record;
    ck_assert(round.runner.is_whole && phase_is_over(runner_status(&round.runner).phase));
    ck_assert_int_eq(round.runner.tick, record->ticks);
    live_round_close(&round);
}
END_TEST

START_TEST(a_watcher_is_listed)
{
    plant("watching-1", "is watching dan");
}
END_TEST

START_TEST(one_in_a_room_is_listed)
{
    plant("room-2", "is in a snake arena");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_round_is_followed_to_its_end, 0, 2);
    tcase_add_test(tests, a_watcher_is_listed);
    tcase_add_test(tests, one_in_a_room_is_listed);
}
