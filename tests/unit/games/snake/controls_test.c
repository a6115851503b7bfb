
#include <string.h>

#include "games/snake/snake.h"
#include "support/suite.h"

/* A round, and the commands that input has made for it: a letter of "ESWN" for each turn, and '!'
 * for a start. The head is at (38, 74) and faces east. */
typedef struct {
    Snake snake;
    SnakeControls controls;
    char sent[16];
} Session;

static Session session_in(Phase phase)
{
    Session session = {0};
    snake_create(&session.snake, &(Setup){.rules = SNAKE_RULES}, NULL);
    snake_prepare(&session.controls, &session.snake, NULL);
    session.snake.phase = phase;
    return session;
}

static void give(Session *session, Input input)
{
    static Commands commands;
    commands.count = 0;
    snake_interpret(&session->controls, &session->snake, &input, &commands);
    for (size_t i = 0; i < commands.count; i++) {
        const Command command = commands.items[i];
        session->sent[strlen(session->sent)] = "ESWN!"[command.kind == SNAKE_TURN ? command.x : 4];
    }
}

static void press_key(Session *session, Action action)
{
    give(session, (Input){.kind = EVENT_KEY, .action = action});
}

static void point(Session *session, EventKind kind, double x, double y)
{
    give(session, (Input){.kind = kind, .at = {x, y}, .cell = {2, 4}});
}

static void click(Session *session, double x, double y)
{
    point(session, EVENT_PRESS, x, y);
    point(session, EVENT_RELEASE, x, y);
}

START_TEST(each_direction_key_turns_that_way)
{
    Session session = session_in(PHASE_PLAYING);
    press_key(&session, ACTION_UP);
    press_key(&session, ACTION_LEFT);
    press_key(&session, ACTION_DOWN);
    press_key(&session, ACTION_RIGHT);
    ck_assert_str_eq(session.sent, "NWSE");
}
END_TEST

START_TEST(a_key_for_the_way_it_already_goes_sends_nothing)
{
    Session session = session_in(PHASE_PLAYING);
    press_key(&session, ACTION_RIGHT);
    press_key(&session, ACTION_TAP);
    ck_assert_str_eq(session.sent, "");
}
END_TEST

START_TEST(space_the_way_ahead_and_a_click_each_start_without_turning)
{
    Session session = session_in(PHASE_READY);
    press_key(&session, ACTION_TAP);
    press_key(&session, ACTION_RIGHT);
    click(&session, 80, 10);
    ck_assert_str_eq(session.sent, "!!!");
}
END_TEST

/* The last case is a terminal that reports no drags. */
START_TEST(a_swipe_turns_along_its_longer_axis)
{
    static const struct {
        EventKind kind;
        Vector by;
        const char *sent;
    } cases[] = {{EVENT_DRAG, {6, -8}, "N"}, {EVENT_DRAG, {-10, 8}, "W"},
                 {EVENT_DRAG, {-2, 4}, "S"}, {EVENT_DRAG, {-2, 0}, ""},
                 {EVENT_MOVE, {0, 20}, ""},  {EVENT_RELEASE, {6, 8}, "S"}};
    Session session = session_in(PHASE_PLAYING);
    point(&session, EVENT_PRESS, 80, 40);
    point(&session, cases[_i].kind, 80 + cases[_i].by.x, 40 + cases[_i].by.y);
    ck_assert_str_eq(session.sent, cases[_i].sent);
}
END_TEST

START_TEST(one_drag_takes_many_corners_and_its_release_is_no_click)
{
    Session session = session_in(PHASE_PLAYING);
    point(&session, EVENT_PRESS, 80, 40);
    point(&session, EVENT_DRAG, 80, 20);
    point(&session, EVENT_DRAG, 74, 20);
    point(&session, EVENT_DRAG, 74, 24);
    point(&session, EVENT_RELEASE, 74, 24);
    ck_assert_str_eq(session.sent, "NWS");
}
END_TEST

START_TEST(a_click_turns_to_its_side_of_the_lane)
{
    Session session = session_in(PHASE_PLAYING);
    click(&session, 150, 74);
    click(&session, 150, 66);
    click(&session, 10, 82);
    ck_assert_str_eq(session.sent, "NS");
}
END_TEST

START_TEST(going_away_or_a_cancel_ends_a_swipe)
{
    Session session = session_in(PHASE_PLAYING);
    point(&session, EVENT_PRESS, 80, 40);
    point(&session, _i == 0 ? EVENT_AWAY : EVENT_CANCEL, 0, 0);
    point(&session, EVENT_DRAG, 80, 20);
    point(&session, EVENT_RELEASE, 80, 20);
    ck_assert_str_eq(session.sent, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_direction_key_turns_that_way);
    tcase_add_test(tests, a_key_for_the_way_it_already_goes_sends_nothing);
    tcase_add_test(tests, space_the_way_ahead_and_a_click_each_start_without_turning);
    tcase_add_loop_test(tests, a_swipe_turns_along_its_longer_axis, 0, 6);
    tcase_add_test(tests, one_drag_takes_many_corners_and_its_release_is_no_click);
    tcase_add_test(tests, a_click_turns_to_its_side_of_the_lane);
    tcase_add_loop_test(tests, going_away_or_a_cancel_ends_a_swipe, 0, 2);
}
