
#include "games/flap/flap.h"
#include "support/offscreen.h"
#include "support/suite.h"

/* At this size a cell is 2 units across and 4 down. */
static const Area PLANE = {0, 0, 80, 22};

typedef void Layer(Canvas *canvas, double ground, double distance);

/* Whether flying on from `distance` by `further` moves `rows` of a layer left by `columns`. */
static bool scrolls(Layer *layer, Area rows, double distance, double further, int columns)
{
    Offscreen before = offscreen_create(PLANE.width, PLANE.height);
    Offscreen after = offscreen_create(PLANE.width, PLANE.height);
    layer(offscreen_begin(&before), 80, distance);
    layer(offscreen_begin(&after), 80, distance + further);
    offscreen_finish(&before);
    offscreen_finish(&after);
    rows.width -= columns;
    const bool has_moved = offscreen_matches(&after, rows, &before, columns) &&
                           !offscreen_matches(&after, rows, &before, 0);
    offscreen_destroy(&before);
    offscreen_destroy(&after);
    return has_moved;
}

/* Each step is a pure shift, all the way through more than one wrap. */
START_TEST(the_ground_scrolls_left_with_the_pipes_and_has_no_seam)
{
    for (int step = 0; step < 200; step++) {
        ck_assert(scrolls(flap_draw_ground, (Area){0, 20, 80, 2}, 2 * step + 0.125, 2, 1));
    }
}
END_TEST

START_TEST(the_skyline_scrolls_a_tenth_as_fast_and_has_no_seam)
{
    for (int step = 0; step < 200; step++) {
        ck_assert(scrolls(flap_draw_backdrop, (Area){0, 12, 80, 8}, 20 * step, 20, 1));
    }
}
END_TEST

/* The mean row of the marked cells in one column. */
static double mean_row(const Offscreen *offscreen, int column)
{
    int sum = 0;
    for (int row = 0; row < offscreen->grid.rows; row++) {
        sum += row * offscreen_marked_cells(offscreen, (Area){column, row, 1, 1});
    }
    return (double)sum /
           offscreen_marked_cells(offscreen, (Area){column, 0, 1, offscreen->grid.rows});
}

/* How many rows lower the bird is at its beak than at its tail. */
static double droop(Offscreen *offscreen, double fall)
{
    const FlapPose pose = {
        .centre = {80, 44}, .size = 1, .tilt = flap_tilt(fall), .wingbeat = 0.25};
    flap_draw_bird(offscreen_begin(offscreen), pose);
    offscreen_finish(offscreen);
    const int middle = offscreen->grid.columns / 2;
    const int reach = offscreen->grid.columns / 40 + 1;
    return mean_row(offscreen, middle + reach - 1) - mean_row(offscreen, middle - reach);
}

START_TEST(the_bird_tilts_with_its_speed)
{
    Offscreen offscreen = _i < 3 ? offscreen_create(80, 22) : offscreen_create(200, 55);
    offscreen.grid.look = offscreen_look(_i % 3);
    ck_assert_double_lt(droop(&offscreen, -74), 0);
    ck_assert_double_gt(droop(&offscreen, 120), 0);
    offscreen_destroy(&offscreen);
}
END_TEST

static Flap ready_round(uint64_t seed)
{
    Flap flap;
    flap_create(&flap, &(Setup){.rules = FLAP_RULES, .seed = seed}, NULL);
    return flap;
}

START_TEST(a_pipe_is_drawn_where_it_can_be_hit)
{
    Offscreen offscreen = offscreen_create(PLANE.width, PLANE.height);
    offscreen.grid.look = offscreen_look(_i);
    offscreen.grid.look.cutback = CUTBACK_SCENERY;
    Flap flap = ready_round(1);
    flap.pipes[0] = (FlapPipe){.x = 100, .middle = 40, .gap = 32};
    offscreen_draw(&offscreen, FLAP_GAME.modes, &flap);
    ck_assert_int_eq(offscreen_marked_cells(&offscreen, (Area){40, 6, 40, 8}), 0);
    for (int row = 5; row <= 14; row += 9) {
        ck_assert_int_eq(offscreen_marked_cells(&offscreen, (Area){50, row, 7, 1}), 7);
        ck_assert_int_eq(offscreen_marked_cells(&offscreen, (Area){40, row, 40, 1}), 7);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(reduced_motion_holds_the_scenery_still)
{
    Offscreen offscreens[] = {offscreen_create(PLANE.width, PLANE.height),
                              offscreen_create(PLANE.width, PLANE.height)};
    Flap flap = ready_round(1);
    for (int i = 0; i < 2; i++) {
        offscreens[i].grid.look.reduces_motion = _i == 1;
        flap.distance = 100 * i;
        offscreen_draw(&offscreens[i], FLAP_GAME.modes, &flap);
    }
    ck_assert_int_eq(offscreen_matches(&offscreens[0], PLANE, &offscreens[1], 0), _i == 1);
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
}
END_TEST

START_TEST(a_loss_is_explained)
{
    Flap flap = ready_round(1);
    flap.phase = PHASE_LOST;
    flap.is_stunned = _i == 1;
    const Caption caption = offscreen_caption(FLAP_GAME.modes, &(Scene){.state = &flap});
    ck_assert_str_eq(caption.advice, _i == 1 ? "You hit a pipe." : "You hit the ground.");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_ground_scrolls_left_with_the_pipes_and_has_no_seam);
    tcase_add_test(tests, the_skyline_scrolls_a_tenth_as_fast_and_has_no_seam);
    tcase_add_loop_test(tests, the_bird_tilts_with_its_speed, 0, 6);
    tcase_add_loop_test(tests, a_pipe_is_drawn_where_it_can_be_hit, 0, 9);
    tcase_add_loop_test(tests, reduced_motion_holds_the_scenery_still, 0, 2);
    tcase_add_loop_test(tests, a_loss_is_explained, 0, 2);
}
