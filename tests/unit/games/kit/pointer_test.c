#include "games/kit/pointer.h"

#include "support/suite.h"

/* The least that a game can do with the kit: one line, from wherever its owner is by then. */
typedef struct {
    Vector owner;
    Pointer pointer;
    SketchPen pen;
    Sketch sketch;
} OneLine;

static void begin(OneLine *line)
{
    *line = (OneLine){.owner = {21, 42}, .pen = {PLANE_BOX, NO_PIN}};
    sketch_begin(&line->sketch, line->owner);
}

static PointerRequest give(OneLine *line, EventKind kind, double x, double y)
{
    const Input input = {.kind = kind, .button = BUTTON_LEFT, .at = {x, y}, .cell = {2, 4}};
    const PointerRequest request =
        pointer_interpret(&line->pointer, &line->pen, &line->sketch, &input);
    if (request == POINTER_STROKE_BEGIN) {
        sketch_begin(&line->sketch, line->owner);
        pointer_begin_stroke(&line->pointer, sketch_anchor(&line->sketch), line->owner, &input);
    } else if (request == POINTER_STROKE_END) {
        Path path;
        ck_assert(pointer_trace(&line->pointer, &line->sketch, NULL, &path));
        sketch_settle(&line->sketch, &path, path.count);
        pointer_let_go(&line->pointer, &line->pen);
    } else if (request == POINTER_CLICK) {
        pen_place(&line->pen, &line->sketch, line->pointer.pressed_at);
        pen_pin(&line->pen, &line->sketch);
    }
    return request;
}

static PointerRequest click(OneLine *line, double x, double y)
{
    give(line, EVENT_PRESS, x, y);
    return give(line, EVENT_RELEASE, x, y);
}

static void assert_runs(const OneLine *line, Vector from, Vector to)
{
    Path path;
    ck_assert(pointer_trace(&line->pointer, &line->sketch, NULL, &path));
    ck_assert_double_lt(vector_distance(path.points[0], from), 1e-6);
    ck_assert_double_lt(vector_distance(path.points[path.count - 1], to), 1e-6);
    ck_assert_double_eq_tol(path_length(&path), vector_distance(from, to), 0.5);
}

START_TEST(a_stroke_from_a_moving_thing_is_a_path_while_it_is_drawn)
{
    OneLine line;
    begin(&line);
    give(&line, EVENT_PRESS, 21, 42);
    line.owner.x += 3;
    ck_assert_int_eq(give(&line, EVENT_DRAG, 29, 42), POINTER_STROKE_BEGIN);
    for (int x = 31; x <= 61; x += 2) {
        ck_assert_int_eq(give(&line, EVENT_DRAG, x, 42), POINTER_DONE);
        assert_runs(&line, (Vector){24, 42}, (Vector){x, 42});
    }
    ck_assert_int_eq(give(&line, EVENT_RELEASE, 63, 42), POINTER_STROKE_END);
    ck_assert_int_eq(line.pointer.gesture, GESTURE_NONE);
    assert_runs(&line, (Vector){24, 42}, (Vector){63, 42});
}
END_TEST

START_TEST(a_slip_of_one_cell_is_still_a_click)
{
    OneLine line;
    begin(&line);
    give(&line, EVENT_PRESS, 61, 42);
    give(&line, EVENT_DRAG, 63, 46);
    ck_assert_int_eq(give(&line, EVENT_RELEASE, 63, 46), POINTER_CLICK);
    ck_assert(!line.pointer.missed_drag);
    assert_runs(&line, line.owner, (Vector){61, 42});
}
END_TEST

START_TEST(an_unreported_drag_is_a_click_where_it_ends)
{
    OneLine line;
    begin(&line);
    give(&line, EVENT_PRESS, 21, 42);
    ck_assert_int_eq(give(&line, EVENT_RELEASE, 81, 22), POINTER_CLICK);
    ck_assert(line.pointer.missed_drag);
    assert_runs(&line, line.owner, (Vector){81, 22});
}
END_TEST

START_TEST(a_spent_press_makes_no_click)
{
    OneLine line;
    begin(&line);
    give(&line, EVENT_PRESS, 61, 42);
    line.pointer.gesture = GESTURE_SPENT;
    ck_assert_int_eq(give(&line, EVENT_RELEASE, 61, 42), POINTER_DONE);
}
END_TEST

START_TEST(a_pin_is_moved_by_a_drag_or_by_two_clicks)
{
    OneLine line;
    begin(&line);
    click(&line, 41, 42);
    click(&line, 81, 42);
    give(&line, EVENT_PRESS, 41, 42);
    give(&line, EVENT_DRAG, 41, 22);
    give(&line, EVENT_RELEASE, 41, 22);
    ck_assert_double_eq(line.sketch.pins.points[0].y, 22);
    ck_assert_int_eq(click(&line, 41, 22), POINTER_DONE);
    ck_assert_int_eq(click(&line, 41, 62), POINTER_DONE);
    ck_assert_double_eq(line.sketch.pins.points[0].y, 62);
    ck_assert_int_eq(line.sketch.pins.count, 2);
    ck_assert_int_eq(line.pen.picked, NO_PIN);
}
END_TEST

START_TEST(a_line_is_taken_up_only_where_it_passes)
{
    OneLine line;
    begin(&line);
    click(&line, 81, 42);
    Path path;
    ck_assert(sketch_trace(&line.sketch, NULL, &path));
    ck_assert(!sketch_take_up(&line.sketch, &path, (Vector){51, 50}));
    ck_assert(sketch_take_up(&line.sketch, &path, (Vector){51, 44}));
    ck_assert_double_eq_tol(line.sketch.pen.x, 51, 2);
    ck_assert_int_eq(line.sketch.pins.count, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stroke_from_a_moving_thing_is_a_path_while_it_is_drawn);
    tcase_add_test(tests, a_slip_of_one_cell_is_still_a_click);
    tcase_add_test(tests, an_unreported_drag_is_a_click_where_it_ends);
    tcase_add_test(tests, a_spent_press_makes_no_click);
    tcase_add_test(tests, a_pin_is_moved_by_a_drag_or_by_two_clicks);
    tcase_add_test(tests, a_line_is_taken_up_only_where_it_passes);
}
