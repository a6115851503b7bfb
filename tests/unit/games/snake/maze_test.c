/* The figures here are written out, not read from the rules, so that they check them too. */
#include <string.h>

#include "base/memory.h"
#include "games/snake/maze/maze.h"
#include "games/snake/snake.h"
#include "support/bot_round.h"
#include "support/offscreen.h"
#include "support/suite.h"

/* The boards that bring each thing in, from 0. */
enum {
    GAPS = 4,
    PORTALS = 8,
    GATES = 12,
    WASPS = 16,
};

/* It is heading east on a board with no fruit. */
static Snake snake_on(int board, int column, int row)
{
    Snake snake = {0};
    maze_create(&snake, &(Setup){.rules = SNAKE_RULES, .seed = 1}, NULL);
    maze_arrive(&snake, board);
    snake_lay(&snake, tile_at(column, row));
    snake.phase = PHASE_PLAYING;
    snake.tour.halt = HALT_NONE;
    return snake;
}

static void tick(Snake *snake)
{
    maze_step(snake, NULL, 0, &(Effects){0});
}

static void take_steps(Snake *snake, int count)
{
    for (const int end = snake->steps + count;
         snake->steps < end && snake->tour.halt == HALT_NONE;) {
        tick(snake);
    }
}

static void wait_out_halt(Snake *snake)
{
    while (snake->tour.halt != HALT_NONE) {
        tick(snake);
    }
}

/* Puts an apple `steps` ahead in an open lane, and returns what eating it scores. */
static int eat_after(Snake *snake, int steps)
{
    const int before = snake->score;
    snake->foods[0].tile = TILE_NONE;
    take_steps(snake, steps - 1);
    snake->foods[0].tile = garden_next(&snake->garden, snake->body[0], WAY_EAST);
    snake->foods[3] = (Food){.tile = TILE_NONE};
    take_steps(snake, 1);
    return snake->score - before;
}

START_TEST(a_gap_leads_to_the_opposite_edge)
{
    Snake snake = snake_on(GAPS, 24, 3);
    take_steps(&snake, 1);
    ck_assert_int_eq(snake.body[0], tile_at(0, 3));
    ck_assert_double_gt(snake_point(&snake, 0.6).x, 152);
    ck_assert_double_lt(snake_point(&snake, 0.4).x, 8);

    snake = snake_on(GAPS, 24, 6);
    take_steps(&snake, 1);
    ck_assert_int_eq(snake.mishap, MISHAP_WALL);
}
END_TEST

START_TEST(a_portal_leads_out_beyond_its_twin)
{
    Snake snake = snake_on(PORTALS, 5, 5);
    take_steps(&snake, 1);
    ck_assert_int_eq(snake.body[0], tile_at(19, 7));
    ck_assert_int_eq(garden_next(&snake.garden, tile_at(18, 8), WAY_NORTH), tile_at(6, 4));
}
END_TEST

START_TEST(a_gate_stops_the_head_but_spares_the_body)
{
    Snake snake = snake_on(GATES, 11, 3);
    snake.steps = 21;
    take_steps(&snake, 4);
    ck_assert_int_eq(snake.body[0], tile_at(15, 3));

    snake = snake_on(GATES, 11, 3);
    snake.steps = 22;
    take_steps(&snake, 1);
    ck_assert_int_eq(snake.mishap, MISHAP_GATE);
    for (int steps = 0; steps < 100; steps++) {
        ck_assert(garden_open_steps(&snake.garden, tile_at(12, 3), steps) > 0 ||
                  garden_open_steps(&snake.garden, tile_at(12, 9), steps) > 0);
    }
}
END_TEST

START_TEST(a_wasp_stings_in_its_own_lane_only)
{
    Snake snake = snake_on(WASPS, 4, 6 + _i);
    snake.steps = 32; /* when the wasp turns back from the far end */
    take_steps(&snake, 18);
    ck_assert_int_eq(snake.mishap, _i == 0 ? MISHAP_STING : MISHAP_NONE);
}
END_TEST

