
#include "games/snake/figure.h"
#include "games/snake/maze/maze.h"
#include "games/snake/snake.h"
#include "support/offscreen.h"
#include "support/suite.h"

enum {
    GLYPH_SETS = 3,
    FIRST_MONO_LOOK = 6,
};

/* Three glyph sets at 80x24, and then at 200x60. */
static Offscreen mono_offscreen(int number)
{
    Offscreen offscreen =
        number < GLYPH_SETS ? offscreen_create(80, 22) : offscreen_create(200, 55);
    offscreen.grid.look = offscreen_look(FIRST_MONO_LOOK + number % GLYPH_SETS);
    return offscreen;
}

static bool look_alike(const Offscreen *a, const Offscreen *b)
{
    return offscreen_matches(a, (Area){0, 0, a->grid.columns, a->grid.rows}, b, 0);
}

/* Four ways, each with the mouth shut and open. */
static void draw_face(Offscreen *offscreen, int number)
{
    const SnakeHead head = {.at = {80, 44},
                            .forward = way_vector((Way)(number / 2)),
                            .radius = 3.5,
                            .gape = number % 2};
    snake_draw_head(offscreen_begin(offscreen), head);
    offscreen_finish(offscreen);
}

START_TEST(the_head_shows_its_way_and_its_mouth_without_colour)
{
    Offscreen offscreens[] = {mono_offscreen(_i), mono_offscreen(_i)};
    for (int a = 0; a < 2 * WAY_COUNT; a++) {
        draw_face(&offscreens[0], a);
        for (int b = 0; b < a; b++) {
            draw_face(&offscreens[1], b);
            ck_assert_msg(!look_alike(&offscreens[0], &offscreens[1]), "faces %d and %d", a, b);
        }
    }
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
}
END_TEST

/* It lies eastward along the row of cells numbered 18. */
static Snake long_snake(void)
{
    Snake snake = {0};
    snake_create(&snake, &(Setup){.rules = SNAKE_RULES, .seed = 1}, NULL);
    snake.phase = PHASE_PLAYING;
    snake.length = 20;
    for (int i = 0; i <= snake.length; i++) {
        snake.body[i] = tile_at(snake.length - i, 11);
    }
    return snake;
}

/* At first it goes a dot in two ticks. */
START_TEST(it_moves_dot_by_dot_and_only_its_ends_change)
{
    const Area middle = {24, 18, 30, 1};
    const Area front = {56, 17, 24, 3};
    Offscreen offscreens[] = {offscreen_create(80, 22), offscreen_create(80, 22)};
    Snake snake = long_snake();
    for (int dot = 0; dot < 12; dot++) {
        offscreen_draw(&offscreens[0], &SNAKE_GAME.modes[SNAKE_CLASSIC], &snake);
        Effects effects = {0};
        snake_step(&snake, NULL, 0, &effects);
        snake_step(&snake, NULL, 0, &effects);
        offscreen_draw(&offscreens[1], &SNAKE_GAME.modes[SNAKE_CLASSIC], &snake);
        ck_assert(offscreen_matches(&offscreens[0], middle, &offscreens[1], 0));
        ck_assert(!offscreen_matches(&offscreens[0], front, &offscreens[1], 0));
    }
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
}
END_TEST

START_TEST(the_tail_narrows_to_its_tip_without_colour)
{
    Offscreen offscreen = mono_offscreen(_i);
    const Area all = {0, 0, offscreen.grid.columns, offscreen.grid.rows};
    int cells[2];
    for (int i = 0; i < 2; i++) {
        snake_draw_slice(offscreen_begin(&offscreen), (Vector){80, 44}, 2, 20.0 * i, &ROLE_SNAKE);
        offscreen_finish(&offscreen);
        cells[i] = offscreen_marked_cells(&offscreen, all);
    }
    ck_assert_int_lt(cells[0], cells[1]);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_plum_shows_each_worth_without_colour)
{
    Offscreen offscreens[] = {mono_offscreen(_i), mono_offscreen(_i)};
    for (int worth = 1; worth <= 9; worth++) {
        fruit_draw_plum(offscreen_begin(&offscreens[worth % 2]), (Vector){80, 44}, 2.8, worth);
        offscreen_finish(&offscreens[worth % 2]);
        ck_assert(!look_alike(&offscreens[0], &offscreens[1]));
    }
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
}
END_TEST

/* The cell in the corner is wall on every board. */
START_TEST(the_maze_has_new_walls_every_four_boards)
{
    Offscreen offscreen = offscreen_create(80, 22);
    offscreen.grid.look = offscreen_look(_i * GLYPH_SETS);
    Snake snake = {0};
    maze_create(&snake, &(Setup){.rules = SNAKE_RULES, .mode = SNAKE_MAZE, .seed = 1}, NULL);
    Cell before = {0};
    for (int board = 0; board < MAZE_BOARDS; board++) {
        maze_arrive(&snake, board);
        offscreen_draw(&offscreen, &SNAKE_GAME.modes[SNAKE_MAZE], &snake);
        const Cell corner = *grid_cell(&offscreen.grid, 0, 21);
        ck_assert_int_eq(corner.ink != before.ink || corner.paper != before.paper, board % 4 == 0);
        before = corner;
    }
    offscreen_destroy(&offscreen);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_maze_has_new_walls_every_four_boards, 0, 2);
    tcase_add_loop_test(tests, the_head_shows_its_way_and_its_mouth_without_colour, 0,
                        2 * GLYPH_SETS);
    tcase_add_loop_test(tests, the_tail_narrows_to_its_tip_without_colour, 0, 2 * GLYPH_SETS);
    tcase_add_loop_test(tests, a_plum_shows_each_worth_without_colour, 0, 2 * GLYPH_SETS);
    tcase_add_test(tests, it_moves_dot_by_dot_and_only_its_ends_change);
}
