#include "games/kit/pen.h"

#include "core/scalar.h"
#include "support/suite.h"

static const Vector START = {20, 40};

static void assert_at(Vector point, double x, double y)
{
    ck_assert_double_eq_tol(point.x, x, 1e-9);
    ck_assert_double_eq_tol(point.y, y, 1e-9);
}

static void press(const SketchPen *pen, Sketch *sketch, Action action, bool is_shifted)
{
    pen_move(pen, sketch, &(Input){.kind = EVENT_KEY, .action = action, .is_shifted = is_shifted});
}

/* A line due east from START, with pins at 40, 60 and 80. */
static SketchPen pin_three(Sketch *sketch)
{
    SketchPen pen = {PLANE_BOX, NO_PIN};
    sketch_begin(sketch, START);
    for (int i = 1; i <= 3; i++) {
        pen_place(&pen, sketch, (Vector){START.x + 20 * i, START.y});
        pen_pin(&pen, sketch);
    }
    return pen;
}

START_TEST(keys_move_the_end_of_the_line_within_the_bounds)
{
    const SketchPen pen = {box_grown(PLANE_BOX, -10), NO_PIN};
    Sketch sketch;
    sketch_begin(&sketch, START);
    press(&pen, &sketch, ACTION_TAP, false);
    ck_assert(sketch_is_blank(&sketch));
    press(&pen, &sketch, ACTION_DOWN, false);
    assert_at(sketch.pen, 20, 44);
    press(&pen, &sketch, ACTION_DOWN, true);
    assert_at(sketch.pen, 20, 60);
    press(&pen, &sketch, ACTION_LEFT, true);
    assert_at(sketch.pen, 10, 60);

    Path path;
    ck_assert(sketch_trace(&sketch, NULL, &path));
    assert_at(path.points[0], 20, 40);
    assert_at(path.points[path.count - 1], 10, 60);
}
END_TEST

START_TEST(picking_goes_round_and_a_picked_pin_takes_half_steps)
{
    Sketch sketch;
    SketchPen pen = pin_three(&sketch);
    pen_pick_next(&pen, &sketch, -1);
    press(&pen, &sketch, ACTION_UP, false);
    assert_at(sketch.pins.points[2], 80, 38);
    assert_at(sketch.pen, 80, 38);
    pen_pick_next(&pen, &sketch, 1);
    ck_assert_int_eq(pen.picked, NO_PIN);
    pen_pick_next(&pen, &sketch, 1);
    ck_assert_int_eq(pen.picked, 0);
    pen_pin(&pen, &sketch);
    ck_assert_int_eq(pen.picked, NO_PIN);
    ck_assert_int_eq(sketch.pins.count, 3);
}
END_TEST

START_TEST(undo_takes_the_picked_pin_and_then_the_last)
{
    Sketch sketch;
    SketchPen pen = pin_three(&sketch);
    pen.picked = 0;
    pen_undo(&pen, &sketch, HUGE_VAL);
    assert_at(sketch.pen, 80, 40);
    pen_undo(&pen, &sketch, HUGE_VAL);
    assert_at(sketch.pen, 60, 40);
    pen_undo(&pen, &sketch, HUGE_VAL);
    ck_assert(sketch_is_blank(&sketch));
}
END_TEST

START_TEST(undo_shortens_a_settled_line_from_its_end_or_from_a_limit)
{
    Sketch sketch;
    SketchPen pen = pin_three(&sketch);
    Path path;
    ck_assert(sketch_trace(&sketch, NULL, &path));
    sketch_settle(&sketch, &path, path.count);
    pen_undo(&pen, &sketch, HUGE_VAL);
    ck_assert_double_eq_tol(path_length(&sketch.head), 46, 3);
    pen_undo(&pen, &sketch, 30);
    ck_assert_double_eq_tol(path_length(&sketch.head), 16, 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_move_the_end_of_the_line_within_the_bounds);
    tcase_add_test(tests, picking_goes_round_and_a_picked_pin_takes_half_steps);
    tcase_add_test(tests, undo_takes_the_picked_pin_and_then_the_last);
    tcase_add_test(tests, undo_shortens_a_settled_line_from_its_end_or_from_a_limit);
}
