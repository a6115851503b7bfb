#include "games/fish/fish.h"

#include "support/sample_pond.h"
#include "support/suite.h"

/* Gives `input` to the controls and their commands to the rules. Returns how many there were. */
static size_t give(Pond *pond, FishControls *controls, Input input)
{
    static Commands commands;
    commands.count = 0;
    fish_interpret(controls, pond, &input, &commands);
    Effects effects = {0};
    fish_step(pond, commands.items, commands.count, &effects);
    return commands.count;
}

static Input key(Action action)
{
    return (Input){.kind = EVENT_KEY, .action = action};
}

START_TEST(a_move_a_drag_and_a_press_each_lead_the_fish)
{
    static const EventKind kinds[] = {EVENT_MOVE, EVENT_DRAG, EVENT_PRESS};
    const Input input = {.kind = kinds[_i], .at = {31, 18}};
    Pond pond = sample_pond_empty(20);
    FishControls controls = {0};
    ck_assert_uint_eq(give(&pond, &controls, input), 1);
    ck_assert_uint_eq(give(&pond, &controls, input), 0);
    sample_pond_wait(&pond, 3 * TICKS_PER_SECOND);
    ck_assert_double_lt(vector_distance(pond_to_plane(&pond, pond.player.at), input.at), 1);
}
END_TEST

START_TEST(one_key_holds_a_direction_and_space_stops)
{
    const Action action = (Action)(ACTION_UP + _i);
    Pond pond = sample_pond_empty(20);
    FishControls controls = {0};
    give(&pond, &controls, key(action));
    sample_pond_wait(&pond, 30);
    ck_assert_double_gt(vector_dot(pond.player.at, action_direction(action)), 60);
    give(&pond, &controls, key(ACTION_TAP));
    ck_assert_double_eq(pond.player.speed, 0);
}
END_TEST

START_TEST(two_keys_together_go_diagonally)
{
    Pond pond = sample_pond_empty(20);
    FishControls controls = {0};
    give(&pond, &controls, key(ACTION_LEFT));
    give(&pond, &controls, key(ACTION_UP));
    sample_pond_wait(&pond, 20);
    ck_assert(pond.player.at.x < -20 && pond.player.at.y < -20);
}
END_TEST

/* Over a slow link, both keys are pressed at the ready screen. */
START_TEST(a_round_can_begin_on_a_diagonal_and_forgets_the_keys_of_the_last)
{
    Pond pond = sample_pond_empty(20);
    pond.phase = PHASE_READY;
    FishControls controls = {0};
    static Commands commands;
    fish_interpret(&controls, &pond, &(Input){.kind = EVENT_KEY, .action = ACTION_LEFT}, &commands);
    fish_interpret(&controls, &pond, &(Input){.kind = EVENT_KEY, .action = ACTION_UP}, &commands);
    ck_assert(commands.items[1].x == -1 && commands.items[1].y == -1);
    fish_prepare(&controls, &pond, NULL);
    fish_interpret(&controls, &pond, &(Input){.kind = EVENT_KEY, .action = ACTION_LEFT}, &commands);
    ck_assert(commands.items[2].x == -1 && commands.items[2].y == 0);
}
END_TEST

START_TEST(the_fish_stops_when_a_held_key_is_let_go_but_swims_on_after_a_tap)
{
    const Input ends[] = {{.kind = EVENT_KEY_UP, .action = ACTION_LEFT, .tick = 5},
                          {.kind = EVENT_KEY_UP, .action = ACTION_LEFT, .tick = 30},
                          {.kind = EVENT_AWAY, .tick = 30}};
    Pond pond = sample_pond_empty(20);
    FishControls controls = {0};
    give(&pond, &controls,
         (Input){.kind = EVENT_KEY, .action = ACTION_LEFT, .reports_release = true});
    give(&pond, &controls, ends[_i]);
    ck_assert_int_eq(pond.player.speed > 0, _i == 0);
}
END_TEST

/* The controls are kept, so the second round is started by what would be a repeat. */
START_TEST(a_key_or_a_click_starts_a_round_but_a_move_does_not)
{
    const Input starts[] = {key(ACTION_TAP), key(ACTION_LEFT), {.kind = EVENT_PRESS}};
    FishControls controls = {0};
    for (int round = 0; round < 2; round++) {
        Pond pond = sample_pond_ready(FISH_MODE_ENDLESS, 1);
        give(&pond, &controls, (Input){.kind = EVENT_MOVE, .at = {31, 18}});
        ck_assert_int_eq(pond.phase, PHASE_READY);
        give(&pond, &controls, starts[_i]);
        ck_assert_int_eq(pond.phase, PHASE_PLAYING);
    }
}
END_TEST

START_TEST(a_key_turns_the_circles_on_and_off_without_a_command)
{
    Pond pond = sample_pond_empty(20);
    FishControls controls = {0};
    ck_assert_uint_eq(give(&pond, &controls, key(ACTION_REVEAL)), 0);
    ck_assert(controls.shows_circles);
    give(&pond, &controls, key(ACTION_REVEAL));
    ck_assert(!controls.shows_circles);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_move_a_drag_and_a_press_each_lead_the_fish, 0, 3);
    tcase_add_loop_test(tests, one_key_holds_a_direction_and_space_stops, 0, 4);
    tcase_add_loop_test(tests, a_key_or_a_click_starts_a_round_but_a_move_does_not, 0, 3);
    tcase_add_test(tests, two_keys_together_go_diagonally);
    tcase_add_test(tests, a_round_can_begin_on_a_diagonal_and_forgets_the_keys_of_the_last);
    tcase_add_loop_test(tests, the_fish_stops_when_a_held_key_is_let_go_but_swims_on_after_a_tap, 0,
                        3);
    tcase_add_test(tests, a_key_turns_the_circles_on_and_off_without_a_command);
}
