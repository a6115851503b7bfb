/* The figures here are written out, not read from the rules, so that they check them too. */
#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/snake/arena/arena.h"
#include "games/snake/arena/habits.h"
#include "games/snake/lanes.h"
#include "games/snake/snake.h"
#include "support/bot_round.h"
#include "support/offscreen.h"
#include "support/suite.h"

#define NORTH (-ANGLE_QUARTER_TURN)

enum {
    FANG = 1,
    SKITTER = 5,
    DOZY = 6,
    NEVER = 1000000, /* ticks */
};

/* The player heads east from (150, 100). Rivals are away and never think; the fruit is far off. */
static Arena empty_arena(void)
{
    Arena arena = {0};
    arena_create(&arena, &(Setup){.rules = SNAKE_RULES, .seed = 1}, NULL);
    arena.phase = PHASE_PLAYING;
    for (int i = 0; i < ARENA_SERPENTS; i++) {
        arena.serpents[i] = (Serpent){0};
        arena.waits[i] = NEVER;
    }
    for (int i = 0; i < ARENA_CHERRIES; i++) {
        arena.morsels[i].at = (Vector){300, 10};
    }
    arena.serpents[ARENA_PLAYER] = serpent_create((Vector){150, 100}, 0, 30);
    return arena;
}

static void run(Arena *arena, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        arena_step(arena, NULL, 0, &(Effects){0});
    }
}

/* Runs the tick that takes `input`. */
static void give(Arena *arena, SteeringKeys *controls, Input input)
{
    static Commands commands;
    commands.count = 0;
    input.cell = input.cell.x > 0 ? input.cell : (Vector){2, 4};
    input.tick = arena->ticks;
    arena_interpret(controls, arena, &input, &commands);
    arena_step(arena, commands.items, commands.count, &(Effects){0});
}

static void press(Arena *arena, SteeringKeys *controls, Action action)
{
    give(arena, controls, (Input){.kind = EVENT_KEY, .action = action});
}

START_TEST(the_view_follows_the_player_to_the_fence_which_kills)
{
    Arena arena = empty_arena();
    while (arena.phase == PHASE_PLAYING) {
        run(&arena, 1);
        ck_assert(
            box_contains(PLANE_BOX, vector_subtract(arena.serpents[0].at, arena.pilots[0].corner)));
    }
    ck_assert_int_eq(arena.pilots[0].killer, ARENA_FENCE);
    ck_assert_double_eq_tol(arena.serpents[0].at.x, 318, 1);
}
END_TEST

START_TEST(running_into_a_rival_kills_the_player_only)
{
    Arena arena = empty_arena();
    arena.serpents[DOZY] = serpent_create((Vector){170, 90}, NORTH, 30);
    run(&arena, 60);
    ck_assert_int_eq(arena.phase, PHASE_LOST);
    ck_assert_int_eq(arena.pilots[0].killer, DOZY);
    ck_assert(arena.serpents[DOZY].is_alive);
}
END_TEST

START_TEST(a_rival_that_is_cut_off_scores_rots_away_and_comes_back_far_off)
{
    Arena arena = empty_arena();
    const Morsel *const plum = &arena.morsels[ARENA_CHERRIES];
    arena.serpents[DOZY] = serpent_create((Vector){140, 115}, NORTH, 30);
    run(&arena, 40);
    ck_assert(!arena.serpents[DOZY].is_alive);
    ck_assert_int_eq(arena.score, 10);
    ck_assert_int_eq(plum->worth, 5);
    ck_assert_double_eq_tol(plum->at.x, 140, 0.1);
    while (!arena.serpents[DOZY].is_alive && arena.phase == PHASE_PLAYING) {
        run(&arena, 1);
    }
    ck_assert_int_eq(arena.phase, PHASE_PLAYING);
    ck_assert(
        !box_contains(PLANE_BOX, vector_subtract(arena.serpents[DOZY].at, arena.pilots[0].corner)));
    run(&arena, 240 - arena.ticks);
    ck_assert_int_eq(plum->worth, 4);
}
END_TEST

