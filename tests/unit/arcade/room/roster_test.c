#include "arcade/room/roster.h"

#include <stdarg.h>
#include <stdio.h>

#include "games/registry.h"
#include "support/suite.h"

enum {
    COUNTDOWN = 10,
    REWIND = 15,
};

static Roster roster;

static void open_roster(bool takes_latecomers, int company)
{
    const Together *const together = registry_find("traffic")->modes->together;
    roster = roster_of((RoomRules){together, COUNTDOWN, REWIND, takes_latecomers, company});
}

static void tear_down(void)
{
    agenda_release(&roster.agenda);
}

static bool feed(const char *format, ...) PRINTF_LIKE(1, 2);
static bool feed(const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    Line line = line_of(text);
    return roster_read(&roster, &line);
}

/* Members 1 and 2 are ann and bob, and their round starts at the stamp COUNTDOWN. */
static void start_two(bool takes_latecomers)
{
    open_roster(takes_latecomers, 3);
    ck_assert(feed("0 1 join ann") && feed("0 2 join bob # 2") && feed("0 1 ready"));
    ck_assert_int_eq(roster.start, NOT_YET);
    ck_assert(feed("0 2 ready"));
    ck_assert_int_eq(roster.start, COUNTDOWN);
}

/* Only the members whose ids are bits of `heard` say anything meanwhile. */
static void pass_to(Tick stamp, unsigned heard)
{
    for (Tick now = roster.time + 1; now <= stamp; now++) {
        for (unsigned id = 1; id < 8; id++) {
            ck_assert((heard & 1U << id) == 0 || feed("%d %x beat", now, id));
        }
    }
}

static TimedCommand last_added(int kind)
{
    size_t index = roster.agenda.end - 1;
    while (roster.agenda.items[index].command.kind != kind) {
        index--;
    }
    return roster.agenda.items[index];
}

START_TEST(nobody_waits_long_for_one_who_is_not_ready)
{
    open_roster(true, 0);
    ck_assert(feed("0 1 join ann") && feed("0 2 join bob") && feed("5 1 ready"));
    pass_to(5 + ROOM_PATIENCE - 1, 6);
    ck_assert_int_eq(roster.start, NOT_YET);
    pass_to(5 + ROOM_PATIENCE, 6);
    ck_assert_int_eq(roster.start, roster.time + COUNTDOWN);
    ck_assert(roster.seating.sitters[0] == SITTER_PERSON &&
              roster.seating.sitters[1] == SITTER_NOBODY);
}
END_TEST

START_TEST(a_command_applies_when_it_was_seen_but_never_at_a_settled_tick)
{
    start_two(true);
    pass_to(100, 6);
    ck_assert(feed("100 1 give 6 1 0 0"));
    ck_assert_int_eq(last_added(1).tick, 100 - COUNTDOWN - 6);
    ck_assert(feed("100 2 give 60 2 0 0"));
    ck_assert_int_eq(last_added(2).tick, roster_settled(&roster));
    ck_assert_int_eq(last_added(2).command.seat, 1);
    ck_assert(feed("101 1 give 12 3 0 0"));
    ck_assert_int_eq(last_added(3).tick, last_added(1).tick);
}
END_TEST

START_TEST(a_seat_goes_to_a_bot_and_back_to_its_own_person)
{
    start_two(false);
    pass_to(ROOM_SILENCE, 1U << 1);
    ck_assert_int_eq(roster.seating.sitters[1], SITTER_PERSON);
    pass_to(ROOM_SILENCE + 1, 1U << 1);
    ck_assert_int_eq(roster.seating.sitters[1], SITTER_BOT);
    ck_assert(!feed("%d 2 give 0 1 0 0", roster.time));

    ck_assert(feed("%d 3 join cat", roster.time) && feed("%d 3 ready", roster.time));
    ck_assert_int_eq(seating_count(&roster.seating), 2);
    ck_assert(feed("%d 4 join Bob # 2", roster.time) && feed("%d 4 ready", roster.time));
    ck_assert_int_eq(roster.seating.sitters[1], SITTER_PERSON);
    ck_assert_int_eq(last_added(COMMAND_SEAT).command.y, 0);
}
END_TEST

START_TEST(bots_keep_company_only_with_one_who_is_alone)
{
    open_roster(true, 3);
    ck_assert(feed("0 1 join ann") && feed("0 1 ready"));
    ck_assert_int_eq(seating_count(&roster.seating), 4);
    pass_to(50, 1U << 1);
    ck_assert(feed("50 2 join bob") && feed("50 2 ready"));
    ck_assert_int_eq(seating_count(&roster.seating), 2);
    ck_assert_str_eq(roster_names(&roster, 50 - COUNTDOWN).of[1], "");
    ck_assert_str_eq(roster_names(&roster, 51 - COUNTDOWN).of[1], "bob");
}
END_TEST

START_TEST(a_full_room_takes_nobody)
{
    open_roster(true, 0);
    for (int id = 1; id <= 5; id++) {
        feed("0 %d join player %d", id, id);
        ck_assert((roster_find(&roster, (VisitorId)id) != NO_SEAT) == (id <= 4));
    }
}
END_TEST

START_TEST(those_who_give_no_name_are_not_taken_for_one_another)
{
    open_roster(false, 0);
    ck_assert(feed("0 1 join ann") && feed("0 2 join guest") && feed("0 1 ready") &&
              feed("0 2 ready"));
    pass_to(ROOM_SILENCE + 1, 1U << 1);
    ck_assert(feed("%d 3 join guest", roster.time) && feed("%d 2 join guest", roster.time));
    ck_assert(!roster_admits(&roster, roster_find(&roster, 3)));
    ck_assert(roster_admits(&roster, roster_find(&roster, 2)));
}
END_TEST

START_TEST(nonsense_moves_neither_the_time_nor_a_seat)
{
    start_two(true);
    pass_to(100, 6);
    const size_t commands = roster.agenda.end;
    ck_assert(!feed("%d 1 beat", 101 + ROOM_LEAD_MAX) && !feed("99 1 leave") &&
              !feed("200 9 beat"));
    ck_assert(!feed("100 0 join nobody") && !feed("100 1 dance") && !feed("100 9 join "));
    feed("100 1 give 0 %d %d 1", COMMAND_SEAT, SITTER_BOT);
    feed("100 1 give 0 1 2");
    ck_assert(roster.time == 100 && roster.agenda.end == commands && roster_count(&roster) == 2);
}
END_TEST

START_TEST(one_seat_cannot_crowd_the_others_out_of_a_tick)
{
    start_two(true);
    pass_to(100, 6);
    const size_t before = roster.agenda.end;
    for (int i = 0; i < COMMANDS_MAX; i++) {
        feed("100 1 give 0 1 0 0");
    }
    ck_assert_uint_eq(roster.agenda.end - before, ROOM_COMMANDS_MAX);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_test(tests, nobody_waits_long_for_one_who_is_not_ready);
    tcase_add_test(tests, a_command_applies_when_it_was_seen_but_never_at_a_settled_tick);
    tcase_add_test(tests, a_seat_goes_to_a_bot_and_back_to_its_own_person);
    tcase_add_test(tests, bots_keep_company_only_with_one_who_is_alone);
    tcase_add_test(tests, a_full_room_takes_nobody);
    tcase_add_test(tests, those_who_give_no_name_are_not_taken_for_one_another);
    tcase_add_test(tests, nonsense_moves_neither_the_time_nor_a_seat);
    tcase_add_test(tests, one_seat_cannot_crowd_the_others_out_of_a_tick);
}
