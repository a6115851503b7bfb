/* The hand is obeyed: nudging, rubbing out, touching things, portals and slips. */
#include "games/arrow/input/aim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/angle.h"
#include "games/arrow/arrow.h"
#include "support/arrow_player.h"
#include "support/figures.h"
#include "support/offscreen.h"
#include "support/random_stroke.h"
#include "support/suite.h"

#define OPEN "swerve-level 1\nstart 11 46 0\ngoal 149 46 7\n"
#define SPLIT OPEN "wall 76 0 8 88\nportal 61 46 101 18\n"

#define DRAG(player, ...) \
    arrow_player_drag(player, (const Vector[]){__VA_ARGS__}, COUNT_OF(((Vector[]){__VA_ARGS__})))
#define HOLD(player, ...) \
    arrow_player_hold(player, (const Vector[]){__VA_ARGS__}, COUNT_OF(((Vector[]){__VA_ARGS__})))

static Path line_of(const ArrowPlayer *player)
{
    Path path;
    (void)controls_trace_launch(&player->controls, &player->state.level, 0, &path);
    return path;
}

static double length_of(const ArrowPlayer *player)
{
    const Path path = line_of(player);
    return path_length(&path);
}

static void assert_waits(const ArrowPlayer *player)
{
    ck_assert_int_eq(player->state.flight.phase, PHASE_READY);
}

/* Runs the flight to its end, and frees the player. */
static void assert_wins(ArrowPlayer *player, int gems)
{
    ck_assert_int_eq(arrow_player_finish(player).phase, PHASE_WON);
    ck_assert_int_eq(player->state.flight.gems, gems);
    free(player);
}

/* A player who opens a level that they once cleared by a straight line. */
static ArrowPlayer *returning_player(void)
{
    ArrowPlayer *const earlier = arrow_player_create(OPEN);
    ArrowPlayer *const player = arrow_player_create(OPEN);
    DRAG(earlier, {11, 46}, {149, 46});
    plan_launch(&earlier->state.plan, &earlier->state.level, &earlier->commands);
    controls_recall(&player->controls, &player->state, OPEN, &earlier->commands);
    free(earlier);
    return player;
}

START_TEST(a_pull_of_one_cell_nudges_the_best_line_or_the_last)
{
    ArrowPlayer *const player = _i == 0 ? returning_player() : arrow_player_create(OPEN);
    if (_i == 1) {
        DRAG(player, {11, 46}, {149, 46});
        (void)arrow_player_finish(player);
        arrow_player_retry(player);
    }
    DRAG(player, {81, 46}, {81, 42});
    assert_waits(player);
    const Path path = line_of(player);
    ck_assert_double_eq_tol(path_point_at(&path, 70).y, 42, 0.2);
    ck_assert_double_eq_tol(path_length(&path), 138, 1);
    arrow_player_type(player, "\r");
    assert_wins(player, 0);
}
END_TEST

START_TEST(a_pull_of_one_cell_moves_a_pin_or_the_end_and_never_launches)
{
    ArrowPlayer *const player = arrow_player_create(OPEN);
    arrow_player_click(player, (Vector){81, 22});
    DRAG(player, {81, 22}, {81, 18});
    assert_waits(player);
    ck_assert_double_eq_tol(line_of(player).points[line_of(player).count - 1].y, 18, 0.1);
    arrow_player_type(player, " ");
    arrow_player_click(player, (Vector){111, 22});
    arrow_player_click(player, (Vector){149, 46});
    DRAG(player, {111, 22}, {113, 22});
    ck_assert_double_eq(player->controls.sketches[0].pins.points[0].x, 113);
    ck_assert_int_eq(player->controls.pen.picked, NO_PIN);
    free(player);
}
END_TEST

START_TEST(a_click_on_the_best_line_keeps_it_as_far_as_there)
{
    ArrowPlayer *const player = returning_player();
    arrow_player_click(player, (Vector){81, 46});
    ck_assert_int_eq(player->controls.sketches[0].pins.count, 0);
    ck_assert_double_eq_tol(length_of(player), 70, 2);
    free(player);
}
END_TEST

