#include "games/arrow/input/controls.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/angle.h"
#include "support/arrow_player.h"
#include "support/figures.h"
#include "support/random_stroke.h"
#include "support/suite.h"

#define ONE_WALL "swerve-level 1\nstart 80 80 -90\ngoal 80 10 7\nwall 70 34 20 20\n"
#define TWO_ARROWS \
    "swerve-level 1\nstart 20 80 -90 A\nstart 140 80 -90 B\ngoal 20 10 7 A\ngoal 140 10 7 B\n"

static const Vector ROUND[] = {{80, 80}, {56, 44}, {80, 10}};
static const Vector STRAIGHT[] = {{80, 80}, {80, 10}};
static const Vector LATE_CRASH[] = {{80, 80}, {50, 62}, {50, 42}, {80, 42}};
static const Vector LEFT[] = {{20, 80}, {20, 10}};
static const Vector RIGHT[] = {{140, 80}, {140, 10}};

#define DRAG(player, points) arrow_player_drag(player, points, COUNT_OF(points))
#define HOLD(player, points) arrow_player_hold(player, points, COUNT_OF(points))

static Phase phase_of(const ArrowPlayer *player)
{
    return player->state.flight.phase;
}

static const Pins *pins_of(const ArrowPlayer *player)
{
    return &player->controls.sketches[0].pins;
}

static void assert_says(const ArrowPlayer *player, const char *text)
{
    const Caption caption = arrow_player_caption(player);
    ck_assert_msg(strstr(caption.advice, text) || strstr(figures_line(caption.figures).text, text),
                  "no \"%s\" in \"%s\" or \"%s\"", text, caption.advice,
                  figures_line(caption.figures).text);
}

static void finish_as(ArrowPlayer *player, Phase phase)
{
    ck_assert_int_eq(arrow_player_finish(player).phase, phase);
    arrow_player_retry(player);
}

static void close_as(ArrowPlayer *player, Phase phase)
{
    ck_assert_int_eq(arrow_player_finish(player).phase, phase);
    free(player);
}

START_TEST(drawing_again_is_the_retry)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    DRAG(player, STRAIGHT);
    finish_as(player, PHASE_LOST);
    ck_assert_double_eq_tol(player->controls.crash.y, 55, 1);
    assert_says(player, "try 2");
    DRAG(player, ROUND);
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_lead_in_joins_a_distant_press_and_counts)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_drag(player, ROUND + 1, 2);
    ck_assert_int_gt(arrow_player_finish(player).length, 750);
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_click_never_launches_even_if_it_slips)
{
    const Vector slip[] = {{80, 10}, {82, 14}};
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_click(player, ROUND[0]);
    arrow_player_click(player, ROUND[1]);
    DRAG(player, slip);
    ck_assert_int_eq(phase_of(player), PHASE_READY);
    arrow_player_type(player, "\r");
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_stray_click_does_not_spoil_the_next_drag)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_click(player, _i == 0 ? ROUND[1] : (Vector){80, 44});
    arrow_player_drag(player, ROUND + 1, 2);
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_release_with_no_drags_pins_and_says_why)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_point(player, EVENT_PRESS, ROUND[0]);
    arrow_player_point(player, EVENT_RELEASE, ROUND[1]);
    ck_assert_int_eq(pins_of(player)->count, 1);
    assert_says(player, "click to pin");
    close_as(player, PHASE_READY);
}
END_TEST

START_TEST(a_press_after_a_lost_release_starts_afresh)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    HOLD(player, STRAIGHT);
    DRAG(player, ROUND);
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(going_away_keeps_the_stroke_without_launching_it)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_hold(player, ROUND, 2);
    arrow_player_give(player, (Input){.kind = EVENT_AWAY});
    arrow_player_point(player, EVENT_RELEASE, ROUND[1]);
    ck_assert_int_eq(phase_of(player), PHASE_READY);
    arrow_player_drag(player, ROUND + 1, 2);
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_full_stroke_says_so_and_still_launches)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_point(player, EVENT_PRESS, ROUND[0]);
    for (int i = 0; i < 5000; i++) {
        arrow_player_point(player, EVENT_DRAG,
                           vector_advance((Vector){30, 50}, angle_direction(i * 0.2), 25));
    }
    assert_says(player, "full");
    arrow_player_point(player, EVENT_RELEASE, ROUND[0]);
    ck_assert_int_eq(phase_of(player), PHASE_PLAYING);
    free(player);
}
END_TEST

