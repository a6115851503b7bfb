#include "games/arrow/input/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/random.h"
#include "games/arrow/levels/built_in.h"
#include "support/arrow_player.h"
#include "support/figures.h"
#include "support/suite.h"

#define OPEN "swerve-level 1\npar 150\nstart 11 46 0\ngoal 149 46 7\n"
#define BLOCKED OPEN "disc 81 48 4\n"

static const Vector STRAIGHT[] = {{11, 46}, {149, 46}};
static const Vector ARCH[] = {{11, 46}, {81, 14}, {149, 46}};
static const Vector PULL_UP[] = {{81, 46}, {81, 34}};
static const Vector PULL_DOWN[] = {{81, 14}, {81, 30}};

#define DRAG(player, points) arrow_player_drag(player, points, COUNT_OF(points))

static ArrowPlayer *after_flying(const char *level, const Vector *points, size_t count)
{
    ArrowPlayer *const player = arrow_player_create(level);
    arrow_player_drag(player, points, count);
    (void)arrow_player_finish(player);
    arrow_player_retry(player);
    return player;
}

static Path present_line(const ArrowPlayer *player)
{
    Path path;
    (void)controls_trace_launch(&player->controls, &player->state.level, 0, &path);
    return path;
}

static Hash shape_of(const ArrowPlayer *player)
{
    const Path path = present_line(player);
    return hash_path(HASH_START, &path);
}

static Status launch(ArrowPlayer *player)
{
    ck_assert_int_eq(player->state.flight.phase, PHASE_READY);
    arrow_player_type(player, "\r");
    const Status status = arrow_player_finish(player);
    arrow_player_retry(player);
    return status;
}

static void press(ArrowPlayer *player, Action action)
{
    arrow_player_give(player, (Input){.kind = EVENT_KEY, .action = action});
}

START_TEST(a_pull_bends_only_the_part_that_is_held)
{
    ArrowPlayer *const player = after_flying(BLOCKED, STRAIGHT, COUNT_OF(STRAIGHT));
    const Path before = present_line(player);
    DRAG(player, PULL_UP);
    const Path after = present_line(player);
    ck_assert_int_eq(after.count, before.count);
    for (int i = 0; i < before.count; i++) {
        const double away = fabs(before.points[i].x - 81);
        const double moved = vector_distance(before.points[i], after.points[i]);
        ck_assert(away < 40 || moved == 0);
        ck_assert(away > 2 || moved > 11);
    }
    ck_assert_int_eq(launch(player).phase, PHASE_WON);
    free(player);
}
END_TEST

START_TEST(the_length_is_shown_against_the_target_during_the_pull)
{
    ArrowPlayer *const player = after_flying(OPEN, ARCH, COUNT_OF(ARCH));
    arrow_player_hold(player, PULL_DOWN, COUNT_OF(PULL_DOWN));
    const Figures figures = arrow_player_caption(player).figures;
    arrow_player_point(player, EVENT_RELEASE, PULL_DOWN[1]);
    char expected[32];
    (void)snprintf(expected, sizeof expected, "par 150 (%+.1f)",
                   launch(player).length / 10.0 - 150);
    ck_assert_ptr_nonnull(strstr(figures_line(figures).text, expected));
    free(player);
}
END_TEST

START_TEST(undo_takes_back_each_bend_exactly_even_after_a_flight)
{
    ArrowPlayer *const player = after_flying(BLOCKED, STRAIGHT, COUNT_OF(STRAIGHT));
    const Hash first = shape_of(player);
    DRAG(player, PULL_UP);
    const Hash second = shape_of(player);
    arrow_player_type(player, "\t\tjJ");
    ck_assert(shape_of(player) != second);
    (void)launch(player);
    arrow_player_type(player, "\b");
    ck_assert(shape_of(player) == second);
    arrow_player_type(player, "\b");
    ck_assert(shape_of(player) == first);
    free(player);
}
END_TEST

START_TEST(keys_or_taps_take_hold_at_the_crash_and_mend_it)
{
    ArrowPlayer *const player = after_flying(BLOCKED, STRAIGHT, COUNT_OF(STRAIGHT));
    arrow_player_type(player, "\t");
    if (_i == 0) {
        arrow_player_type(player, "Kk");
    } else {
        arrow_player_click(player, (Vector){77, 38});
    }
    ck_assert_int_eq(launch(player).phase, PHASE_WON);
    free(player);
}
END_TEST

START_TEST(the_grip_slides_to_the_end_and_round_to_the_start)
{
    ArrowPlayer *const player = after_flying(OPEN, STRAIGHT, COUNT_OF(STRAIGHT));
    const int last = present_line(player).count - 1;
    for (int held = 0; held < last; held = player->controls.reshaping.grip) {
        arrow_player_type(player, "\t");
        ck_assert_int_gt(player->controls.reshaping.grip, held);
    }
    arrow_player_type(player, "\t");
    ck_assert_int_eq(player->controls.reshaping.grip, 1);
    free(player);
}
END_TEST

START_TEST(a_pinned_line_can_be_held_between_its_pins)
{
    ArrowPlayer *const player = arrow_player_create(BLOCKED);
    arrow_player_click(player, STRAIGHT[1]);
    ck_assert_int_eq(launch(player).phase, PHASE_LOST);
    press(player, ACTION_NEXT);
    arrow_player_type(player, "KK");
    ck_assert_int_eq(launch(player).phase, PHASE_WON);
    free(player);
}
END_TEST