START_TEST(going_back_along_a_stroke_rubs_it_out_at_any_slant)
{
    const Vector start = {81, 46};
    const Vector way = angle_direction(_i * 10 * ANGLE_DEGREE);
    ArrowPlayer *const player = arrow_player_create("swerve-level 1\nstart 81 46 0\ngoal 9 9 4\n");
    /* No hand comes back by quite the same cells. */
    const Vector back =
        vector_advance(vector_advance(start, way, 16), vector_perpendicular(way), 1);
    DRAG(player, start, vector_advance(start, way, 38), back);
    assert_waits(player);
    ck_assert_double_eq_tol(length_of(player), 16, 1 + vector_length(ARROW_PLAYER_CELL));
    free(player);
}
END_TEST

START_TEST(rubbing_goes_round_corners_forgives_a_wobble_and_leads_on_to_drawing)
{
    ArrowPlayer *const player = arrow_player_create(OPEN "gem 81 26\n");
    DRAG(player, {11, 46}, {81, 46}, {81, 6}, {81, 46}, {71, 46}, {67, 50}, {57, 50}, {53, 46},
         {41, 46}, {149, 46});
    ck_assert_int_lt(arrow_player_finish(player).length, 1330);
    assert_wins(player, 0);
}
END_TEST

START_TEST(a_line_that_was_let_go_is_rubbed_out_from_its_end)
{
    ArrowPlayer *const player = arrow_player_create(OPEN);
    HOLD(player, {11, 46}, {121, 46});
    arrow_player_give(player, (Input){.kind = EVENT_AWAY});
    DRAG(player, {121, 46}, {61, 46});
    assert_waits(player);
    ck_assert_double_eq_tol(length_of(player), 50, 2);
    free(player);
}
END_TEST

START_TEST(a_tremor_between_two_cells_is_not_rubbing)
{
    ArrowPlayer *const player = arrow_player_create(OPEN);
    DRAG(player, {11, 46}, {81, 46}, {81, 42}, {81, 46}, {81, 42}, {81, 46}, {81, 42}, {81, 46});
    ck_assert_int_eq(player->state.flight.phase, PHASE_PLAYING);
    free(player);
}
END_TEST

static const struct {
    const char *level;
    Vector points[5];
    double length;
} HAIRPINS[] = {
    {OPEN, {{11, 46}, {71, 46}, {71, 42}, {51, 42}, {31, 42}}, 104},
    {OPEN, {{11, 46}, {11, 10}, {15, 10}, {15, 22}, {15, 38}}, 68},
    {OPEN, {{11, 46}, {41, 46}, {71, 46}, {51, 26}, {31, 6}}, 116},
    {OPEN "gem 71 46\n", {{11, 46}, {41, 46}, {71, 46}, {51, 46}, {31, 46}}, 100},
    {OPEN "nodraw 66 30 20 30\n", {{11, 46}, {41, 46}, {71, 46}, {51, 46}, {31, 46}}, 100},
    {OPEN "mirror 70 30 70 60\n", {{11, 46}, {41, 46}, {73, 46}, {51, 46}, {31, 46}}, 104},
};

START_TEST(a_deliberate_hairpin_stays)
{
    ArrowPlayer *const player = arrow_player_create(HAIRPINS[_i].level);
    arrow_player_hold(player, HAIRPINS[_i].points, COUNT_OF(HAIRPINS[_i].points));
    ck_assert_double_eq_tol(length_of(player), HAIRPINS[_i].length, 7);
    free(player);
}
END_TEST

/* Each leg is 4 to 10 rows long, and goes 2 to 5 columns on; or the same on its side. */
START_TEST(a_tight_zigzag_stays)
{
    const double leg = 16 + 8 * (_i % 4);
    const double step = 4 + 2 * (_i / 4 % 4);
    Vector points[8];
    for (int i = 0; i < 8; i++) {
        points[i] = _i < 16 ? (Vector){11 + step * i, 6 + leg * (i % 2)}
                            : (Vector){11 + leg * (i % 2), 6 + step * i};
    }
    ArrowPlayer *const player =
        arrow_player_create("swerve-level 1\nstart 11 6 0\ngoal 149 80 4\n");
    arrow_player_hold(player, points, COUNT_OF(points));
    ck_assert_double_ge(length_of(player), 0.8 * 7 * vector_distance(points[0], points[1]));
    free(player);
}
END_TEST