START_TEST(fruit_adds_its_worth_and_a_serpent_may_cross_itself)
{
    Arena arena = empty_arena();
    arena.morsels[ARENA_CHERRIES] = (Morsel){{158, 100}, 5};
    run(&arena, 10);
    ck_assert_int_eq(arena.score, 5);
    ck_assert_int_eq(arena.serpents[0].length, 35);
    give(&arena, &(SteeringKeys){0},
         (Input){.kind = EVENT_MOVE,
                 .at = vector_subtract(arena.serpents[0].at, arena.pilots[0].corner)});
    run(&arena, 600);
    ck_assert_int_eq(arena.phase, PHASE_PLAYING);
    ck_assert_double_lt(vector_distance(arena.serpents[0].at, (Vector){154, 100}), 16);
}
END_TEST

START_TEST(a_burst_costs_length_once_and_the_shortest_cannot_afford_it)
{
    Arena arena = empty_arena();
    SteeringKeys controls = {0};
    const Serpent *const player = &arena.serpents[0];
    press(&arena, &controls, ACTION_TAP);
    press(&arena, &controls, ACTION_TAP);
    run(&arena, 58);
    ck_assert_int_eq(player->length, 28);
    ck_assert_double_eq_tol(player->at.x, 150 + (46.0 * 40 + 26.0 * 20) / 60, 0.01);
    arena.serpents[0].length = 9;
    press(&arena, &controls, ACTION_TAP);
    ck_assert_int_eq(player->burst_ticks, 0);
}
END_TEST

START_TEST(two_keys_together_go_diagonally_and_one_after_another_do_not)
{
    Arena arena = empty_arena();
    SteeringKeys controls = {0};
    press(&arena, &controls, ACTION_RIGHT);
    run(&arena, 10 * _i);
    press(&arena, &controls, ACTION_UP);
    run(&arena, 30);
    ck_assert_double_eq_tol(arena.serpents[0].heading, _i == 0 ? NORTH / 2 : NORTH, 1e-9);
}
END_TEST

START_TEST(held_keys_steer_and_the_heading_outlasts_them)
{
    Arena arena = empty_arena();
    SteeringKeys keys = {0};
    give(&arena, &keys, (Input){.kind = EVENT_KEY, .action = ACTION_UP, .reports_release = true});
    run(&arena, 10);
    give(&arena, &keys,
         (Input){.kind = EVENT_KEY, .action = ACTION_RIGHT, .reports_release = true});
    ck_assert_double_eq_tol(arena.serpents[0].wanted_heading, NORTH / 2, 1e-9);
    give(&arena, &keys, (Input){.kind = EVENT_KEY_UP, .action = ACTION_RIGHT});
    run(&arena, 10);
    give(&arena, &keys, (Input){.kind = EVENT_KEY_UP, .action = ACTION_UP});
    ck_assert_double_eq_tol(arena.serpents[0].wanted_heading, NORTH, 1e-9);
}
END_TEST

START_TEST(one_tap_steers_and_a_second_bursts)
{
    Arena arena = empty_arena();
    for (int taps = 0; taps < 2; taps++) {
        give(&arena, &(SteeringKeys){0}, (Input){.kind = EVENT_PRESS, .at = {70, 5}});
        ck_assert_int_eq(arena.serpents[0].length, 30 - 2 * taps);
        ck_assert_double_eq_tol(arena.serpents[0].wanted_heading, NORTH, 0.1);
    }
}
END_TEST

/* The player passes to the south of it, and all the fruit lies to the north-east. */
static Vector way_chosen_by(int index)
{
    Arena arena = empty_arena();
    arena.serpents[index] = serpent_create((Vector){165, 68}, 0, 20);
    return angle_direction(habit_decide(&arena, index, &arena.serpents[index], false).heading);
}

START_TEST(in_one_place_one_rival_hunts_one_flees_and_one_feeds)
{
    ck_assert_double_gt(way_chosen_by(FANG).y, 0.9);
    ck_assert_double_lt(way_chosen_by(SKITTER).y, -0.8);
    ck_assert_double_gt(way_chosen_by(DOZY).x, 0.9);
}
END_TEST

