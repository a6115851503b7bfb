#include "core/collide.h"

#include "core/random.h"
#include "support/suite.h"

static Vector any_point(Random *random)
{
    const double x = random_between(random, 0, 40);
    return (Vector){x, random_between(random, 0, 40)};
}

START_TEST(distances_agree_with_walking_the_segment)
{
    enum {
        STEPS = 600
    };
    Random random = random_seeded(7);
    for (int i = 0; i < 2000; i++) {
        Vector points[5];
        for (int k = 0; k < 5; k++) {
            points[k] = any_point(&random);
        }
        const Segment moving = {points[0], points[1]};
        const Segment bar = {points[2], points[3]};
        const Box box = {points[4].x, points[4].y, i % 2 == 0 ? 1e-6 : 9, 12};
        double to_bar = INFINITY;
        double to_box = INFINITY;
        for (int step = 0; step <= STEPS; step++) {
            const Vector at = vector_mix(moving.from, moving.to, (double)step / STEPS);
            to_bar = fmin(to_bar, segment_distance_to_point(bar, at));
            to_box = fmin(to_box, vector_distance(at, box_nearest(box, at)));
        }
        ck_assert_double_eq_tol(segment_distance_to_segment(moving, bar), to_bar, 0.05);
        ck_assert_double_eq_tol(segment_distance_to_box(moving, box), to_box, 0.05);
    }
}
END_TEST

START_TEST(a_segment_of_no_length_is_a_point)
{
    const Segment point = {{3, 4}, {3, 4}};
    ck_assert_double_eq(segment_distance_to_point(point, (Vector){0, 0}), 5);
    ck_assert_double_eq(segment_distance_to_segment(point, point), 0);
}
END_TEST

START_TEST(boxes_that_cross_with_no_corner_inside_overlap)
{
    ck_assert(box_overlaps((Box){4, 0, 2, 10}, (Box){0, 4, 10, 2}));
    ck_assert(!box_overlaps((Box){0, 0, 2, 2}, (Box){2, 0, 2, 2}));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, distances_agree_with_walking_the_segment);
    tcase_add_test(tests, a_segment_of_no_length_is_a_point);
    tcase_add_test(tests, boxes_that_cross_with_no_corner_inside_overlap);
}