START_TEST(quick_meals_multiply_up_to_five_and_a_slow_one_starts_again)
{
    Snake snake = snake_on(GAPS + 1, 4, 0);
    static const int points[] = {1, 2, 3, 4, 5, 5};
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        ck_assert_int_eq(eat_after(&snake, 12), points[i]);
    }
    ck_assert_int_eq(eat_after(&snake, 13), 1);
}
END_TEST

START_TEST(a_plum_follows_three_fruit_and_rots_from_nine_to_nothing)
{
    Snake snake = snake_on(GAPS + 1, 4, 0);
    const Food *const plum = &snake.foods[3];
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(plum->tile, TILE_NONE);
        eat_after(&snake, 2);
    }
    snake.foods[0].tile = TILE_NONE;
    ck_assert_int_ne(plum->tile, TILE_NONE);
    snake.foods[3].tile = tile_at(0, 5);
    Snake eager = snake;
    for (int worth = 9; worth > 0; worth--) {
        ck_assert_int_eq(food_worth(plum), worth);
        take_steps(&snake, 5);
    }
    ck_assert_int_eq(plum->tile, TILE_NONE);

    eager.foods[3].tile = garden_next(&eager.garden, eager.body[0], WAY_EAST);
    take_steps(&eager, 1);
    ck_assert_int_eq(eager.score, 1 + 2 + 3 + 9 * 4);
}
END_TEST

START_TEST(a_crash_costs_a_life_but_not_the_fruit_eaten)
{
    Snake snake = snake_on(0, 4, 0);
    eat_after(&snake, 1);
    for (int lives = 2; lives >= 0; lives--) {
        wait_out_halt(&snake);
        ck_assert_int_ge(snake.tour.eaten, 1);
        take_steps(&snake, BOARD_COLUMNS);
        ck_assert_int_eq(snake.tour.lives, lives);
        ck_assert_int_eq(snake.phase, lives > 0 ? PHASE_PLAYING : PHASE_LOST);
    }
}
END_TEST

START_TEST(a_turn_meant_for_the_last_board_is_dropped)
{
    Snake snake = snake_on(0, 4, 0);
    maze_arrive(&snake, 1);
    maze_step(&snake, &(Command){SNAKE_TURN, WAY_SOUTH, 0, 0}, 1, &(Effects){0});
    wait_out_halt(&snake);
    ck_assert_int_eq(snake_next_way(&snake), WAY_EAST);
}
END_TEST

START_TEST(a_new_arrival_is_safe_for_a_second_and_fruit_lies_on_bare_lawn)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Snake snake = snake_on(0, 4, 0);
        snake.random = random_seeded(seed);
        maze_arrive(&snake, _i);
        for (int i = 0; i < 3; i++) {
            ck_assert_int_eq(snake.garden.plots[snake.foods[i].tile], PLOT_LAWN);
        }
        wait_out_halt(&snake);
        for (int i = 0; i < TICKS_PER_SECOND; i++) {
            tick(&snake);
        }
        ck_assert_int_eq(snake.mishap, MISHAP_NONE);
    }
}
END_TEST

START_TEST(the_bot_clears_every_board_in_one_round)
{
    BotRound round = bot_round_begin(&SNAKE_GAME, SNAKE_MAZE, (uint64_t)_i, SKILL_PERFECT);
    bot_round_play_until(&round, 900 * TICKS_PER_SECOND);
    const Snake *const snake = round.state;
    ck_assert_int_eq(snake->phase, PHASE_WON);
    ck_assert_int_eq(snake->tour.board, 23);
    ck_assert_int_gt(snake->tour.lives, 3);
    bot_round_end(&round);
}
END_TEST

START_TEST(each_thing_comes_in_alone_with_a_hint)
{
    unsigned known = 0;
    for (int i = 0; i < MAZE_BOARDS; i++) {
        const Snake snake = snake_on(i, 4, 0);
        const Garden *const garden = &snake.garden;
        const bool has[] = {
            memchr(garden->row_wraps, true, BOARD_ROWS) != NULL, garden->portal_count > 0,
            memchr(garden->plots, PLOT_GATE, BOARD_TILES) != NULL, garden->wasp_count > 0};
        unsigned things = 0;
        for (size_t thing = 0; thing < COUNT_OF(has); thing++) {
            things |= (unsigned)has[thing] << thing;
        }
        if ((things & ~known) != 0) {
            ck_assert_uint_eq(things, known + 1);
            ck_assert_str_ne(snake.tour.heading.hint, "");
        }
        known |= things;
    }
    ck_assert_uint_eq(known, 0xF);
}
END_TEST

