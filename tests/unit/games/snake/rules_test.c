/* The figures here are written out, not read from the tuning, so that they check it too. */

#include "core/collide.h"
#include "core/scalar.h"
#include "games/snake/snake.h"
#include "support/bot_round.h"
#include "support/suite.h"

#define SLACK 1e-9

static Snake ready_round(uint64_t seed)
{
    Snake snake = {0};
    snake_create(&snake, &(Setup){.rules = SNAKE_RULES, .seed = seed}, NULL);
    return snake;
}

/* It heads east from the middle of the board, and all the food is heaped in a far corner. */
static Snake snake_in_the_open(int length)
{
    Snake snake = ready_round(1);
    snake.phase = PHASE_PLAYING;
    snake.stride = 0;
    snake.length = length;
    for (int i = 0; i <= length; i++) {
        snake.body[i] = tile_at(12 - i, 6);
    }
    for (int i = 0; i < SNAKE_FOODS; i++) {
        snake.foods[i].tile = tile_at(0, 0);
    }
    return snake;
}

static Effects tick(Snake *snake)
{
    Effects effects = {0};
    snake_step(snake, NULL, 0, &effects);
    return effects;
}

static void turn(Snake *snake, Way way)
{
    Effects effects = {0};
    snake_step(snake, &(Command){SNAKE_TURN, (int)way, 0, 0}, 1, &effects);
}

/* Runs until the head has taken another tile, or has failed to. */
static void step(Snake *snake)
{
    for (const Tile from = snake->body[0];
         snake->body[0] == from && snake->phase == PHASE_PLAYING;) {
        tick(snake);
    }
}

static void assert_steps_to(Snake *snake, int column, int row)
{
    step(snake);
    ck_assert_int_eq(snake->phase, PHASE_PLAYING);
    ck_assert_int_eq(snake->body[0], tile_at(column, row));
}

/* Makes for `way` from a start that heads east, and lets the head settle into the lane. */
static void head_for(Snake *snake, Way way)
{
    turn(snake, way == WAY_WEST ? WAY_NORTH : way);
    turn(snake, way);
    for (int i = 0; i < 3; i++) {
        step(snake);
    }
}

START_TEST(a_turn_starts_the_round_and_applies)
{
    Snake snake = ready_round(1);
    const Tile first = snake.body[0];
    turn(&snake, WAY_NORTH);
    step(&snake);
    ck_assert_int_eq(snake.body[0], tile_beside(first, WAY_NORTH));
}
END_TEST

START_TEST(it_glides_at_30_units_a_second_in_all_four_directions)
{
    Snake snake = snake_in_the_open(5);
    head_for(&snake, (Way)_i);
    for (int i = 0; i < 30; i++) {
        const Vector expected = vector_advance(snake_head(&snake), way_vector((Way)_i), 0.5);
        tick(&snake);
        ck_assert_double_lt(vector_distance(snake_head(&snake), expected), SLACK);
    }
}
END_TEST

START_TEST(each_food_quickens_it_by_a_hundredth_up_to_the_120th)
{
    static const struct {
        int score;
        double speed;
    } cases[] = {{1, 30.3}, {50, 45}, {120, 66}, {300, 66}};
    Snake snake = snake_in_the_open(5);
    snake.score = cases[_i].score;
    const double from = snake_head(&snake).x;
    tick(&snake);
    ck_assert_double_eq_tol((snake_head(&snake).x - from) * 60, cases[_i].speed, SLACK);
}
END_TEST

START_TEST(two_turns_within_one_step_both_apply_in_order)
{
    Snake snake = snake_in_the_open(5);
    const Command turns[] = {{SNAKE_TURN, WAY_NORTH, 0, 0}, {SNAKE_TURN, WAY_WEST, 0, 0}};
    Effects effects = {0};
    if (_i == 0) {
        snake_step(&snake, turns, 2, &effects);
    } else {
        turn(&snake, WAY_NORTH);
        turn(&snake, WAY_WEST);
    }
    assert_steps_to(&snake, 12, 5);
    assert_steps_to(&snake, 11, 5);
    assert_steps_to(&snake, 10, 5);
}
END_TEST

START_TEST(a_reversal_is_ignored)
{
    Snake snake = snake_in_the_open(5);
    turn(&snake, WAY_WEST);
    assert_steps_to(&snake, 13, 6);

    turn(&snake, WAY_NORTH);
    turn(&snake, WAY_SOUTH);
    assert_steps_to(&snake, 13, 5);
    assert_steps_to(&snake, 13, 4);
}
END_TEST