START_TEST(what_is_rubbed_out_stays_out_when_the_hand_turns_off)
{
    const Vector back = {_i < 7 ? 105 : 61, 46};
    const Vector end = vector_advance(back, angle_direction((_i % 7 - 3) * 40 * ANGLE_DEGREE), 36);
    ArrowPlayer *const player = arrow_player_create(OPEN);
    HOLD(player, {11, 46}, {121, 46}, back, end);
    ck_assert_double_eq_tol(length_of(player), back.x - 11 + 36, 8);
    free(player);
}
END_TEST

START_TEST(rubbing_to_and_fro_is_no_zigzag)
{
    ArrowPlayer *const player = arrow_player_create(OPEN);
    HOLD(player, {11, 46}, {101, 50}, {61, 48}, {101, 50}, {61, 48}, {101, 50}, {61, 48}, {91, 26});
    ck_assert_double_eq_tol(length_of(player), 50 + 37, 8);
    free(player);
}
END_TEST

/* Each cell is tried by a sharp turn, by a click and by the pen's keys. */
START_TEST(a_gem_is_taken_from_every_cell_that_shows_its_outline)
{
    static const char *const LEVELS[] = {OPEN "gem 81 22\n", OPEN "gem 80.1 20.1\n",
                                         OPEN "gem 81.9 23.9\n"};
    Offscreen offscreen = offscreen_create(80, 22);
    offscreen.grid.look.cutback = CUTBACK_SCENERY;
    ARROW_GAME.levels->preview(LEVELS[_i / 3], 1, offscreen_begin(&offscreen));
    offscreen_finish(&offscreen);
    int tried = 0;
    for (int i = 0; i < 80 * 9; i++) {
        const Area cell = {i % 80, i / 80, 1, 1};
        const Vector at = {2 * cell.column + 1, 4 * cell.row + 2};
        if (offscreen_marked_cells(&offscreen, cell) == 0) {
            continue;
        }
        ArrowPlayer *const player = arrow_player_create(LEVELS[_i / 3]);
        if (_i % 3 == 0) {
            DRAG(player, {11, 46}, {71, 62}, at, {91, 62}, {149, 46});
        } else if (_i % 3 == 1) {
            arrow_player_click(player, at);
            arrow_player_click(player, (Vector){149, 46});
            arrow_player_type(player, "\r");
        } else {
            player->controls.sketches[0].pen = at;
            arrow_player_type(player, " JjjLLLLl\r");
        }
        (void)arrow_player_finish(player);
        ck_assert_msg(player->state.flight.gems == 1, "at %g,%g", at.x, at.y);
        free(player);
        tried++;
    }
    ck_assert_int_ge(tried, 8);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_stroke_that_misses_nothing_is_smoothed_as_ever)
{
    ArrowPlayer *const player = arrow_player_create(OPEN "gem 45 30\ngem 81 70\n");
    const Controls *const controls = &player->controls;
    const Obstacles walls = level_walls(&player->state.level);
    HOLD(player, {11, 46}, {81, 14}, {149, 46});
    Path plain;
    Path aimed;
    ck_assert(pointer_trace(&controls->pointer, &controls->sketches[0], &walls, &plain));
    ck_assert(aim_trace(&player->state.level, 0, &controls->pointer.stroke, &controls->sketches[0],
                        &aimed));
    ck_assert(hash_path(HASH_START, &plain) == hash_path(HASH_START, &aimed));
    free(player);
}
END_TEST