START_TEST(a_detour_keeps_the_rest_of_the_line_and_can_be_undone)
{
    const Vector detour[] = {{51, 46}, {71, 34}, {91, 34}, {111, 46}};
    ArrowPlayer *const player = after_flying(BLOCKED, STRAIGHT, COUNT_OF(STRAIGHT));
    const Hash before = shape_of(player);
    DRAG(player, detour);
    arrow_player_type(player, "\b");
    ck_assert(shape_of(player) == before);
    DRAG(player, detour);
    ck_assert_int_eq(launch(player).phase, PHASE_WON);
    free(player);
}
END_TEST

START_TEST(the_best_line_flies_as_it_did_and_can_be_bettered)
{
    ArrowPlayer *const champion = arrow_player_create(OPEN);
    ArrowPlayer *const player = arrow_player_create(OPEN);
    DRAG(champion, ARCH);
    const int best = arrow_player_finish(champion).length;
    plan_launch(&champion->state.plan, &champion->state.level, &champion->commands);
    controls_recall(&player->controls, &player->state, OPEN, &champion->commands);
    if (_i == 0) {
        press(player, ACTION_WATCH);
        ck_assert_int_eq(launch(player).length, best);
    } else {
        DRAG(player, PULL_DOWN);
        const Status status = launch(player);
        ck_assert(status.phase == PHASE_WON && status.length < best);
    }
    free(champion);
    free(player);
}
END_TEST

START_TEST(par_is_the_target_until_a_flight_has_met_it)
{
    ArrowPlayer *const player = arrow_player_create(OPEN);
    player->controls.briefing.medal = 1300;
    arrow_player_hold(player, STRAIGHT, COUNT_OF(STRAIGHT));
    const Figures figures = arrow_player_caption(player).figures;
    ck_assert_ptr_nonnull(strstr(figures_line(figures).text, "par 150 (-"));
    free(player);
}
END_TEST

START_TEST(the_medal_is_the_target_once_par_is_met)
{
    ArrowPlayer *const player = arrow_player_create(campaign_text(2));
    ck_assert_ptr_nonnull(strstr(figures_line(arrow_player_caption(player).figures).text, "par"));
    medal_launch(&player->state.level, &player->commands);
    controls_recall(&player->controls, &player->state, campaign_text(2), &player->commands);
    player->commands.count = 0;
    press(player, ACTION_WATCH);
    const Figures figures = arrow_player_caption(player).figures;
    ck_assert_ptr_nonnull(strstr(figures_line(figures).text, "medal"));
    ck_assert_ptr_nonnull(strstr(figures_line(figures).text, "(+0.0)"));
    free(player);
}
END_TEST

/* Whatever is done in whatever order, the grip and the bends stay on the line. */
START_TEST(no_mixture_of_inputs_loses_its_hold)
{
    static const Action ACTIONS[] = {ACTION_UP,   ACTION_RIGHT, ACTION_TAP,  ACTION_UNDO,
                                     ACTION_NEXT, ACTION_CYCLE, ACTION_MODE, ACTION_CONFIRM};
    static const EventKind KINDS[] = {EVENT_PRESS, EVENT_DRAG, EVENT_DRAG, EVENT_RELEASE};
    ArrowPlayer *const player =
        arrow_player_create("swerve-level 1\nstart 11 46 0 A\nstart 11 30 0 B\ngoal 49 46 4\n");
    const Controls *const controls = &player->controls;
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        const double x = random_between(&random, 5, 50);
        const Vector at = {x, random_between(&random, 26, 50)};
        if (random_chance(&random, 0.3)) {
            press(player, ACTIONS[random_below(&random, COUNT_OF(ACTIONS))]);
        } else {
            arrow_player_point(player, KINDS[random_below(&random, COUNT_OF(KINDS))], at);
        }
        if (arrow_player_finish(player).phase != PHASE_READY) {
            arrow_player_retry(player);
        }
        const Sketch *const sketch = &controls->sketches[controls->arrow];
        Path path;
        (void)controls_trace_launch(controls, &player->state.level, controls->arrow, &path);
        if (controls->reshaping.grip >= path.count ||
            (sketch->bends.count > 0 && path.count != sketch->head.count) ||
            (controls->reshaping.is_pulling && sketch->bends.count == 0)) {
            ck_abort_msg("input %d", i);
        }
    }
    free(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_pull_bends_only_the_part_that_is_held);
    tcase_add_test(tests, the_length_is_shown_against_the_target_during_the_pull);
    tcase_add_test(tests, undo_takes_back_each_bend_exactly_even_after_a_flight);
    tcase_add_loop_test(tests, keys_or_taps_take_hold_at_the_crash_and_mend_it, 0, 2);
    tcase_add_test(tests, the_grip_slides_to_the_end_and_round_to_the_start);
    tcase_add_test(tests, a_pinned_line_can_be_held_between_its_pins);
    tcase_add_test(tests, a_detour_keeps_the_rest_of_the_line_and_can_be_undone);
    tcase_add_loop_test(tests, the_best_line_flies_as_it_did_and_can_be_bettered, 0, 2);
    tcase_add_test(tests, par_is_the_target_until_a_flight_has_met_it);
    tcase_add_test(tests, the_medal_is_the_target_once_par_is_met);
    tcase_add_test(tests, no_mixture_of_inputs_loses_its_hold);
}
