#include "core/smooth.h"

#include "core/angle.h"
#include "core/steer.h"
#include "support/arrow_player.h"
#include "support/random_stroke.h"
#include "support/suite.h"

enum {
    WALLS = 6
};
#define START ((Vector){81, 46})

static double room_among(const void *context, Segment segment)
{
    const Box *walls = context;
    double least = HUGE_VAL;
    for (int i = 0; i < WALLS; i++) {
        least = fmin(least, segment_distance_to_box(segment, walls[i]));
    }
    return least - ARROW_RADIUS;
}

/* Walls of any thinness, crowded round the start but clear of it. */
static void scatter(Box *walls, Random *random)
{
    for (int i = 0; i < WALLS; i++) {
        do {
            walls[i].x = random_between(random, 50, 100);
            walls[i].y = random_between(random, 20, 60);
            walls[i].width = random_between(random, 0.01, 16);
            walls[i].height = random_between(random, 0.01, 16);
        } while (box_contains(box_grown(walls[i], 2), START));
    }
}

static bool path_hits(const Path *path, const Box *walls)
{
    enum {
        LOOKS = 8 /* at each piece */
    };
    for (int piece = 0; piece < path->count; piece++) {
        for (int look = 0; look <= LOOKS; look++) {
            const Vector at = path_piece_point(path, piece, (double)look / LOOKS);
            if (room_among(walls, (Segment){at, at}) < 0) {
                return true;
            }
        }
    }
    return false;
}

static void smooth_into(Path *path, const Stroke *stroke, const Obstacles *obstacles)
{
    path_clear(path);
    ck_assert(smooth_stroke(stroke, obstacles, path));
}

/* Reports every cell on the way. */
static void sweep(Stroke *stroke, Vector from, Vector to)
{
    for (int i = 0; i <= 1000; i++) {
        ck_assert(stroke_add(stroke, arrow_player_cell_centre(vector_mix(from, to, i / 1000.0)),
                             ARROW_PLAYER_CELL));
    }
}

START_TEST(a_stroke_that_clears_the_walls_gives_a_path_that_does)
{
    Random random = random_seeded(1);
    Box walls[WALLS];
    const Obstacles obstacles = {room_among, walls};
    Stroke stroke;
    Path path;
    int rescued = 0;
    for (int i = 0; i < 2000; i++) {
        scatter(walls, &random);
        random_stroke(&stroke, START, &obstacles, &random);
        smooth_into(&path, &stroke, &obstacles);
        ck_assert_msg(!path_hits(&path, walls), "stroke %d", i);
        smooth_into(&path, &stroke, NULL);
        rescued += path_hits(&path, walls);
    }
    /* Otherwise these strokes would prove nothing. */
    ck_assert_int_gt(rescued, 100);
}
END_TEST

START_TEST(a_path_joins_the_ends_of_its_stroke_and_is_finite)
{
    Random random = random_seeded(2);
    Stroke stroke;
    Path path;
    for (int i = 0; i < 2000; i++) {
        random_stroke(&stroke, START, NULL, &random);
        smooth_into(&path, &stroke, NULL);
        const Vector end = path_point_at(&path, path_length(&path));
        ck_assert(isfinite(path_length(&path)));
        ck_assert_double_lt(vector_distance(path_point_at(&path, 0), START), 1e-6);
        ck_assert_double_lt(vector_distance(end, stroke.points[stroke.count - 1]), 1e-6);
    }
}
END_TEST

START_TEST(a_stroke_that_doubles_back_has_a_direction_everywhere)
{
    Stroke stroke = {0};
    for (int i = 0; i < 5; i++) {
        ck_assert(
            stroke_add(&stroke, (Vector){START.x + 2 * _i * (i % 2), START.y}, ARROW_PLAYER_CELL));
    }
    Path path;
    smooth_into(&path, &stroke, NULL);
    for (int i = 0; i <= 200; i++) {
        const PathPlace place = path_place_at(&path, path_length(&path) * i / 200);
        ck_assert(isfinite(place.at.x) && isfinite(place.at.y));
        ck_assert_double_eq_tol(vector_length(place.tangent), _i > 0 ? 1 : 0, 1e-9);
    }
}
END_TEST

START_TEST(a_staircase_becomes_a_straight_line)
{
    const double angle = (5 + 10 * _i) * ANGLE_DEGREE;
    const Segment line = {{5, 6}, vector_advance((Vector){5, 6}, angle_direction(angle), 76)};
    Stroke stroke = {0};
    Path path;
    sweep(&stroke, line.from, line.to);
    smooth_into(&path, &stroke, NULL);
    ck_assert_double_lt(path_length(&path), 1.03 * 76);
    Octant shown = steer_nearest_octant(angle_of(path_place_at(&path, 0).tangent));
    int flips = 0;
    for (int along = 0; along < 76; along++) {
        const PathPlace place = path_place_at(&path, along);
        const Octant next = steer_octant(shown, angle_of(place.tangent));
        flips += next != shown;
        shown = next;
        ck_assert_double_lt(segment_distance_to_point(line, place.at), ARROW_PLAYER_CELL.y / 2);
    }
    ck_assert_int_le(flips, 1);
}
END_TEST

START_TEST(a_corner_stays_a_corner)
{
    const Vector corner = {81, 10};
    Stroke stroke = {0};
    Path path;
    sweep(&stroke, (Vector){21, 10}, corner);
    sweep(&stroke, corner, (Vector){81, 70});
    smooth_into(&path, &stroke, NULL);
    ck_assert_double_lt(vector_distance(path_point_at(&path, path_length(&path) / 2), corner), 2.5);
}
END_TEST

START_TEST(a_full_stroke_refuses_more_and_is_smoothed_whole)
{
    Stroke stroke = {0};
    for (int i = 0; stroke.count < STROKE_POINTS_MAX; i++) {
        const Vector at = vector_advance(START, angle_direction(i * 0.02), 40);
        ck_assert(stroke_add(&stroke, arrow_player_cell_centre(at), ARROW_PLAYER_CELL));
    }
    ck_assert(!stroke_add(&stroke, START, ARROW_PLAYER_CELL));
    Path path;
    smooth_into(&path, &stroke, NULL);
    for (int i = 0; i < path.count; i++) {
        ck_assert_double_eq_tol(vector_distance(path.points[i], START), 40, 2.5);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stroke_that_clears_the_walls_gives_a_path_that_does);
    tcase_add_test(tests, a_path_joins_the_ends_of_its_stroke_and_is_finite);
    tcase_add_loop_test(tests, a_stroke_that_doubles_back_has_a_direction_everywhere, 0, 12);
    tcase_add_loop_test(tests, a_staircase_becomes_a_straight_line, 0, 9);
    tcase_add_test(tests, a_corner_stays_a_corner);
    tcase_add_test(tests, a_full_stroke_refuses_more_and_is_smoothed_whole);
}