START_TEST(a_rival_swerves_from_a_body_unless_it_has_a_lapse)
{
    Arena arena = empty_arena();
    arena.serpents[DOZY] = serpent_create((Vector){125, 115}, -0.6, 20);
    const Serpent *const dozy = &arena.serpents[DOZY];
    const double wish = angle_of(vector_subtract(arena.morsels[0].at, dozy->at));
    ck_assert_double_eq(habit_decide(&arena, DOZY, dozy, true).heading, wish);
    ck_assert_double_gt(fabs(habit_decide(&arena, DOZY, dozy, false).heading - wish), 0.3);
}
END_TEST

START_TEST(skipping_along_a_body_misses_none_of_it)
{
    BotRound round = bot_round_begin(&SNAKE_GAME, SNAKE_ARENA, 2, SKILL_PERFECT);
    Random random = random_seeded(1);
    for (int i = 0; i < 600; i++) {
        bot_round_play_until(&round, 3 * i + 1);
        const Serpent *const serpent = &((const Arena *)round.state)->serpents[i % ARENA_SERPENTS];
        const Vector point =
            vector_advance(serpent->at, angle_direction(i), random_between(&random, 0, 40));
        double least = 10;
        for (int back = 0; back < 4 * serpent->extent; back++) {
            least = real_min(least, vector_distance(serpent_point(serpent, back / 4.0), point) -
                                        serpent_radius(serpent));
        }
        ck_assert_double_eq_tol(serpent_gap(serpent, point, 10, 0), least, 0.7);
    }
    bot_round_end(&round);
}
END_TEST

START_TEST(no_part_of_a_body_is_taken_to_be_far_as_it_winds_grows_and_shrinks)
{
    Random random = random_seeded(1);
    Serpent serpent = serpent_create((Vector){0, 0}, 0, 14);
    for (int tick = 0; tick < 3000; tick++) {
        if (tick % 30 == 0) {
            serpent.wanted_heading = random_between(&random, -3, 3);
            serpent.length = 8 + random_below(&random, 8 + tick / 10);
        }
        serpent_advance(&serpent);
        for (int eighth = 0; eighth <= 8; eighth++) {
            const Vector near = vector_advance(serpent_point(&serpent, serpent.extent * eighth / 8),
                                               angle_direction(tick), serpent_radius(&serpent) + 4);
            if (serpent_is_far(&serpent, near, 5) || serpent_gap(&serpent, near, 5, 0) >= 5) {
                ck_abort_msg("eighth %d is missed at tick %d", eighth, tick);
            }
        }
    }
    ck_assert(serpent_is_far(&serpent, vector_add(serpent.at, (Vector){240, 0}), 5));
}
END_TEST

START_TEST(nothing_harms_a_player_who_has_just_begun)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        BotRound round = bot_round_begin(&SNAKE_GAME, SNAKE_ARENA, seed, SKILL_PERFECT);
        bot_round_apply(&round, &(Command){ARENA_START, 0, 0, 0}, 1);
        bot_round_idle_until(&round, 3 * TICKS_PER_SECOND / 2);
        ck_assert_int_eq(bot_round_status(&round).phase, PHASE_PLAYING);
        bot_round_end(&round);
    }
}
END_TEST

