#include "games/kit/pins.h"

#include "support/suite.h"

static double room_beside(const void *wall, Segment segment)
{
    return segment_distance_to_box(segment, *(const Box *)wall) - 1;
}

static void trace(Path *path, Vector start, const Pins *pins, Box wall)
{
    path_clear(path);
    ck_assert(path_add(path, start));
    ck_assert(pins_trace(pins, &(Obstacles){room_beside, &wall}, path));
}

/* How near the path comes to a box. */
static double nearest_pass(const Path *path, Box box)
{
    double least = HUGE_VAL;
    for (int i = 0; i <= 2000; i++) {
        const Vector at = path_point_at(path, path_length(path) * i / 2000);
        least = fmin(least, vector_distance(at, box_nearest(box, at)));
    }
    return least;
}

static const Pins ARCH = {3, {{40, 20}, {100, 20}, {120, 60}}};
static const Vector FOOT = {20, 60};
static const Box FAR_AWAY = {500, 500, 1, 1};

START_TEST(the_curve_passes_through_its_pins)
{
    Path path;
    trace(&path, FOOT, &ARCH, FAR_AWAY);
    for (int i = 0; i < ARCH.count; i++) {
        ck_assert_double_lt(nearest_pass(&path, (Box){ARCH.points[i].x, ARCH.points[i].y, 0, 0}),
                            0.2);
    }
}
END_TEST

START_TEST(the_curve_tightens_rather_than_bulge_into_a_wall)
{
    const Box ceiling = {60, 0, 20, 17};
    Path path;
    trace(&path, FOOT, &ARCH, FAR_AWAY);
    ck_assert_double_lt(nearest_pass(&path, ceiling), 1);
    trace(&path, FOOT, &ARCH, ceiling);
    ck_assert_double_ge(nearest_pass(&path, ceiling), 1);
}
END_TEST

START_TEST(pins_that_repeat_or_double_back_make_straight_lines)
{
    const Pins pins = {4, {{20, 60}, {60, 60}, {60, 60}, {20, 60}}};
    Path path;
    trace(&path, FOOT, &pins, FAR_AWAY);
    ck_assert_double_eq_tol(path_length(&path), 80, 1);
}
END_TEST

START_TEST(a_tap_on_a_cell_that_is_partly_wall_means_the_rest_of_it)
{
    const Vector cell = {4, 8};
    const Vector centre = {50, 20};
    Box wall = {0, 0, 100, 20.5};
    const Vector pin = pins_find_room(centre, cell, &(Obstacles){room_beside, &wall});
    ck_assert_double_gt(room_beside(&wall, (Segment){pin, pin}), 1);
    ck_assert(pins_share_cell(centre, cell, pin));

    wall = FAR_AWAY;
    const Vector free_pin = pins_find_room(centre, cell, &(Obstacles){room_beside, &wall});
    ck_assert_double_eq(vector_distance(free_pin, centre), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_tap_on_a_cell_that_is_partly_wall_means_the_rest_of_it);
    tcase_add_test(tests, the_curve_passes_through_its_pins);
    tcase_add_test(tests, the_curve_tightens_rather_than_bulge_into_a_wall);
    tcase_add_test(tests, pins_that_repeat_or_double_back_make_straight_lines);
}