START_TEST(the_queue_holds_two_turns)
{
    Snake snake = snake_in_the_open(5);
    turn(&snake, WAY_NORTH);
    turn(&snake, WAY_EAST);
    turn(&snake, WAY_SOUTH);
    assert_steps_to(&snake, 12, 5);
    assert_steps_to(&snake, 13, 5);
    assert_steps_to(&snake, 14, 5);
}
END_TEST

START_TEST(a_repeat_takes_no_place_in_the_queue)
{
    Snake snake = snake_in_the_open(5);
    turn(&snake, WAY_EAST);
    turn(&snake, WAY_NORTH);
    turn(&snake, WAY_NORTH);
    turn(&snake, WAY_WEST);
    assert_steps_to(&snake, 12, 5);
    assert_steps_to(&snake, 11, 5);
}
END_TEST

START_TEST(a_turn_keyed_just_past_a_lane_still_takes_it)
{
    Snake snake = snake_in_the_open(5);
    while (snake_head(&snake).x < tile_centre(tile_at(12, 6)).x + 1) {
        tick(&snake);
    }
    turn(&snake, WAY_SOUTH);
    assert_steps_to(&snake, 12, 7);
}
END_TEST

START_TEST(each_wall_ends_the_round)
{
    Snake snake = snake_in_the_open(5);
    head_for(&snake, (Way)_i);
    Effects effects = {0};
    for (int i = 0; i < 600 && snake.phase == PHASE_PLAYING; i++) {
        effects = tick(&snake);
    }
    ck_assert_int_eq(snake.phase, PHASE_LOST);
    ck_assert_int_eq(effects.items[0].cue, CUE_CRASH);
    ck_assert_int_eq(tile_beside(snake.body[0], (Way)_i), TILE_NONE);
}
END_TEST

static Phase phase_after_a_tight_loop(int length, int growth)
{
    Snake snake = snake_in_the_open(length);
    for (Way way = WAY_SOUTH; way <= WAY_NORTH; way++) {
        snake.growth = way == WAY_NORTH ? growth : 0;
        turn(&snake, way);
        step(&snake);
    }
    return snake.phase;
}

START_TEST(its_own_body_ends_the_round_but_not_a_tail_that_moves_away)
{
    ck_assert_int_eq(phase_after_a_tight_loop(5, 0), PHASE_LOST);
    ck_assert_int_eq(phase_after_a_tight_loop(4, 0), PHASE_PLAYING);
    ck_assert_int_eq(phase_after_a_tight_loop(4, 1), PHASE_LOST);
}
END_TEST

START_TEST(eating_scores_one_adds_one_segment_and_moves_that_food_alone)
{
    Snake snake = snake_in_the_open(5);
    snake.foods[3].tile = tile_at(14, 6);
    Effects effects = {0};
    while (effects.count == 0) {
        effects = tick(&snake);
    }
    ck_assert_int_eq(effects.items[0].cue, CUE_COLLECT);
    ck_assert_int_eq(snake.score, 1);
    ck_assert_int_ne(snake.foods[3].tile, tile_at(14, 6));
    for (int i = 0; i < SNAKE_FOODS; i++) {
        ck_assert_int_eq(snake.foods[i].tile == tile_at(0, 0), i != 3);
    }
    snake.foods[3].tile = tile_at(0, 0);
    for (int i = 0; i < 3; i++) {
        step(&snake);
        ck_assert_int_eq(snake.length, 6);
    }
}
END_TEST

static bool eats_from_the_next_lane(double radius, int score)
{
    Snake snake = snake_in_the_open(5);
    snake.score = score;
    snake.foods[0] = (Food){.tile = tile_at(14, 5), .radius = radius};
    for (int i = 0; i < 4; i++) {
        step(&snake);
    }
    return snake.score > score;
}

/* Lanes are 6 apart and the head's radius is 3.5. So slight a graze lasts far less than a tick. */
START_TEST(eating_is_swept_circle_overlap)
{
    for (int score = 0; score <= 120; score += 7) {
        ck_assert(eats_from_the_next_lane(2.5001, score));
        ck_assert(!eats_from_the_next_lane(2.4999, score));
    }
}
END_TEST

