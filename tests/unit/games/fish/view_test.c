#include "games/fish/view.h"

#include "base/memory.h"
#include "core/angle.h"
#include "games/fish/controls.h"
#include "games/fish/figure.h"
#include "games/fish/fish.h"
#include "support/easel.h"
#include "support/fishing.h"
#include "support/suite.h"

enum {
    GLYPH_SETS = 3,
    FIRST_MONO_LOOK = 6,
};

static const Area PLANE = {0, 0, 80, 22};
static const Species *const SPECIES[] = {&SPECIES_PREY, &SPECIES_EQUAL, &SPECIES_SHARK,
                                         &SPECIES_PLAYER};

static Easel mono_easel(int columns, int rows, int glyph_set)
{
    Easel easel = easel_create(columns, rows);
    easel.grid.look = easel_look(FIRST_MONO_LOOK + glyph_set);
    easel.grid.look.thrift = THRIFT_SCENERY;
    return easel;
}

static void draw_alone(Easel *easel, double scale, const Fish *fish, const Species *species)
{
    Canvas *const canvas = easel_begin(easel);
    canvas_aim(canvas, (Camera){{-80 * scale, -44 * scale}, 1 / scale});
    fish_draw_figure(canvas, fish, species, false);
    easel_finish(easel);
}

/* The rules wrap and remove a fish as soon as it is hidden, so this is what stops it popping. */
START_TEST(nothing_shows_of_a_fish_that_the_pond_hides)
{
    static const Area sizes[] = {{0, 0, 60, 17}, {0, 0, 80, 22}, {0, 0, 133, 37}};
    const Area size = sizes[_i / GLYPH_SETS];
    Easel easel = mono_easel(size.width, size.height, _i % GLYPH_SETS);
    Random random = random_seeded(1);
    for (int i = 0; i < 1200; i++) {
        const Pond pond = fishing_empty_pond(random_between(&random, 20, 280));
        Fish fish = {.radius = random_between(&random, 8, 2.2 * pond.player.radius), .swum = i};
        fish.heading = random_between(&random, 0, ANGLE_FULL_TURN);
        fish_note_stroke(&fish, 0);
        const Vector far = vector_scale(angle_direction(i * ANGLE_QUARTER_TURN), 1e6);
        fish.at = box_nearest(pond_visible_box(&pond, fish.radius), far);
        draw_alone(&easel, pond.scale, &fish, SPECIES[pond_standing(&pond, &fish)]);
        if (easel_marked_cells(&easel, size) > 0) {
            ck_abort_msg("radius %g shows at scale %g", fish.radius, pond.scale);
        }
    }
    easel_destroy(&easel);
}
END_TEST

/* From the least size that an equal can have on the smallest screen. */
START_TEST(prey_equals_threats_and_the_player_differ_without_colour)
{
    Easel easels[] = {mono_easel(80, 22, _i), mono_easel(80, 22, _i)};
    for (int radius = 14; radius < 100; radius++) {
        for (size_t a = 0; a < COUNT_OF(SPECIES); a++) {
            draw_alone(&easels[0], 4, &(Fish){.radius = radius}, SPECIES[a]);
            for (size_t b = 0; b < a; b++) {
                draw_alone(&easels[1], 4, &(Fish){.radius = radius}, SPECIES[b]);
                ck_assert_msg(!easel_matches(&easels[0], PLANE, &easels[1], 0),
                              "species %zu and %zu at radius %d", a, b, radius);
            }
        }
    }
    easel_destroy(&easels[0]);
    easel_destroy(&easels[1]);
}
END_TEST

START_TEST(every_fish_shows_which_way_it_faces)
{
    Easel easels[] = {mono_easel(80, 22, _i), mono_easel(80, 22, _i)};
    for (int radius = 4; radius < 100; radius += 3) {
        for (size_t i = 0; i < COUNT_OF(SPECIES); i++) {
            const Fish westward = {
                .radius = radius, .heading = ANGLE_HALF_TURN, .faces_west = true};
            draw_alone(&easels[0], 4, &(Fish){.radius = radius}, SPECIES[i]);
            draw_alone(&easels[1], 4, &westward, SPECIES[i]);
            ck_assert(!easel_matches(&easels[0], PLANE, &easels[1], 0));
        }
    }
    easel_destroy(&easels[0]);
    easel_destroy(&easels[1]);
}
END_TEST

/* The circle of radius 34 passes under the belly of a fish that is far slimmer. */
START_TEST(the_circles_are_drawn_on_request)
{
    const Area under_belly = {60, 13, 1, 1};
    Pond pond = fishing_empty_pond(20);
    pond.player.radius = 60;
    fishing_add(&pond, 40, 164)->at.y = 4;
    Easel easel = mono_easel(80, 22, 0);
    const FishControls controls = {.shows_circles = _i == 1};
    fish_draw(&(Scene){.state = &pond, .controls = &controls}, easel_begin(&easel));
    easel_finish(&easel);
    ck_assert_int_eq(easel_marked_cells(&easel, under_belly), _i);
    easel_destroy(&easel);
}
END_TEST

START_TEST(the_edge_warns_of_a_threat_that_is_swimming_in)
{
    Pond pond = fishing_empty_pond(20);
    fishing_add(&pond, 40, 420)->heading = _i == 1 ? ANGLE_HALF_TURN : 0;
    Easel easel = mono_easel(80, 22, 0);
    easel_draw(&easel, &FISH_GAME, &pond);
    ck_assert_int_eq(grid_cell(&easel.grid, 78, 11)->glyph == '!', _i);
    easel_destroy(&easel);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, nothing_shows_of_a_fish_that_the_pond_hides, 0, 3 * GLYPH_SETS);
    tcase_add_loop_test(tests, prey_equals_threats_and_the_player_differ_without_colour, 0,
                        GLYPH_SETS);
    tcase_add_loop_test(tests, every_fish_shows_which_way_it_faces, 0, GLYPH_SETS);
    tcase_add_loop_test(tests, the_circles_are_drawn_on_request, 0, 2);
    tcase_add_loop_test(tests, the_edge_warns_of_a_threat_that_is_swimming_in, 0, 2);
}
