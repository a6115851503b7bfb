/* Members of a room on real files, who take turns tick by tick. */
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/home.h"
#include "support/room_bot.h"
#include "support/suite.h"

enum {
    TROUBLE_TICKS = 12 * TICKS_PER_SECOND,
    TICKS_TO_START = 4 * TICKS_PER_SECOND,
};

static const char *const GAMES[] = {"snake", "traffic", "flap", "track"};

static Scratch shared;
static RoomBot *members[SEATS_MAX + 1];

static void set_up(void)
{
    shared = scratch_create();
}

static void tear_down(void)
{
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        if (members[i] != NULL) {
            room_bot_destroy(members[i], false);
        }
    }
    ck_assert_int_eq(home_count_files(&shared, "live"), 0);
    scratch_remove(&shared);
}

static void join(const char *game, int first, int end)
{
    const Contest contest = room_bot_contest(game);
    for (int i = first; i < end; i++) {
        members[i] = room_bot_join(shared.path, (char[]){'p', (char)('0' + i), '\0'}, &contest);
    }
    for (int i = first; i < end; i++) {
        room_get_ready(&members[i]->room);
    }
}

static void pass(int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        for (size_t i = 0; i < COUNT_OF(members); i++) {
            if (members[i] != NULL) {
                room_bot_tick(members[i], 0);
            }
        }
    }
}

static void kill_member(int index)
{
    room_bot_destroy(members[index], true);
    members[index] = NULL;
}

static void append(const char *bytes, size_t length)
{
    ck_assert(write(members[0]->room.log.reader.descriptor, bytes, length) == (ssize_t)length);
}

/* Noise, a long line, or a piece of the log itself, which may end anywhere. */
static void write_garbage(Random *random)
{
    static char bytes[3 * LIVE_READ_MAX];
    const LiveReader *const reader = &members[0]->room.log.reader;
    const int kind = random_below(random, 8);
    ssize_t length = kind == 0 ? (ssize_t)sizeof bytes : 1 + random_below(random, 300);
    for (ssize_t i = 0; i < length; i++) {
        bytes[i] = (char)(kind == 0 ? 'x' : random_below(random, 256));
    }
    if (kind > 3) {
        length = pread(reader->descriptor, bytes, (size_t)length,
                       random_below(random, (int)reader->total));
    }
    append(bytes, (size_t)length);
}

/* Has all read to the end of the log without writing more, and then compares their replays. */
static void assert_all_agree(void)
{
    Buffer first = {0};
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        RoomBot *const member = members[i];
        if (member == NULL) {
            continue;
        }
        Room *const room = &member->room;
        ck_assert_str_eq(room->fault.cause, "");
        error_set(&room->fault, 0, "nothing more is written");
        do {
            room_bot_tick(member, 0);
        } while (room->is_behind || (!member->round.settled.is_whole &&
                                     member->round.settled.tick < roster_settled(&room->roster)));
        Buffer own = {0};
        room_bot_replay(member, first.length == 0 ? &first : &own);
        ck_assert(own.length == 0 || strcmp(own.bytes, first.bytes) == 0);
        buffer_release(&own);
    }
    Replay replay;
    Error error;
    ck_assert_msg(replay_open(&replay, buffer_text(&first), &error), "%s", error.cause);
    ck_assert(replay.record.setup.is_together);
    replay_release(&replay);
    buffer_release(&first);
}

START_TEST(the_killed_the_stopped_and_garbage_neither_stall_nor_divide_the_rest)
{
    Random random = random_seeded((uint64_t)_i);
    int stopped[4] = {0};
    join(GAMES[_i % 4], 0, 3);
    for (int tick = 0; tick < TROUBLE_TICKS; tick++) {
        const int index = 1 + random_below(&random, 3);
        if (random_chance(&random, 0.003) && members[index] != NULL) {
            kill_member(index);
        } else if (random_chance(&random, 0.005) && members[index] == NULL) {
            join(GAMES[_i % 4], index, index + 1);
        } else if (random_chance(&random, 0.01)) {
            stopped[index] = random_below(&random, 2 * ROOM_SILENCE);
        } else if (random_chance(&random, 0.03)) {
            write_garbage(&random);
        }
        for (int i = 0; i < 4; i++) {
            if (members[i] != NULL && stopped[i]-- <= 0) {
                room_bot_tick(members[i], 5 * i);
            }
        }
        ck_assert_int_ge(members[0]->room.clock, tick);
    }
    ck_assert_int_gt(members[0]->round.settled.tick, TICKS_PER_SECOND / 2);
    assert_all_agree();
}
END_TEST

START_TEST(a_latecomer_comes_to_the_same_state_and_plays)
{
    join("snake", 0, 2);
    pass(TICKS_TO_START);
    kill_member(1);
    pass(4 * ROOM_SILENCE);
    join("snake", 2, 3);
    pass(TICKS_PER_SECOND);
    const Seating *const seating =
        record_seating(&members[2]->round.settled.replay.record, members[2]->round.settled.state);
    ck_assert(seating->sitters[1] == SITTER_BOT && seating->sitters[2] == SITTER_PERSON);
    ck_assert_int_gt(seating->points[1][SITTER_BOT], 0);
    assert_all_agree();
}
END_TEST