/* Two lanes would share a row if the board were not enlarged. */
START_TEST(the_smallest_screen_tells_each_lane_from_the_next_in_letters)
{
    Offscreen offscreens[] = {offscreen_create(40, 11), offscreen_create(40, 11)};
    offscreens[0].grid.look.glyphs = offscreens[1].grid.look.glyphs = GLYPHS_ASCII;
    Snake snake = snake_on(0, 8, 6);
    for (int row = 3; row < 10; row++) {
        snake.foods[0] = (Food){.tile = tile_at(13, row), .radius = 2.8};
        offscreen_draw(&offscreens[row % 2], &SNAKE_GAME.modes[SNAKE_MAZE], &snake);
        ck_assert(!offscreen_matches(&offscreens[0], (Area){0, 0, 40, 11}, &offscreens[1], 0));
    }
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
}
END_TEST

/* Marks to write over the first board's map, from a column and row that count the edge. */
static const struct {
    int column;
    int row;
    const char *marks;
    const char *cause;
} FLAWS[] = {
    {2, 1, "X", "column 2 is a dead end"},
    {2, 1, "g", "column 2 is a dead end"},
    {0, 2, ".", "not both X or both ."},
    {12, 2, "?", "column 13 has an unknown mark"},
    {12, 2, "A", "not one of a pair"},
    {12, 1, "A..A", "portal without lawn on every side"},
    {12, 2, "w", "wasp with no track"},
    {9, 2, "w-w-w-w-w-w-w-", "one wasp too many"},
    {12, 2, "S", "just one S"},
    {12, 12, "X", "too little lawn ahead"},
    {1, 7, "XXXXXXXXXXXXXXXXXXXXXXXXX", "out of reach"},
    {12, 2, " ", "15 rows of 27 marks"},
};

START_TEST(a_flawed_board_is_refused_with_its_cause)
{
    char text[1024];
    memcpy(text, MAZE_TEXTS[0], strlen(MAZE_TEXTS[0]) + 1);
    const int offset = 4 + 28 * FLAWS[_i].row + FLAWS[_i].column;
    memcpy(strstr(text, "map\n") + offset, FLAWS[_i].marks, strlen(FLAWS[_i].marks));
    MazeBoard board;
    Error error;
    ck_assert(!maze_board_parse(text, &board, &error));
    ck_assert_msg(strstr(error.cause, FLAWS[_i].cause) != NULL, "%s", error.cause);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_gap_leads_to_the_opposite_edge);
    tcase_add_test(tests, a_portal_leads_out_beyond_its_twin);
    tcase_add_test(tests, a_gate_stops_the_head_but_spares_the_body);
    tcase_add_loop_test(tests, a_wasp_stings_in_its_own_lane_only, 0, 2);
    tcase_add_test(tests, quick_meals_multiply_up_to_five_and_a_slow_one_starts_again);
    tcase_add_test(tests, a_plum_follows_three_fruit_and_rots_from_nine_to_nothing);
    tcase_add_test(tests, a_crash_costs_a_life_but_not_the_fruit_eaten);
    tcase_add_test(tests, a_turn_meant_for_the_last_board_is_dropped);
    tcase_add_loop_test(tests, a_new_arrival_is_safe_for_a_second_and_fruit_lies_on_bare_lawn, 0,
                        MAZE_BOARDS);
    tcase_add_loop_test(tests, the_bot_clears_every_board_in_one_round, 0, 2);
    tcase_add_test(tests, each_thing_comes_in_alone_with_a_hint);
    tcase_add_test(tests, the_smallest_screen_tells_each_lane_from_the_next_in_letters);
    tcase_add_loop_test(tests, a_flawed_board_is_refused_with_its_cause, 0, COUNT_OF(FLAWS));
}
