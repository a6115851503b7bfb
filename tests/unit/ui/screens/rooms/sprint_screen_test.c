#include "ui/screens/rooms/sprint_screen.h"

#include "play/sprint/sprint.h"
#include "support/entries.h"
#include "support/home.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/widgets/plane_layout.h"

static Scratch shared;
static UiDriver ann;
static UiDriver bob;

static void set_up(void)
{
    shared = scratch_create();
    driver_start(&ann, 80, 24);
    driver_start_beside(&bob, &ann);
}

static void tear_down(void)
{
    driver_finish(&bob);
    driver_finish(&ann);
    scratch_remove(&shared);
}

/* How the screen's own struct begins. */
typedef struct {
    Screen screen;
    Sprint sprint;
} SprintScreen;

static const Sprint *start(UiDriver *driver, const char *seed)
{
    driver_open(driver, NULL);
    Screen *const screen = room_screen_create_sprint(
        &driver->services, seed != NULL ? hash_text(HASH_START, seed) : 0, NULL);
    driver_open(driver, screen);
    return &((const SprintScreen *)screen)->sprint;
}

/* A level takes real time to make, and no ticks are to pass meanwhile. */
static void step(const UiDriver *driver, const Sprint *sprint)
{
    while (sprint->stage == SPRINT_MAKING && sprint->making != NULL &&
           !job_wait(sprint->making, 1000)) {
    }
    driver_pass(driver, 1);
}

static void reach(const UiDriver *driver, const Sprint *sprint, SprintStage stage)
{
    for (int i = 0; i < 2 * SPRINT_KEYBOARD_TICKS && sprint->stage != stage; i++) {
        step(driver, sprint);
    }
    ck_assert_int_eq(sprint->stage, stage);
}

/* Drags along the points of the best bot's line, which are in hundredths of a unit. */
static void drag_well(const UiDriver *driver, const Sprint *sprint)
{
    const Frame frame = {.grid = *ui_draw(driver->ui)};
    const StandIn *const line = &sprint->heat.stand_ins[sprint->heat.stand_in_count - 3];
    const Viewport viewport = layout_with_key_row(&frame, FITTING_TURN).viewport;
    const Vector cell = viewport_cell_size(viewport);
    Event event = {.kind = EVENT_PRESS};
    for (size_t i = 0; i + 1 < line->count; i++) {
        event.column = viewport.area.column + (int)(line->commands[i].x / 100.0 / cell.x);
        event.row = viewport.area.row + (int)(line->commands[i].y / 100.0 / cell.y);
        ui_handle(driver->ui, event);
        event.kind = EVENT_DRAG;
    }
    event.kind = EVENT_RELEASE;
    ui_handle(driver->ui, event);
    ck_assert_int_eq(sprint->stage, SPRINT_WAITING);
}

START_TEST(alone_it_runs_to_a_podium_and_then_races_its_own_past)
{
    ann.display.columns = _i == 0 ? 80 : SCREEN_COLUMNS_MIN;
    ann.display.rows = _i == 0 ? 24 : SCREEN_ROWS_MIN;
    const Sprint *sprint = start(&ann, "a");
    int finished = 0; /* the first level that was */
    for (int level = 1; level <= SPRINT_LEVELS; level++) {
        reach(&ann, sprint, SPRINT_DRAWING);
        drag_well(&ann, sprint);
        driver_pass(&ann, 2);
        ck_assert_int_eq(sprint->stage, SPRINT_FLYING);
        reach(&ann, sprint, SPRINT_TABLE);
        driver_expect(&ann, "Ace (bot)");
        finished =
            finished == 0 && sprint_shown(sprint)->result.phase == PHASE_WON ? level : finished;
        driver_pass(&ann, TICKS_PER_SECOND);
        driver_click(&ann, "go on");
    }
    driver_expect(&ann, "1st");
    driver_pass(&ann, 10 * TICKS_PER_SECOND);
    ck_assert(!ui_activity(ann.ui).is_moving);
    driver_click(&ann, "same again");
    driver_expect(&ann, "1 of 5");

    sprint = start(&ann, "a");
    ck_assert_int_gt(finished, 0);
    for (int level = 1; level <= finished; level++) {
        reach(&ann, sprint, SPRINT_DRAWING);
        reach(&ann, sprint, SPRINT_TABLE);
        ck_assert(driver_shows(&ann, "Ada (past)") == (level == finished));
    }
    driver_expect(&ann, "no line");
}
END_TEST

START_TEST(keys_get_more_time_and_what_is_drawn_by_then_flies)
{
    const Sprint *const sprint = start(&ann, "a");
    reach(&ann, sprint, SPRINT_DRAWING);
    driver_expect(&ann, "20 s");
    driver_type(&ann, "LLL ");
    driver_expect(&ann, "30 s");
    driver_type(&ann, "p");
    ck_assert(!ui_activity(ann.ui).is_moving);
    driver_type(&ann, "p");
    reach(&ann, sprint, SPRINT_TABLE);
    for (int tap = 0; tap < 10; tap++) {
        driver_type(&ann, " "); /* with no break, these dismiss nothing */
        driver_pass(&ann, TICKS_PER_SECOND / 5);
    }
    driver_expect(&ann, "you did not finish");
    const Totals *const totals = &sprint->totals;
    ck_assert_int_eq(totals->items[totals_find(totals, &sprint->self)].points, 0);
}
END_TEST