START_TEST(reaching_for_a_gem_never_takes_a_clear_stroke_into_a_wall)
{
    ArrowPlayer *const player = arrow_player_create(
        "swerve-level 1\nstart 81 46 0\ngoal 150 10 4\nwall 60 30 14 9\nwall 86 36 0.1 30\n"
        "disc 70 56 5\ngem 88 50\ngem 76 41\ngem 77 58\ngem 84 34\nkey 83 62 A\n");
    const Obstacles walls = level_walls(&player->state.level);
    Random random = random_seeded(2);
    Stroke stroke;
    for (int i = 0; i < 500; i++) {
        random_stroke(&stroke, (Vector){81, 46}, &walls, &random);
        for (int report = 0; report < stroke.count; report++) {
            arrow_player_point(player, report == 0 ? EVENT_PRESS : EVENT_DRAG,
                               stroke.points[report]);
        }
        arrow_player_type(player, "\r");
        ck_assert_msg(arrow_player_finish(player).phase != PHASE_LOST, "stroke %d", i);
        arrow_player_retry(player);
    }
    free(player);
}
END_TEST

START_TEST(a_line_that_ends_on_the_goals_ring_gets_home)
{
    ArrowPlayer *const player = arrow_player_create(OPEN);
    if (_i == 0) {
        DRAG(player, {11, 46}, {149, 22}, {149, 38});
    } else {
        arrow_player_type(player, "KLLLLLLLLllj j\r");
    }
    assert_wins(player, 0);
}
END_TEST

START_TEST(a_line_waits_in_a_portal_and_goes_on_from_its_twin)
{
    ArrowPlayer *const player = arrow_player_create(SPLIT);
    if (_i == 0) {
        DRAG(player, {11, 46}, {59, 46});
        assert_waits(player);
        DRAG(player, {103, 18}, {149, 46});
    } else if (_i == 1) {
        arrow_player_click(player, (Vector){61, 46});
        arrow_player_click(player, (Vector){149, 46});
        arrow_player_type(player, "\r");
    } else {
        arrow_player_type(player, "LLL LLLJjjj\r");
    }
    ck_assert_int_lt(arrow_player_finish(player).length, 1000);
    assert_wins(player, 0);
}
END_TEST

START_TEST(a_line_that_waits_in_a_portal_can_still_be_launched_to_coast)
{
    ArrowPlayer *const player = arrow_player_create(OPEN "wall 76 0 8 88\nportal 61 46 101 46\n");
    DRAG(player, {11, 46}, {61, 46}); /* The forecast does not yet reach the goal. */
    assert_waits(player);
    arrow_player_type(player, "\r");
    assert_wins(player, 0);
}
END_TEST

START_TEST(a_stroke_may_still_be_dragged_across_to_the_twin)
{
    ArrowPlayer *const player = arrow_player_create(SPLIT);
    DRAG(player, {11, 46}, {61, 46}, {101, 18}, {149, 46});
    assert_wins(player, 0);
}
END_TEST

static void assert_advises(const ArrowPlayer *player, const char *words)
{
    const Caption caption = arrow_player_caption(player);
    ck_assert_msg(strstr(caption.advice, words) != NULL, "\"%s\"", caption.advice);
}

static ArrowPlayer *player_with_lives(const char *level)
{
    ArrowPlayer *const player = arrow_player_create(level);
    controls_brief(&player->controls, &(Briefing){.is_costly = true});
    return player;
}

START_TEST(a_costly_line_that_is_known_to_fail_waits_for_a_second_word)
{
    ArrowPlayer *const player = player_with_lives(_i % 2 == 0 ? OPEN : OPEN "wall 30 0 4 80\n");
    if (_i < 2) {
        DRAG(player, {91, 22}, {99, 22});
    } else {
        arrow_player_type(player, "LLL\r");
        assert_waits(player);
        arrow_player_type(player, "l\r");
    }
    assert_waits(player);
    assert_advises(player, "will fail");
    arrow_player_type(player, "\r");
    ck_assert_int_eq(player->state.flight.phase, PHASE_PLAYING);
    free(player);
}
END_TEST

