#include "games/arrow/input/controls.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/angle.h"
#include "support/desk.h"
#include "support/scribble.h"
#include "support/suite.h"

#define ONE_WALL "swerve-level 1\nstart 80 80 -90\ngoal 80 10 7\nwall 70 34 20 20\n"
#define TWO_ARROWS \
    "swerve-level 1\nstart 20 80 -90 A\nstart 140 80 -90 B\ngoal 20 10 7 A\ngoal 140 10 7 B\n"

static const Vector ROUND[] = {{80, 80}, {56, 44}, {80, 10}};
static const Vector STRAIGHT[] = {{80, 80}, {80, 10}};
static const Vector LATE_CRASH[] = {{80, 80}, {50, 62}, {50, 42}, {80, 42}};
static const Vector LEFT[] = {{20, 80}, {20, 10}};
static const Vector RIGHT[] = {{140, 80}, {140, 10}};

#define DRAG(desk, points) desk_drag(desk, points, COUNT_OF(points))
#define HOLD(desk, points) desk_hold(desk, points, COUNT_OF(points))

static Phase phase_of(const Desk *desk)
{
    return desk->state.flight.phase;
}

static const Pins *pins_of(const Desk *desk)
{
    return &desk->controls.sketches[0].pins;
}

static void assert_says(const Desk *desk, const char *text)
{
    const Caption caption = desk_caption(desk);
    ck_assert_msg(strstr(caption.advice, text) || strstr(caption.figures, text),
                  "no \"%s\" in \"%s\" or \"%s\"", text, caption.advice, caption.figures);
}

static void finish_as(Desk *desk, Phase phase)
{
    ck_assert_int_eq(desk_finish(desk).phase, phase);
    desk_retry(desk);
}

static void close_as(Desk *desk, Phase phase)
{
    ck_assert_int_eq(desk_finish(desk).phase, phase);
    free(desk);
}

START_TEST(drawing_again_is_the_retry)
{
    Desk *desk = desk_create(ONE_WALL);
    DRAG(desk, STRAIGHT);
    finish_as(desk, PHASE_LOST);
    ck_assert_double_eq_tol(desk->controls.crash.y, 55, 1);
    assert_says(desk, "try 2");
    DRAG(desk, ROUND);
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_lead_in_joins_a_distant_press_and_counts)
{
    Desk *desk = desk_create(ONE_WALL);
    desk_drag(desk, ROUND + 1, 2);
    ck_assert_int_gt(desk_finish(desk).length, 750);
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_click_never_launches_even_if_it_slips)
{
    const Vector slip[] = {{80, 10}, {82, 14}};
    Desk *desk = desk_create(ONE_WALL);
    desk_click(desk, ROUND[0]);
    desk_click(desk, ROUND[1]);
    DRAG(desk, slip);
    ck_assert_int_eq(phase_of(desk), PHASE_READY);
    desk_type(desk, "\r");
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_stray_click_does_not_spoil_the_next_drag)
{
    Desk *desk = desk_create(ONE_WALL);
    desk_click(desk, _i == 0 ? ROUND[1] : (Vector){80, 44});
    desk_drag(desk, ROUND + 1, 2);
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_release_with_no_drags_pins_and_says_why)
{
    Desk *desk = desk_create(ONE_WALL);
    desk_point(desk, EVENT_PRESS, ROUND[0]);
    desk_point(desk, EVENT_RELEASE, ROUND[1]);
    ck_assert_int_eq(pins_of(desk)->count, 1);
    assert_says(desk, "click to pin");
    close_as(desk, PHASE_READY);
}
END_TEST