START_TEST(ink_counts_down_and_runs_out)
{
    const Vector forty[] = {{80, 80}, {41, 81}};
    ArrowPlayer *player = arrow_player_create(ONE_WALL "ink 60\n");
    assert_says(player, "ink 60");
    HOLD(player, forty);
    assert_says(player, "ink 20");
    arrow_player_point(player, EVENT_DRAG, (Vector){41, 10});
    assert_says(player, "Out of ink");
    arrow_player_point(player, EVENT_RELEASE, (Vector){41, 10});
    finish_as(player, PHASE_VOID);
    assert_says(player, "fell short");
    free(player);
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
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    for (int x = 20; x < 60; x += 2) {
        const Vector round[] = {{80, 80}, {x, 44}, {80, 10}};
        HOLD(player, round);
        const double foreseen =
            length_in(figures_line(arrow_player_caption(player).figures).text, "length");
        arrow_player_point(player, EVENT_RELEASE, round[2]);
        ck_assert_double_eq(foreseen, arrow_player_finish(player).length / 10.0);
        ck_assert_double_eq(
            foreseen, length_in(figures_line(arrow_player_caption(player).figures).text, "length"));
        ck_assert_double_eq(foreseen, length_in(arrow_player_caption(player).advice, "Length"));
        arrow_player_retry(player);
    }
    free(player);
}
END_TEST

START_TEST(redrawing_the_tail_keeps_the_head_exactly)
{
    const Vector tail[] = {{50, 50}, {50, 22}, {80, 10}};
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    DRAG(player, LATE_CRASH);
    const Vector before = path_point_at(&player->state.plan.paths[0], 38);
    finish_as(player, PHASE_LOST);
    DRAG(player, tail);
    ck_assert_double_eq(vector_distance(path_point_at(&player->state.plan.paths[0], 38), before),
                        0);
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(keys_can_redraw_the_tail_too)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    DRAG(player, LATE_CRASH);
    finish_as(player, PHASE_LOST);
    arrow_player_type(player, "\bK KLll\r");
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_line_that_crashed_into_itself_is_kept_up_to_the_second_pass)
{
    const Vector loop[] = {{80, 80}, {20, 80}, {20, 60}, {40, 60}, {40, 86}};
    ArrowPlayer *player = arrow_player_create(ONE_WALL "nocross\n");
    DRAG(player, loop);
    finish_as(player, PHASE_LOST);
    arrow_player_type(player, "\b");
    ck_assert_double_lt(vector_distance(player->controls.sketches[0].pen, (Vector){41, 69}), 4);
    free(player);
}
END_TEST

START_TEST(a_key_aborts_a_flight_but_a_bouncing_enter_does_not)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    DRAG(player, ROUND);
    arrow_player_type(player, "\r");
    arrow_player_give(player, (Input){.kind = EVENT_KEY, .action = ACTION_HURRY});
    ck_assert_int_eq(phase_of(player), PHASE_PLAYING);
    arrow_player_type(player, "x");
    close_as(player, PHASE_VOID);
}
END_TEST