START_TEST(a_crash_that_has_not_been_foreseen_is_not_given_away)
{
    ArrowPlayer *const player = player_with_lives(OPEN "gate 120 20 120 70 9 1\n");
    DRAG(player, {11, 46}, {149, 46});
    ck_assert_int_eq(arrow_player_finish(player).phase, PHASE_LOST);
    arrow_player_retry(player);
    DRAG(player, {11, 46}, {149, 46});
    assert_waits(player);
    free(player);
}
END_TEST

START_TEST(a_line_just_short_of_the_goal_says_so_and_is_gone_on_with)
{
    ArrowPlayer *const player = arrow_player_create(OPEN);
    if (_i == 0) {
        DRAG(player, {11, 46}, {137, 46});
    } else {
        arrow_player_type(player, "LLLLLLLL");
    }
    assert_waits(player);
    assert_advises(player, "short of the goal");
    DRAG(player, {139, 46}, {149, 46});
    assert_wins(player, 0);
}
END_TEST

START_TEST(the_length_to_a_crash_leaves_out_the_stroke_between_portals)
{
    ArrowPlayer *const player = arrow_player_create(SPLIT "wall 40 40 2 12\n");
    HOLD(player, {11, 46}, {61, 46}, {101, 18}, {149, 46});
    const Figures figures = arrow_player_caption(player).figures;
    arrow_player_type(player, "\r");
    char flown[32];
    (void)snprintf(flown, sizeof flown, "length %.1f", arrow_player_finish(player).length / 10.0);
    ck_assert_int_eq(player->state.flight.phase, PHASE_LOST);
    ck_assert_ptr_nonnull(strstr(figures_line(figures).text, flown));
    free(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_costly_line_that_is_known_to_fail_waits_for_a_second_word, 0, 4);
    tcase_add_test(tests, a_crash_that_has_not_been_foreseen_is_not_given_away);
    tcase_add_loop_test(tests, a_line_just_short_of_the_goal_says_so_and_is_gone_on_with, 0, 2);
    tcase_add_test(tests, the_length_to_a_crash_leaves_out_the_stroke_between_portals);
    tcase_add_loop_test(tests, a_pull_of_one_cell_nudges_the_best_line_or_the_last, 0, 2);
    tcase_add_test(tests, a_pull_of_one_cell_moves_a_pin_or_the_end_and_never_launches);
    tcase_add_test(tests, a_click_on_the_best_line_keeps_it_as_far_as_there);
    tcase_add_loop_test(tests, going_back_along_a_stroke_rubs_it_out_at_any_slant, 0, 36);
    tcase_add_test(tests, rubbing_goes_round_corners_forgives_a_wobble_and_leads_on_to_drawing);
    tcase_add_test(tests, a_line_that_was_let_go_is_rubbed_out_from_its_end);
    tcase_add_test(tests, a_tremor_between_two_cells_is_not_rubbing);
    tcase_add_loop_test(tests, a_tight_zigzag_stays, 0, 32);
    tcase_add_loop_test(tests, what_is_rubbed_out_stays_out_when_the_hand_turns_off, 0, 14);
    tcase_add_test(tests, rubbing_to_and_fro_is_no_zigzag);
    tcase_add_loop_test(tests, a_deliberate_hairpin_stays, 0, (int)COUNT_OF(HAIRPINS));
    tcase_add_loop_test(tests, a_gem_is_taken_from_every_cell_that_shows_its_outline, 0, 9);
    tcase_add_test(tests, a_stroke_that_misses_nothing_is_smoothed_as_ever);
    tcase_add_test(tests, reaching_for_a_gem_never_takes_a_clear_stroke_into_a_wall);
    tcase_add_loop_test(tests, a_line_that_ends_on_the_goals_ring_gets_home, 0, 2);
    tcase_add_loop_test(tests, a_line_waits_in_a_portal_and_goes_on_from_its_twin, 0, 3);
    tcase_add_test(tests, a_line_that_waits_in_a_portal_can_still_be_launched_to_coast);
    tcase_add_test(tests, a_stroke_may_still_be_dragged_across_to_the_twin);
}