START_TEST(a_press_after_a_lost_release_starts_afresh)
{
    Desk *desk = desk_create(ONE_WALL);
    HOLD(desk, STRAIGHT);
    DRAG(desk, ROUND);
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(going_away_keeps_the_stroke_without_launching_it)
{
    Desk *desk = desk_create(ONE_WALL);
    desk_hold(desk, ROUND, 2);
    desk_give(desk, (Input){.kind = EVENT_AWAY});
    desk_point(desk, EVENT_RELEASE, ROUND[1]);
    ck_assert_int_eq(phase_of(desk), PHASE_READY);
    desk_drag(desk, ROUND + 1, 2);
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_full_stroke_says_so_and_still_launches)
{
    Desk *desk = desk_create(ONE_WALL);
    desk_point(desk, EVENT_PRESS, ROUND[0]);
    for (int i = 0; i < 5000; i++) {
        desk_point(desk, EVENT_DRAG,
                   vector_advance((Vector){30, 50}, angle_direction(i * 0.2), 25));
    }
    assert_says(desk, "full");
    desk_point(desk, EVENT_RELEASE, ROUND[0]);
    ck_assert_int_eq(phase_of(desk), PHASE_PLAYING);
    free(desk);
}
END_TEST

START_TEST(ink_counts_down_and_runs_out)
{
    const Vector forty[] = {{80, 80}, {41, 81}};
    Desk *desk = desk_create(ONE_WALL "ink 60\n");
    assert_says(desk, "ink 60");
    HOLD(desk, forty);
    assert_says(desk, "ink 20");
    desk_point(desk, EVENT_DRAG, (Vector){41, 10});
    assert_says(desk, "Out of ink");
    desk_point(desk, EVENT_RELEASE, (Vector){41, 10});
    finish_as(desk, PHASE_VOID);
    assert_says(desk, "fell short");
    free(desk);
}
END_TEST

static double length_in(const char *words, const char *label)
{
    const char *const found = strstr(words, label);
    ck_assert_ptr_nonnull(found);
    return strtod(found + strlen(label), NULL);
}

START_TEST(the_length_shown_is_what_will_be_flown)
{
    Desk *desk = desk_create(ONE_WALL);
    for (int x = 20; x < 60; x += 2) {
        const Vector round[] = {{80, 80}, {x, 44}, {80, 10}};
        HOLD(desk, round);
        const double foreseen = length_in(desk_caption(desk).figures, "length");
        desk_point(desk, EVENT_RELEASE, round[2]);
        ck_assert_double_eq(foreseen, desk_finish(desk).length / 10.0);
        ck_assert_double_eq(foreseen, length_in(desk_caption(desk).figures, "length"));
        ck_assert_double_eq(foreseen, length_in(desk_caption(desk).advice, "Length"));
        desk_retry(desk);
    }
    free(desk);
}
END_TEST

START_TEST(redrawing_the_tail_keeps_the_head_exactly)
{
    const Vector tail[] = {{50, 50}, {50, 22}, {80, 10}};
    Desk *desk = desk_create(ONE_WALL);
    DRAG(desk, LATE_CRASH);
    const Vector before = path_point_at(&desk->state.plan.paths[0], 38);
    finish_as(desk, PHASE_LOST);
    DRAG(desk, tail);
    ck_assert_double_eq(vector_distance(path_point_at(&desk->state.plan.paths[0], 38), before), 0);
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(keys_can_redraw_the_tail_too)
{
    Desk *desk = desk_create(ONE_WALL);
    DRAG(desk, LATE_CRASH);
    finish_as(desk, PHASE_LOST);
    desk_type(desk, "\bK KLll\r");
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_line_that_crashed_into_itself_is_kept_up_to_the_second_pass)
{
    const Vector loop[] = {{80, 80}, {20, 80}, {20, 60}, {40, 60}, {40, 86}};
    Desk *desk = desk_create(ONE_WALL "nocross\n");
    DRAG(desk, loop);
    finish_as(desk, PHASE_LOST);
    desk_type(desk, "\b");
    ck_assert_double_lt(vector_distance(desk->controls.sketches[0].pen, (Vector){41, 69}), 4);
    free(desk);
}
END_TEST

START_TEST(a_key_aborts_a_flight_but_a_bouncing_enter_does_not)
{
    Desk *desk = desk_create(ONE_WALL);
    DRAG(desk, ROUND);
    desk_type(desk, "\r");
    desk_give(desk, (Input){.kind = EVENT_KEY, .action = ACTION_HURRY});
    ck_assert_int_eq(phase_of(desk), PHASE_PLAYING);
    desk_type(desk, "x");
    close_as(desk, PHASE_VOID);
}
END_TEST

START_TEST(the_press_that_aborts_may_draw_but_does_not_pin)
{
    Desk *desk = desk_create(ONE_WALL);
    DRAG(desk, STRAIGHT);
    desk_point(desk, EVENT_PRESS, ROUND[1]);
    finish_as(desk, PHASE_VOID);
    desk_point(desk, EVENT_RELEASE, ROUND[1]);
    ck_assert(!controls_has_line(&desk->controls, 0));

    DRAG(desk, STRAIGHT);
    desk_point(desk, EVENT_PRESS, ROUND[0]);
    finish_as(desk, PHASE_VOID);
    desk_point(desk, EVENT_DRAG, ROUND[1]);
    desk_point(desk, EVENT_RELEASE, ROUND[2]);
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(enter_needs_a_line_and_backspace_takes_pins_back)
{
    Desk *desk = desk_create(ONE_WALL);
    desk_type(desk, "\b\t \r");
    ck_assert_int_eq(phase_of(desk), PHASE_READY);
    desk_type(desk, "HhhKK  LL \b");
    ck_assert_int_eq(pins_of(desk)->count, 1);
    desk_type(desk, "KKkLll\r");
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(tab_brings_back_the_pin_nearest_a_crash_to_be_nudged)
{
    Desk *desk = desk_create(ONE_WALL);
    desk_type(desk, "KKh KKkl\r");
    finish_as(desk, PHASE_LOST);
    desk_type(desk, "\t");
    ck_assert_int_eq(desk->controls.picked, 0);
    desk_type(desk, "HH\r");
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_pin_moves_by_dragging_or_by_two_clicks)
{
    const Vector move[] = {{80, 44}, {56, 44}};
    Desk *desk = desk_create(ONE_WALL);
    desk_click(desk, move[0]);
    desk_click(desk, ROUND[2]);
    if (_i == 0) {
        DRAG(desk, move);
    } else {
        desk_click(desk, move[0]);
        desk_click(desk, move[1]);
    }
    ck_assert_int_eq(pins_of(desk)->count, 2);
    desk_type(desk, "\r");
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(running_out_of_pins_is_told)
{
    Desk *desk = desk_create(ONE_WALL);
    for (int i = 0; i <= PINS_MAX; i++) {
        desk_type(desk, i % 2 == 0 ? "h " : "l ");
    }
    assert_says(desk, "full");
    free(desk);
}
END_TEST

START_TEST(the_hint_comes_in_two_steps_and_from_the_solver_if_need_be)
{
    Desk *desk = desk_create(ONE_WALL "gem 20 20\n");
    desk_type(desk, "c");
    ck_assert_int_eq(desk->controls.hint, HINT_START);
    Flight flight;
    ck_assert_int_eq(flight_run(&flight, &desk->state.level, &desk->controls.solution).stars, 3);
    desk_type(desk, "c");
    ck_assert_int_eq(desk->controls.hint, HINT_WHOLE);
    free(desk);

    desk = desk_create(ONE_WALL "wall 0 60 160 2\n");
    desk_type(desk, "c");
    assert_says(desk, "No way");
    free(desk);
}
END_TEST

START_TEST(a_flock_launches_once_every_arrow_has_a_line)
{
    Desk *desk = desk_create(TWO_ARROWS);
    DRAG(desk, RIGHT);
    ck_assert_int_eq(phase_of(desk), PHASE_READY);
    DRAG(desk, LEFT);
    finish_as(desk, PHASE_WON);
    desk_type(desk, "KKKKkmKKKKk\r");
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_click_on_one_arrows_line_pins_for_the_next)
{
    Desk *desk = desk_create(TWO_ARROWS);
    DRAG(desk, LEFT);
    desk_click(desk, (Vector){20, 44});
    ck_assert_int_eq(desk->controls.sketches[1].pins.count, 1);
    desk_click(desk, (Vector){140, 10});
    desk_type(desk, "\r");
    close_as(desk, PHASE_WON);
}
END_TEST

START_TEST(a_flock_flies_its_old_lines_beside_a_new_one)
{
    Desk *desk = desk_create(TWO_ARROWS);
    desk_type(desk, "KKKKk\rK\r");
    finish_as(desk, PHASE_VOID);
    DRAG(desk, RIGHT);
    desk_type(desk, "\r");
    close_as(desk, PHASE_WON);
}
END_TEST

/* The whole way from reports to flight, with its rounding and its short cuts between ticks. */
START_TEST(a_drag_that_clears_the_walls_never_crashes)
{
    Desk *desk = desk_create("swerve-level 1\nstart 81 46 0\ngoal 150 10 4\nwall 60 30 14 9\n"
                             "wall 86 36 0.1 30\ndisc 70 56 5\nbar 78 28 100 34 1\n");
    const Obstacles walls = sketch_obstacles(&desk->state.level);
    Random random = random_seeded(1);
    Stroke stroke;
    for (int i = 0; i < 1000; i++) {
        scribble(&stroke, (Vector){81, 46}, &walls, &random);
        for (int report = 0; report < stroke.count; report++) {
            desk_point(desk, report == 0 ? EVENT_PRESS : EVENT_DRAG, stroke.points[report]);
        }
        desk_point(desk, EVENT_RELEASE, stroke.points[stroke.count - 1]);
        ck_assert_msg(desk_finish(desk).phase != PHASE_LOST, "stroke %d", i);
        desk_retry(desk);
    }
    free(desk);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, drawing_again_is_the_retry);
    tcase_add_test(tests, a_lead_in_joins_a_distant_press_and_counts);
    tcase_add_test(tests, a_click_never_launches_even_if_it_slips);
    tcase_add_loop_test(tests, a_stray_click_does_not_spoil_the_next_drag, 0, 2);
    tcase_add_test(tests, a_release_with_no_drags_pins_and_says_why);
    tcase_add_test(tests, a_press_after_a_lost_release_starts_afresh);
    tcase_add_test(tests, going_away_keeps_the_stroke_without_launching_it);
    tcase_add_test(tests, a_full_stroke_says_so_and_still_launches);
    tcase_add_test(tests, ink_counts_down_and_runs_out);
    tcase_add_test(tests, the_length_shown_is_what_will_be_flown);
    tcase_add_test(tests, redrawing_the_tail_keeps_the_head_exactly);
    tcase_add_test(tests, keys_can_redraw_the_tail_too);
    tcase_add_test(tests, a_line_that_crashed_into_itself_is_kept_up_to_the_second_pass);
    tcase_add_test(tests, a_key_aborts_a_flight_but_a_bouncing_enter_does_not);
    tcase_add_test(tests, the_press_that_aborts_may_draw_but_does_not_pin);
    tcase_add_test(tests, enter_needs_a_line_and_backspace_takes_pins_back);
    tcase_add_test(tests, tab_brings_back_the_pin_nearest_a_crash_to_be_nudged);
    tcase_add_loop_test(tests, a_pin_moves_by_dragging_or_by_two_clicks, 0, 2);
    tcase_add_test(tests, running_out_of_pins_is_told);
    tcase_add_test(tests, the_hint_comes_in_two_steps_and_from_the_solver_if_need_be);
    tcase_add_test(tests, a_flock_launches_once_every_arrow_has_a_line);
    tcase_add_test(tests, a_click_on_one_arrows_line_pins_for_the_next);
    tcase_add_test(tests, a_flock_flies_its_old_lines_beside_a_new_one);
    tcase_add_test(tests, a_drag_that_clears_the_walls_never_crashes);
}