START_TEST(the_press_that_aborts_may_draw_but_does_not_pin)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    DRAG(player, STRAIGHT);
    arrow_player_point(player, EVENT_PRESS, ROUND[1]);
    finish_as(player, PHASE_VOID);
    arrow_player_point(player, EVENT_RELEASE, ROUND[1]);
    ck_assert(!controls_has_line(&player->controls, 0));

    DRAG(player, STRAIGHT);
    arrow_player_point(player, EVENT_PRESS, ROUND[0]);
    finish_as(player, PHASE_VOID);
    arrow_player_point(player, EVENT_DRAG, ROUND[1]);
    arrow_player_point(player, EVENT_RELEASE, ROUND[2]);
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(enter_needs_a_line_and_backspace_takes_pins_back)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_type(player, "\b\t \r");
    ck_assert_int_eq(phase_of(player), PHASE_READY);
    arrow_player_type(player, "HhhKK  LL \b");
    ck_assert_int_eq(pins_of(player)->count, 1);
    arrow_player_type(player, "KKkLll\r");
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(tab_brings_back_the_pin_nearest_a_crash_to_be_nudged)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_type(player, "KKh KKkl\r");
    finish_as(player, PHASE_LOST);
    arrow_player_type(player, "\t");
    ck_assert_int_eq(player->controls.pen.picked, 0);
    arrow_player_type(player, "HH\r");
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_pin_moves_by_dragging_or_by_two_clicks)
{
    const Vector move[] = {{80, 44}, {56, 44}};
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    arrow_player_click(player, move[0]);
    arrow_player_click(player, ROUND[2]);
    if (_i == 0) {
        DRAG(player, move);
    } else {
        arrow_player_click(player, move[0]);
        arrow_player_click(player, move[1]);
    }
    ck_assert_int_eq(pins_of(player)->count, 2);
    arrow_player_type(player, "\r");
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(running_out_of_pins_is_told)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL);
    for (int i = 0; i <= PINS_MAX; i++) {
        arrow_player_type(player, i % 2 == 0 ? "h " : "l ");
    }
    assert_says(player, "full");
    free(player);
}
END_TEST

START_TEST(the_hint_comes_in_two_steps_and_from_the_solver_if_need_be)
{
    ArrowPlayer *player = arrow_player_create(ONE_WALL "gem 20 20\n");
    arrow_player_ask_hint(player);
    ck_assert_int_eq(player->controls.hint, HINT_START);
    Flight flight;
    ck_assert_int_eq(flight_run(&flight, &player->state.level, &player->controls.solution).stars,
                     3);
    arrow_player_ask_hint(player);
    ck_assert_int_eq(player->controls.hint, HINT_WHOLE);
    free(player);

    player = arrow_player_create(ONE_WALL "wall 0 60 160 2\n");
    arrow_player_ask_hint(player);
    assert_says(player, "No way");
    free(player);
}
END_TEST

START_TEST(a_flock_launches_once_every_arrow_has_a_line)
{
    ArrowPlayer *player = arrow_player_create(TWO_ARROWS);
    DRAG(player, RIGHT);
    ck_assert_int_eq(phase_of(player), PHASE_READY);
    DRAG(player, LEFT);
    finish_as(player, PHASE_WON);
    arrow_player_type(player, "KKKKkmKKKKk\r");
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_click_on_one_arrows_line_pins_for_the_next)
{
    ArrowPlayer *player = arrow_player_create(TWO_ARROWS);
    DRAG(player, LEFT);
    arrow_player_click(player, (Vector){20, 44});
    ck_assert_int_eq(player->controls.sketches[1].pins.count, 1);
    arrow_player_click(player, (Vector){140, 10});
    arrow_player_type(player, "\r");
    close_as(player, PHASE_WON);
}
END_TEST

START_TEST(a_flock_flies_its_old_lines_beside_a_new_one)
{
    ArrowPlayer *player = arrow_player_create(TWO_ARROWS);
    arrow_player_type(player, "KKKKk\rK\r");
    finish_as(player, PHASE_VOID);
    DRAG(player, RIGHT);
    arrow_player_type(player, "\r");
    close_as(player, PHASE_WON);
}
END_TEST

/* The whole way from reports to flight, with its rounding and its short cuts between ticks. */
START_TEST(a_drag_that_clears_the_walls_never_crashes)
{
    ArrowPlayer *player =
        arrow_player_create("swerve-level 1\nstart 81 46 0\ngoal 150 10 4\nwall 60 30 14 9\n"
                            "wall 86 36 0.1 30\ndisc 70 56 5\nbar 78 28 100 34 1\n");
    const Obstacles walls = level_walls(&player->state.level);
    Random random = random_seeded(1);
    Stroke stroke;
    for (int i = 0; i < 1000; i++) {
        random_stroke(&stroke, (Vector){81, 46}, &walls, &random);
        for (int report = 0; report < stroke.count; report++) {
            arrow_player_point(player, report == 0 ? EVENT_PRESS : EVENT_DRAG,
                               stroke.points[report]);
        }
        arrow_player_point(player, EVENT_RELEASE, stroke.points[stroke.count - 1]);
        ck_assert_msg(arrow_player_finish(player).phase != PHASE_LOST, "stroke %d", i);
        arrow_player_retry(player);
    }
    free(player);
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
