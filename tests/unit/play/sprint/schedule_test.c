#include "play/sprint/schedule.h"

#include "core/random.h"
#include "support/suite.h"

enum {
    LIMIT = 30 * TICKS_PER_SECOND
};

static Schedule schedule = {.count = SPRINT_LEVELS, .time_limit = LIMIT};
static Agenda agenda;

static void tear_down(void)
{
    schedule_release(&schedule);
    agenda_release(&agenda);
}

static void feed(Tick tick, Command command)
{
    agenda_add(&agenda, tick, command);
    schedule_read(&schedule, &agenda, tick);
}

static void sit(Tick tick, int seat)
{
    feed(tick, seating_command(seat, SITTER_PERSON, true));
}

static void draw(Tick tick, int seat, int level)
{
    feed(tick, (Command){SPRINT_LINE, level, 2, seat});
    feed(tick, (Command){0, 100, 100, seat});
    feed(tick, (Command){1, 0, 0, seat});
}

START_TEST(a_level_closes_when_all_who_came_in_time_have_drawn_or_left)
{
    sit(0, 0);
    sit(0, 1);
    sit(SPRINT_WELCOME_TICKS, 2);
    sit(SPRINT_WELCOME_TICKS + 1, 3);
    draw(600, 0, 1);
    draw(601, 0, 1);
    draw(602, 1, 1);
    ck_assert(!schedule.legs[0].is_closed);
    feed(700, seating_command(2, SITTER_BOT, false));
    ck_assert(schedule.legs[0].is_closed && schedule.legs[0].closed == 700);
    draw(701, 3, 1);
    ck_assert(schedule.legs[0].entered == 3 && schedule.legs[0].lines.end == 4);
}
END_TEST

START_TEST(one_who_never_draws_is_waited_for_only_so_long_and_a_late_line_is_dropped)
{
    sit(0, 0);
    sit(0, 1);
    draw(10, 0, 1);
    feed(20, (Command){SPRINT_NEXT, 1, 0, 0});
    ck_assert_int_eq(schedule.passed, 0);
    feed(LIMIT + 50, (Command){SPRINT_NEXT, 1, 0, 0});
    feed(LIMIT + 51, (Command){SPRINT_NEXT, 1, 0, 1});
    draw(LIMIT + 52, 1, 1);
    ck_assert(schedule.legs[0].closed == LIMIT && schedule.passed == 1);
    ck_assert(schedule.legs[1].entered == 0 && schedule.legs[1].lines.end == 0);
}
END_TEST

START_TEST(it_makes_no_difference_how_much_is_read_at_a_time)
{
    static const int KINDS[] = {COMMAND_SEAT, SPRINT_LINE, SPRINT_LINE, SPRINT_NEXT, 0};
    Random random = random_seeded((uint64_t)_i);
    Schedule at_once = {.count = SPRINT_LEVELS, .time_limit = LIMIT};
    Agenda all = {0};
    Tick tick = 0;
    for (int i = 0; i < 200; i++) {
        Command command = {.kind = KINDS[random_below(&random, 5)]};
        command.x = command.kind == COMMAND_SEAT ? random_below(&random, 3) : schedule.passed + 1;
        command.y = random_below(&random, 3);
        command.seat = random_below(&random, 3);
        tick += random_below(&random, LIMIT / 20);
        schedule_read(&schedule, &agenda, tick);
        feed(tick, command);
        agenda_add(&all, tick, command);
    }
    schedule_read(&at_once, &all, tick);
    ck_assert(schedule.passed > 0 && at_once.passed == schedule.passed);
    for (int i = 0; i < SPRINT_LEVELS; i++) {
        const SprintLeg *const a = &schedule.legs[i];
        const SprintLeg *const b = &at_once.legs[i];
        ck_assert(a->closed == b->closed && a->people == b->people && a->lines.end == b->lines.end);
    }
    schedule_release(&at_once);
    agenda_release(&all);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, tear_down);
    tcase_add_test(tests, a_level_closes_when_all_who_came_in_time_have_drawn_or_left);
    tcase_add_test(tests,
                   one_who_never_draws_is_waited_for_only_so_long_and_a_late_line_is_dropped);
    tcase_add_loop_test(tests, it_makes_no_difference_how_much_is_read_at_a_time, 0, 20);
}