START_TEST(a_ninth_opens_a_second_room_and_knows_it)
{
    join("snake", 0, SEATS_MAX + 1);
    for (int i = 0; i <= SEATS_MAX; i++) {
        ck_assert((members[i]->room.log.id == members[0]->room.log.id) == (i < SEATS_MAX));
        ck_assert(members[i]->room.is_opened == (i % SEATS_MAX == 0));
        ck_assert(members[i]->room.is_overflow == (i == SEATS_MAX));
    }
}
END_TEST

START_TEST(all_move_on_to_one_room_however_late)
{
    Error error;
    join("flap", 0, 3);
    ck_assert(room_move_on(&members[0]->room, &error) && room_move_on(&members[1]->room, &error));
    ck_assert(room_move_on(&members[0]->room, &error) && room_move_on(&members[1]->room, &error));
    ck_assert(room_move_on(&members[2]->room, &error));
    pass(1);
    ck_assert_int_eq(roster_count(&members[0]->room.roster), 3);
}
END_TEST

START_TEST(a_log_that_is_cut_short_or_full_ends_the_round_for_all)
{
    join("snake", 0, 2);
    pass(TICKS_TO_START);
    ck_assert_int_eq(ftruncate(members[0]->room.log.reader.descriptor, _i == 0 ? 0 : LIVE_FILE_MAX),
                     0);
    pass(2 * TICKS_PER_SECOND);
    for (int i = 0; i < 2; i++) {
        ck_assert_ptr_nonnull(strstr(members[i]->room.fault.cause, _i == 0 ? "cut short" : "full"));
    }
}
END_TEST

START_TEST(a_latecomer_to_a_log_that_was_overwritten_finds_that_out)
{
    join("snake", 0, 2);
    pass(2 * TICKS_TO_START);
    const Room *const room = &members[0]->room;
    const Scratch live = scratch_at(&shared, "live");
    const int file = open(scratch_at(&live, live_name(room->log.id, "room").text).path, O_WRONLY);
    ck_assert_int_eq(pwrite(file, (char[400]){0}, 400, (off_t)room->log.reader.total * 3 / 4), 400);
    close(file);
    join("snake", 2, 3);
    pass(2 * TICKS_PER_SECOND);
    ck_assert(members[2]->room.is_astray && !members[0]->room.is_astray &&
              !members[1]->room.is_astray);
}
END_TEST

START_TEST(a_full_room_whose_members_are_all_killed_seats_one_who_waits)
{
    Error error;
    join("traffic", 0, 5);
    pass(TICKS_TO_START);
    Room *const waiter = &members[4]->room;
    ck_assert(room_visit(waiter, members[0]->room.log.id, &error));
    ck_assert_int_eq(room_seat(waiter), NO_SEAT);
    for (int i = 0; i < 4; i++) {
        kill_member(i);
    }
    for (int tick = 0; tick < 2 * ROOM_SILENCE; tick++) {
        room_tick(waiter, 0);
    }
    ck_assert(room_seat(waiter) != NO_SEAT && room_others(waiter) == 0);
}
END_TEST

START_TEST(one_false_hash_turns_nobody_out)
{
    join("snake", 0, 4);
    pass(TICKS_TO_START - TICKS_PER_SECOND / 2);
    Room *const liar = &members[3]->room;
    char words[80];
    text_format(words, sizeof words, "%d %" PRIx64 " beat %d dead", liar->clock,
                presence_id(liar->presence), CHECKPOINT_TICKS);
    ck_assert(room_log_append(&liar->log, words, &liar->fault));
    kill_member(3);
    pass(3 * TICKS_PER_SECOND);
    assert_all_agree();
}
END_TEST

START_TEST(a_log_of_the_first_version_is_read)
{
    RoomLog log = {0};
    Error error;
    char *const text = scratch_read(&(Scratch){TEST_DATA "/live"}, "flap-race-1.room");
    Buffer own = {0};
    const char *const after_release = strchr(strstr(text, "release"), '\n');
    buffer_print(&own, "swerve-room 1\nrelease " PACKAGE_VERSION "%s", after_release);
    const LiveFolder folder = {shared.path, live_folder_open(shared.path, true, &error)};
    const int holder = live_shared_create(folder, live_name(1, "room").text, &own, false, &error);
    ck_assert_msg(room_log_open(&log, folder, 1, &error), "%s", error.cause);
    Roster roster = roster_of(room_rules(&log.plan.contest));
    for (Line line; room_log_next(&log, &line);) {
        ck_assert(roster_read(&roster, &line));
    }
    ck_assert_str_eq(roster_names(&roster, 1).of[1], "annf");
    ck_assert_int_gt(roster_settled(&roster), 0);
    close(holder);
    room_log_close(&log);
    close(folder.descriptor);
    agenda_release(&roster.agenda);
    buffer_release(&own);
    free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, the_killed_the_stopped_and_garbage_neither_stall_nor_divide_the_rest,
                        0, 12);
    tcase_add_test(tests, a_latecomer_comes_to_the_same_state_and_plays);
    tcase_add_test(tests, a_ninth_opens_a_second_room_and_knows_it);
    tcase_add_test(tests, all_move_on_to_one_room_however_late);
    tcase_add_loop_test(tests, a_log_that_is_cut_short_or_full_ends_the_round_for_all, 0, 2);
    tcase_add_test(tests, a_latecomer_to_a_log_that_was_overwritten_finds_that_out);
    tcase_add_test(tests, a_full_room_whose_members_are_all_killed_seats_one_who_waits);
    tcase_add_test(tests, one_false_hash_turns_nobody_out);
    tcase_add_test(tests, a_log_of_the_first_version_is_read);
}