START_TEST(the_leaders_are_listed_on_the_smallest_screen)
{
    Arena arena = empty_arena();
    arena.serpents[FANG] = serpent_create((Vector){20, 20}, 0, 30);
    arena.serpents[DOZY] = serpent_create((Vector){20, 40}, 0, 44);
    Offscreen offscreen = offscreen_create(40, 11);
    offscreen_draw(&offscreen, &SNAKE_GAME.modes[SNAKE_ARENA], &arena);
    const char *const leaders = " 1 Dozy 44  2 You 30  3 Fang 30 ";
    for (int i = 0; leaders[i] != '\0'; i++) {
        ck_assert_uint_eq(grid_cell(&offscreen.grid, i, 0)->glyph, (Glyph)leaders[i]);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

static const Area WINDOWS[] = {{0, 0, 40, 11}, {0, 0, 80, 22}, {0, 0, 200, 58}, {0, 0, 50, 60}};

START_TEST(the_player_makes_for_what_is_shown_under_the_pointer)
{
    Offscreen offscreen = offscreen_create(WINDOWS[_i].width, WINDOWS[_i].height);
    offscreen.fitting = FITTING_RESHAPE;
    const Viewport viewport = viewport_fill(&offscreen.grid.look, WINDOWS[_i], FITTING_RESHAPE);
    Arena arena = empty_arena();
    run(&arena, 150);
    offscreen_draw(&offscreen, &SNAKE_GAME.modes[SNAKE_ARENA], &arena);
    const Vector dots = vector_multiply(canvas_size(offscreen.canvas), (Vector){0.9, 0.1});
    give(&arena, &(SteeringKeys){0},
         (Input){.kind = EVENT_PRESS,
                 .at = viewport_from_dots(&viewport, dots),
                 .cell = viewport_cell_size(viewport),
                 .cropping = 1 - viewport.view.width / PLANE_WIDTH});
    const Vector aimed =
        canvas_to_dots(offscreen.canvas, vector_add(arena.pilots[0].corner, arena.pilots[0].aim));
    ck_assert_double_lt(vector_distance(aimed, dots), CELL_DOTS_DOWN);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_larger_window_shows_more_of_the_field)
{
    static const double widths[] = {160, 200, 267};
    const Arena arena = empty_arena();
    Offscreen offscreen = offscreen_create(WINDOWS[_i].width, WINDOWS[_i].height);
    offscreen_draw(&offscreen, &SNAKE_GAME.modes[SNAKE_ARENA], &arena);
    ck_assert_double_eq_tol(canvas_view(offscreen.canvas).width, widths[_i], 1);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(the_map_shows_a_rival_that_is_out_of_view)
{
    Arena arena = empty_arena();
    arena.serpents[DOZY] = serpent_create((Vector){40, 160}, 0, 14);
    Offscreen offscreen = offscreen_create(80, 22);
    offscreen_draw(&offscreen, &SNAKE_GAME.modes[SNAKE_ARENA], &arena);
    ck_assert_uint_eq(grid_cell(&offscreen.grid, 67, 3)->glyph, 'D');
    offscreen_destroy(&offscreen);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_player_makes_for_what_is_shown_under_the_pointer, 0,
                        (int)COUNT_OF(WINDOWS));
    tcase_add_loop_test(tests, a_larger_window_shows_more_of_the_field, 0, 3);
    tcase_add_test(tests, the_map_shows_a_rival_that_is_out_of_view);
    tcase_add_test(tests, the_view_follows_the_player_to_the_fence_which_kills);
    tcase_add_test(tests, running_into_a_rival_kills_the_player_only);
    tcase_add_test(tests, a_rival_that_is_cut_off_scores_rots_away_and_comes_back_far_off);
    tcase_add_test(tests, fruit_adds_its_worth_and_a_serpent_may_cross_itself);
    tcase_add_test(tests, a_burst_costs_length_once_and_the_shortest_cannot_afford_it);
    tcase_add_loop_test(tests, two_keys_together_go_diagonally_and_one_after_another_do_not, 0, 2);
    tcase_add_test(tests, held_keys_steer_and_the_heading_outlasts_them);
    tcase_add_test(tests, one_tap_steers_and_a_second_bursts);
    tcase_add_test(tests, in_one_place_one_rival_hunts_one_flees_and_one_feeds);
    tcase_add_test(tests, a_rival_swerves_from_a_body_unless_it_has_a_lapse);
    tcase_add_test(tests, skipping_along_a_body_misses_none_of_it);
    tcase_add_test(tests, no_part_of_a_body_is_taken_to_be_far_as_it_winds_grows_and_shrinks);
    tcase_add_test(tests, nothing_harms_a_player_who_has_just_begun);
    tcase_add_test(tests, the_leaders_are_listed_on_the_smallest_screen);
}