static void pass_together(const Sprint *first, const Sprint *second, SprintStage stage)
{
    for (int i = 0; i < SPRINT_KEYBOARD_TICKS && (first->stage != stage || second->stage != stage);
         i++) {
        presence_look(ann.services.presence);
        step(&ann, first);
        step(&bob, second);
    }
    ck_assert(first->stage == stage && second->stage == stage);
}

START_TEST(a_banned_name_neither_keeps_a_flight_nor_fills_a_seat)
{
    driver_join(&ann, "ann", &shared);
    driver_join(&bob, "bob", &shared);
    const Sprint *sprint = start(&bob, "a");
    reach(&bob, sprint, SPRINT_DRAWING);
    drag_well(&bob, sprint);
    reach(&bob, sprint, SPRINT_TABLE);
    driver_open(&bob, NULL);
    for (int is_banned = 0; is_banned <= 1; is_banned++) {
        sprint = start(&ann, "a");
        reach(&ann, sprint, SPRINT_DRAWING);
        ck_assert_int_eq(sprint->heat.stand_in_count - BOT_GRADES, !is_banned);
        entries_ban(&shared, "Bob");
    }

    entries_ban(&shared, "ann");
    drag_well(&ann, sprint);
    reach(&ann, sprint, SPRINT_TABLE);
    ck_assert_int_eq(sprint_shown(sprint)->result.phase, PHASE_WON);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM results"), 1);
}
END_TEST

START_TEST(two_players_fly_together_and_agree)
{
    driver_join(&ann, "ann", &shared);
    driver_join(&bob, "bob", &shared);
    const Sprint *const first = start(&ann, "b");
    const Sprint *const second = start(&bob, NULL);
    for (int level = 1; level <= SPRINT_LEVELS; level++) {
        pass_together(first, second, SPRINT_DRAWING);
        drag_well(&ann, first);
        driver_expect(&ann, "bob is drawing");
        driver_type(&bob, "LLL \r");
        pass_together(first, second, SPRINT_TABLE);
    }
    pass_together(first, second, SPRINT_PODIUM);
    const Totals *const totals = &first->totals;
    ck_assert_int_eq(totals->count, 2);
    for (int i = 0; i < totals->count; i++) {
        const Total *const other = &second->totals.items[i];
        ck_assert_str_eq(totals->items[i].racer.name, other->racer.name);
        ck_assert_int_eq(totals->items[i].points, other->points);
    }
    driver_expect(&ann, "You have won 1 of 1");
    driver_expect(&bob, "You have won 0 of 1");
    ck_assert_int_lt(totals_find(totals, &first->self), totals_find(totals, &second->self));
}
END_TEST

START_TEST(a_table_leaves_out_a_bot_that_did_not_fly_the_level)
{
    const Sprint *const sprint = start(&ann, "a");
    reach(&ann, sprint, SPRINT_DRAWING);
    reach(&ann, sprint, SPRINT_TABLE);
    driver_expect(&ann, "Dash (bot)");
    reach(&ann, sprint, SPRINT_DRAWING);
    drag_well(&ann, sprint);
    reach(&ann, sprint, SPRINT_TABLE);
    driver_expect(&ann, "Wobble (bot)");
    ck_assert(!driver_shows(&ann, "Dash"));
}
END_TEST

START_TEST(a_name_with_a_hash_keeps_it_in_its_seat)
{
    driver_join(&ann, "bob # 2", &shared);
    const Sprint *const sprint = start(&ann, "a");
    reach(&ann, sprint, SPRINT_DRAWING);
    drag_well(&ann, sprint);
    reach(&ann, sprint, SPRINT_TABLE);
    driver_expect(&ann, "bob # 2");

    const Sprint *const again = start(&ann, "a");
    reach(&ann, again, SPRINT_DRAWING);
    reach(&ann, again, SPRINT_TABLE);
    driver_expect(&ann, "bob # 2 (past)");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, alone_it_runs_to_a_podium_and_then_races_its_own_past, 0, 2);
    tcase_add_test(tests, keys_get_more_time_and_what_is_drawn_by_then_flies);
    tcase_add_test(tests, a_banned_name_neither_keeps_a_flight_nor_fills_a_seat);
    tcase_add_test(tests, two_players_fly_together_and_agree);
    tcase_add_test(tests, a_table_leaves_out_a_bot_that_did_not_fly_the_level);
    tcase_add_test(tests, a_name_with_a_hash_keeps_it_in_its_seat);
}
