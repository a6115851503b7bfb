#include "core/path.h"

#include "base/memory.h"
#include "support/random_stroke.h"
#include "support/suite.h"

#define TICK_LENGTH (40.0 / TICKS_PER_SECOND)

static void fill(Path *path, const Vector *points, size_t count)
{
    path_clear(path);
    for (size_t i = 0; i < count; i++) {
        ck_assert(path_add(path, points[i]));
    }
}

/* The length of a stretch as a sum of chords, which owes nothing to the path's own measure. */
static double walked(const Path *path, double from, int chords)
{
    double length = 0;
    Vector last = path_point_at(path, from);
    for (int i = 1; i <= chords; i++) {
        const Vector next = path_point_at(path, from + TICK_LENGTH * i / chords);
        length += vector_distance(last, next);
        last = next;
    }
    return length;
}

/* The largest share by which a tick's advance differs from what it should be. */
static double unevenness(const Path *path)
{
    double worst = 0;
    for (int tick = 1; tick * TICK_LENGTH <= path_length(path); tick++) {
        /* One chord will do, but for a stretch that bends sharply. */
        double advance = walked(path, (tick - 1) * TICK_LENGTH, 1);
        if (advance < 0.995 * TICK_LENGTH) {
            advance = walked(path, (tick - 1) * TICK_LENGTH, 250);
        }
        worst = fmax(worst, fabs(advance / TICK_LENGTH - 1));
    }
    return worst;
}

START_TEST(every_tick_advances_equally_along_a_stroke)
{
    Random random = random_seeded(1);
    Stroke stroke;
    Path path;
    for (int i = 0; i < 2000; i++) {
        random_stroke(&stroke, (Vector){80, 44}, NULL, &random);
        path_clear(&path);
        ck_assert(smooth_stroke(&stroke, NULL, &path));
        ck_assert_double_lt(unevenness(&path), 0.01);
    }
}
END_TEST

START_TEST(every_tick_advances_equally_between_distant_points)
{
    Random random = random_seeded(2);
    Path path;
    for (int i = 0; i < 300; i++) {
        path_clear(&path);
        for (int point = 0; point < 5; point++) {
            const double x = random_between(&random, 0, PLANE_WIDTH);
            const double y = random_between(&random, 0, i % 2 == 0 ? PLANE_HEIGHT : 2);
            ck_assert(path_add(&path, (Vector){x, y}));
        }
        ck_assert_double_lt(unevenness(&path), 0.01);
    }
}
END_TEST

START_TEST(a_point_given_twice_is_a_sharp_corner)
{
    const Vector points[] = {{0, 0}, {30, 0}, {30, 0}, {30, 40}};
    Path path;
    fill(&path, points, COUNT_OF(points));
    ck_assert_double_eq_tol(path_length(&path), 70, 1e-9);
    ck_assert_double_lt(vector_distance(path_point_at(&path, 30), points[1]), 1e-6);
}
END_TEST

START_TEST(a_bend_has_the_length_of_its_parabola)
{
    const Vector points[] = {{-3, 3}, {1, -1}, {5, 3}};
    Path path;
    fill(&path, points, COUNT_OF(points));
    ck_assert_double_eq_tol(path_length(&path), 6 * sqrt(2) + 2 * asinh(1), 1e-5);
}
END_TEST

START_TEST(distances_beyond_the_ends_are_held_and_keep_their_direction)
{
    const Vector points[] = {{5, 5}, {5, 5}, {15, 5}, {15, 25}, {15, 25}};
    Path path;
    fill(&path, points, COUNT_OF(points));
    const PathPlace first = path_place_at(&path, -1);
    const PathPlace last = path_place_at(&path, 1000);
    ck_assert_double_lt(vector_distance(first.at, points[0]), 1e-9);
    ck_assert_double_eq_tol(first.tangent.x, 1, 1e-9);
    ck_assert_double_lt(vector_distance(last.at, points[4]), 1e-9);
    ck_assert_double_eq_tol(last.tangent.y, 1, 1e-9);
}
END_TEST

START_TEST(a_path_of_no_length_stays_where_it_is)
{
    const Vector points[] = {{7, 9}, {7, 9}, {7, 9}};
    Path path;
    fill(&path, points, (size_t)_i);
    const PathPlace place = path_place_at(&path, 1);
    ck_assert_double_eq(path_length(&path), 0);
    ck_assert_double_eq(place.at.x, _i > 0 ? 7 : 0);
    ck_assert_double_eq(vector_length(place.tangent), 0);
}
END_TEST

START_TEST(truncating_undoes_adding)
{
    const Vector points[] = {{0, 0}, {10, 0}, {10, 10}, {40, 3}};
    Path cut;
    Path whole;
    fill(&cut, points, 4);
    fill(&whole, points, 3);
    path_truncate(&cut, 3);
    ck_assert_double_eq(path_length(&cut), path_length(&whole));
}
END_TEST

START_TEST(a_full_path_refuses_more)
{
    Path path = {0};
    for (int i = 0; i < PATH_POINTS_MAX; i++) {
        ck_assert(path_add(&path, (Vector){i, 0}));
    }
    ck_assert(!path_add(&path, (Vector){0, 0}));
    ck_assert_double_eq_tol(path_length(&path), PATH_POINTS_MAX - 1, 1e-6);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_tick_advances_equally_along_a_stroke);
    tcase_add_test(tests, every_tick_advances_equally_between_distant_points);
    tcase_add_test(tests, a_point_given_twice_is_a_sharp_corner);
    tcase_add_test(tests, a_bend_has_the_length_of_its_parabola);
    tcase_add_test(tests, distances_beyond_the_ends_are_held_and_keep_their_direction);
    tcase_add_loop_test(tests, a_path_of_no_length_stays_where_it_is, 0, 4);
    tcase_add_test(tests, truncating_undoes_adding);
    tcase_add_test(tests, a_full_path_refuses_more);
}