static const char *find_fault(const Snake *snake, const Food *food)
{
    if (food->tile == TILE_NONE) {
        return "is missing";
    }
    if (!box_contains(box_grown(PLANE_BOX, -food->radius), tile_centre(food->tile))) {
        return "is not wholly inside the plane";
    }
    for (int i = 0; i < snake->length; i++) {
        if (snake->body[i] == food->tile) {
            return "is on the snake";
        }
    }
    for (const Food *other = snake->foods; other < food; other++) {
        if (other->tile == food->tile) {
            return "is on another";
        }
    }
    return NULL;
}

START_TEST(there_are_always_15_foods_inside_the_plane_and_off_the_snake)
{
    BotRound round = bot_round_begin(&SNAKE_GAME, 0, (uint64_t)_i, SKILL_PERFECT);
    const Snake *const snake = round.state;
    ck_assert_int_eq(SNAKE_FOODS, 15);
    for (; !phase_is_over(snake->phase) && snake->score < 150; bot_round_play(&round)) {
        for (int i = 0; i < SNAKE_FOODS; i++) {
            const char *const fault = find_fault(snake, &snake->foods[i]);
            if (fault != NULL) {
                ck_abort_msg("tick %d: food %d %s", round.ticks, i, fault);
            }
        }
    }
    ck_assert_int_gt(snake->score, 50);
    bot_round_end(&round);
}
END_TEST

START_TEST(foods_vary_in_size_and_colour)
{
    double least = 100;
    double most = 0;
    unsigned flavours = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        const Snake snake = ready_round(seed);
        for (const Food *food = snake.foods; food < snake.foods + SNAKE_FOODS; food++) {
            least = real_min(least, food->radius);
            most = real_max(most, food->radius);
            flavours |= 1U << food->flavour;
        }
    }
    ck_assert(least >= 1.8 && least < 1.9 && most > 3.1 && most <= 3.2);
    ck_assert_uint_eq(flavours, 0x1F);
}
END_TEST

/* It lies to and fro over every tile but the last, which holds the only food. */
START_TEST(filling_the_board_wins)
{
    Snake snake = snake_in_the_open(5);
    snake.length = BOARD_TILES - 1;
    for (int i = 0; i < snake.length; i++) {
        const int along = snake.length - 1 - i;
        const int row = along / BOARD_COLUMNS;
        const int column = along % BOARD_COLUMNS;
        snake.body[i] = tile_at(row % 2 == 0 ? column : BOARD_COLUMNS - 1 - column, row);
    }
    snake.body[snake.length] = tile_at(0, 0);
    for (int i = 0; i < SNAKE_FOODS; i++) {
        snake.foods[i] = (Food){.tile = i == 0 ? BOARD_TILES - 1 : TILE_NONE, .radius = 2};
    }
    step(&snake);
    ck_assert_int_eq(snake.phase, PHASE_WON);
}
END_TEST

START_TEST(doing_nothing_ends_the_round_within_five_seconds)
{
    Snake snake = ready_round((uint64_t)_i);
    turn(&snake, WAY_EAST);
    for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) {
        tick(&snake);
    }
    ck_assert_int_eq(snake.phase, PHASE_LOST);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_turn_starts_the_round_and_applies);
    tcase_add_loop_test(tests, it_glides_at_30_units_a_second_in_all_four_directions, 0, WAY_COUNT);
    tcase_add_loop_test(tests, each_food_quickens_it_by_a_hundredth_up_to_the_120th, 0, 4);
    tcase_add_loop_test(tests, two_turns_within_one_step_both_apply_in_order, 0, 2);
    tcase_add_test(tests, a_reversal_is_ignored);
    tcase_add_test(tests, the_queue_holds_two_turns);
    tcase_add_test(tests, a_repeat_takes_no_place_in_the_queue);
    tcase_add_test(tests, a_turn_keyed_just_past_a_lane_still_takes_it);
    tcase_add_loop_test(tests, each_wall_ends_the_round, 0, WAY_COUNT);
    tcase_add_test(tests, its_own_body_ends_the_round_but_not_a_tail_that_moves_away);
    tcase_add_test(tests, eating_scores_one_adds_one_segment_and_moves_that_food_alone);
    tcase_add_test(tests, eating_is_swept_circle_overlap);
    tcase_add_loop_test(tests, there_are_always_15_foods_inside_the_plane_and_off_the_snake, 0, 5);
    tcase_add_test(tests, foods_vary_in_size_and_colour);
    tcase_add_test(tests, filling_the_board_wins);
    tcase_add_loop_test(tests, doing_nothing_ends_the_round_within_five_seconds, 0, 5);
}
