#include <locale.h>

#include "base/memory.h"
#include "core/angle.h"
#include "games/fish/fish.h"
#include "games/fish/view/sea.h"
#include "games/fish/view/species.h"
#include "support/offscreen.h"
#include "support/sample_pond.h"
#include "support/suite.h"

enum {
    GLYPH_SETS = 3,
    FIRST_MONO_LOOK = 6,
};

static const Area PLANE = {0, 0, 80, 22};
static const Species *const SPECIES[] = {&SPECIES_PREY, &SPECIES_EQUAL, &SPECIES_SHARK,
                                         &SPECIES_OF_RANK[0]};

static void use_utf8(void)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
}

static Offscreen mono_offscreen(int columns, int rows, int glyph_set)
{
    Offscreen offscreen = offscreen_create(columns, rows);
    offscreen.grid.look = offscreen_look(FIRST_MONO_LOOK + glyph_set);
    offscreen.grid.look.cutback = CUTBACK_SCENERY;
    return offscreen;
}

static void draw_alone(Offscreen *offscreen, double scale, const Fish *fish, const Species *species)
{
    Canvas *const canvas = offscreen_begin(offscreen);
    canvas_aim(canvas, (Camera){{-80 * scale, -44 * scale}, 1 / scale});
    fish_draw_figure(canvas, fish, species, false);
    offscreen_finish(offscreen);
}

/* The rules wrap and remove a fish as soon as it is hidden, so this is what stops it popping. */
START_TEST(nothing_shows_of_a_fish_that_the_pond_hides)
{
    static const Area sizes[] = {{0, 0, 60, 17}, {0, 0, 80, 22}, {0, 0, 133, 37}};
    const Area size = sizes[_i / GLYPH_SETS];
    Offscreen offscreen = mono_offscreen(size.width, size.height, _i % GLYPH_SETS);
    Random random = random_seeded(1);
    for (int i = 0; i < 1200; i++) {
        const Pond pond = sample_pond_empty(random_between(&random, 20, 280));
        Fish fish = {.radius = random_between(&random, 8, 2.2 * pond.player.radius), .swum = i};
        fish.heading = random_between(&random, 0, ANGLE_FULL_TURN);
        fish.breed = (Breed)random_below(&random, BREED_COUNT);
        fish.swell_ticks = fish.breed == BREED_PUFFER ? i % 3 : 0;
        fish_note_stroke(&fish, 0);
        const Vector far = vector_scale(angle_direction(i * ANGLE_QUARTER_TURN), 1e6);
        fish.at = box_nearest(pond_visible_box(&pond, fish.radius), far);
        draw_alone(&offscreen, pond.scale, &fish, breed_species(&pond, &fish));
        if (offscreen_marked_cells(&offscreen, size) > 0) {
            ck_abort_msg("breed %d of radius %g shows at scale %g", (int)fish.breed, fish.radius,
                         pond.scale);
        }
    }
    offscreen_destroy(&offscreen);
}
END_TEST

/* From the least size that an equal can have on the smallest screen. */
START_TEST(prey_equals_threats_and_the_player_differ_without_colour)
{
    Offscreen offscreens[] = {mono_offscreen(80, 22, _i), mono_offscreen(80, 22, _i)};
    for (int radius = 14; radius < 100; radius++) {
        for (size_t a = 0; a < COUNT_OF(SPECIES); a++) {
            draw_alone(&offscreens[0], 4, &(Fish){.radius = radius}, SPECIES[a]);
            for (size_t b = 0; b < a; b++) {
                draw_alone(&offscreens[1], 4, &(Fish){.radius = radius}, SPECIES[b]);
                ck_assert_msg(!offscreen_matches(&offscreens[0], PLANE, &offscreens[1], 0),
                              "species %zu and %zu at radius %d", a, b, radius);
            }
        }
    }
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
}
END_TEST

START_TEST(every_fish_shows_which_way_it_faces)
{
    Offscreen offscreens[] = {mono_offscreen(80, 22, _i), mono_offscreen(80, 22, _i)};
    for (int radius = 4; radius < 100; radius += 3) {
        for (size_t i = 0; i < COUNT_OF(SPECIES); i++) {
            const Fish westward = {
                .radius = radius, .heading = ANGLE_HALF_TURN, .faces_west = true};
            draw_alone(&offscreens[0], 4, &(Fish){.radius = radius}, SPECIES[i]);
            draw_alone(&offscreens[1], 4, &westward, SPECIES[i]);
            ck_assert(!offscreen_matches(&offscreens[0], PLANE, &offscreens[1], 0));
        }
    }
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
}
END_TEST

/* From the smallest screen to a large one. */
START_TEST(each_rank_has_a_body_of_its_own_without_colour)
{
    Offscreen offscreens[] = {mono_offscreen(80, 22, _i), mono_offscreen(80, 22, _i)};
    for (int radius = 10; radius < 100; radius += 8) {
        for (int a = 0; a < FISH_RANKS; a++) {
            draw_alone(&offscreens[0], 4, &(Fish){.radius = radius}, &SPECIES_OF_RANK[a]);
            for (int b = 0; b < a; b++) {
                draw_alone(&offscreens[1], 4, &(Fish){.radius = radius}, &SPECIES_OF_RANK[b]);
                ck_assert_msg(!offscreen_matches(&offscreens[0], PLANE, &offscreens[1], 0),
                              "ranks %d and %d at radius %d", a, b, radius);
            }
        }
    }
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
}
END_TEST

static double reach_of(Outline outline, Vector way)
{
    double reach = 0;
    for (size_t i = 0; i < outline.count; i++) {
        reach = real_max(reach, vector_dot(outline.points[i], way));
    }
    return reach;
}

START_TEST(each_body_spans_the_circle_that_collides_and_keeps_within_its_reach)
{
    const Species *const species = &SPECIES_OF_RANK[_i];
    ck_assert(species->body.count <= OUTLINE_MAX && species->fins.count <= OUTLINE_MAX &&
              species->markings.count <= OUTLINE_MAX);
    for (int i = 0; i < 16; i++) {
        const Vector way = angle_direction(ANGLE_FULL_TURN * i / 16);
        const double reach = real_max(reach_of(species->body, way), reach_of(species->fins, way));
        ck_assert(reach >= fish_tuning(FISH_RULES)->body_share && reach <= FISH_REACH);
    }
}
END_TEST

/* The water is compared in one cell, and the floor without colour. */
START_TEST(each_rank_has_a_sea_of_its_own)
{
    static const int looks[] = {0, GLYPH_SETS, FIRST_MONO_LOOK};
    const Area compared = looks[_i] == FIRST_MONO_LOOK ? PLANE : (Area){0, 10, 1, 1};
    Offscreen offscreens[FISH_RANKS];
    for (int rank = 0; rank < FISH_RANKS; rank++) {
        offscreens[rank] = offscreen_create(80, 22);
        offscreens[rank].grid.look = offscreen_look(looks[_i]);
        sea_draw(offscreen_begin(&offscreens[rank]), rank);
        offscreen_finish(&offscreens[rank]);
        for (int earlier = 0; earlier < rank; earlier++) {
            ck_assert(!offscreen_matches(&offscreens[rank], compared, &offscreens[earlier], 0));
        }
    }
    for (int rank = 0; rank < FISH_RANKS; rank++) {
        offscreen_destroy(&offscreens[rank]);
    }
}
END_TEST

static int count_glyphs(const Offscreen *offscreen, Area area, Glyph first, Glyph last)
{
    int count = 0;
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++) {
            const Glyph glyph = grid_cell(&offscreen->grid, column, row)->glyph;
            count += glyph >= first && glyph <= last;
        }
    }
    return count;
}

/* Danger has blocks in it where food is all dots, and in ASCII it has an X. Where there are only
 * blocks, they differ in outline. */
START_TEST(danger_is_drawn_in_glyphs_that_food_never_has)
{
    const bool is_ascii = _i % 2 == 1;
    Offscreen offscreen = offscreen_create(80, 22);
    offscreen.grid.look = offscreen_look(_i / 2 * GLYPH_SETS + (is_ascii ? 2 : 0));
    for (int rank = BREED_JELLYFISH; rank < FISH_RANKS; rank++) {
        const Pond pond = sample_pond_empty(fish_tuning(FISH_RULES)->ranks[rank].radius);
        for (int i = 0; i < 2 * (rank + 1); i++) {
            const Breed breed = (Breed)(i / 2);
            const double size = breed == BREED_COMMON ? 0.5 + i : pond.tuning->breeds[breed].size;
            const Fish fish = {.radius = size * pond.player.radius,
                               .breed = breed,
                               .swell_ticks = breed == BREED_PUFFER ? i % 2 : 0};
            draw_alone(&offscreen, pond.scale, &fish, breed_species(&pond, &fish));
            const int marks = is_ascii ? count_glyphs(&offscreen, PLANE, 'X', 'X')
                                       : count_glyphs(&offscreen, PLANE, U'▀', U'▟');
            ck_assert_msg((marks == 0) == (pond_relation(&pond, &fish) == RELATION_PREY),
                          "breed %d at rank %d", (int)breed, rank);
        }
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(the_bar_fills_as_the_player_grows_and_empties_at_a_new_rank)
{
    static const struct {
        double radius;
        int cells;
    } cases[] = {{20, 0}, {28, 10}, {33.9, 19}, {34, 0}};
    const Pond pond = sample_pond_empty(cases[_i].radius);
    Offscreen offscreen = mono_offscreen(80, 22, 0);
    offscreen_draw(&offscreen, FISH_GAME.modes, &pond);
    ck_assert_int_eq(count_glyphs(&offscreen, (Area){0, 0, 80, 1}, U'█', U'█'), cases[_i].cells);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_new_rank_is_announced_for_a_while)
{
    Pond pond = sample_pond_empty(33);
    Offscreen offscreen = mono_offscreen(80, 22, 0);
    sample_pond_add(&pond, 10, 0);
    for (int second = 0; second < 4; second++) {
        offscreen_draw(&offscreen, FISH_GAME.modes, &pond);
        ck_assert_int_eq(count_glyphs(&offscreen, PLANE, U'★', U'★') > 0,
                         second == 1 || second == 2);
        sample_pond_wait(&pond, TICKS_PER_SECOND);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

/* The circle of radius 34 passes under the belly of a fish that is far slimmer. */
START_TEST(the_circles_are_drawn_on_request)
{
    const Area under_belly = {60, 13, 1, 1};
    Pond pond = sample_pond_empty(20);
    pond.player.radius = 60;
    sample_pond_add(&pond, 40, 164)->at.y = 4;
    Offscreen offscreen = mono_offscreen(80, 22, 0);
    const FishControls controls = {.shows_circles = _i == 1};
    fish_show(&(Scene){.state = &pond, .controls = &controls}, offscreen_begin(&offscreen),
              &(Caption){0});
    offscreen_finish(&offscreen);
    ck_assert_int_eq(offscreen_marked_cells(&offscreen, under_belly), _i);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(the_edge_warns_of_a_threat_that_is_swimming_in)
{
    Pond pond = sample_pond_empty(20);
    sample_pond_add(&pond, 40, 420)->heading = _i == 1 ? ANGLE_HALF_TURN : 0;
    Offscreen offscreen = mono_offscreen(80, 22, 0);
    offscreen_draw(&offscreen, FISH_GAME.modes, &pond);
    ck_assert_int_eq(grid_cell(&offscreen.grid, 78, 11)->glyph == '!', _i);
    offscreen_destroy(&offscreen);
}
END_TEST

/* How often the picture changes while a shark swims 20 dots. */
static int steps_shown(Cutback cutback)
{
    Offscreen offscreens[] = {offscreen_create(80, 22), offscreen_create(80, 22)};
    offscreens[0].grid.look.cutback = offscreens[1].grid.look.cutback = cutback;
    int steps = 0;
    for (int x = 0; x <= 80; x++) {
        draw_alone(&offscreens[x % 2], 4, &(Fish){.at = {x, 0}, .radius = 44}, &SPECIES_SHARK);
        steps += x > 0 && !offscreen_matches(&offscreens[0], PLANE, &offscreens[1], 0);
    }
    offscreen_destroy(&offscreens[0]);
    offscreen_destroy(&offscreens[1]);
    return steps;
}

START_TEST(on_a_thin_link_fish_move_by_whole_cells)
{
    ck_assert_int_eq(steps_shown(CUTBACK_NONE), 20);
    ck_assert_int_eq(steps_shown(CUTBACK_PARTICLES), 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, use_utf8, NULL);
    tcase_add_test(tests, on_a_thin_link_fish_move_by_whole_cells);
    tcase_add_loop_test(tests, nothing_shows_of_a_fish_that_the_pond_hides, 0, 3 * GLYPH_SETS);
    tcase_add_loop_test(tests, prey_equals_threats_and_the_player_differ_without_colour, 0,
                        GLYPH_SETS);
    tcase_add_loop_test(tests, every_fish_shows_which_way_it_faces, 0, GLYPH_SETS);
    tcase_add_loop_test(tests, each_rank_has_a_body_of_its_own_without_colour, 0, GLYPH_SETS);
    tcase_add_loop_test(tests, each_body_spans_the_circle_that_collides_and_keeps_within_its_reach,
                        0, FISH_RANKS);
    tcase_add_loop_test(tests, each_rank_has_a_sea_of_its_own, 0, 3);
    tcase_add_loop_test(tests, danger_is_drawn_in_glyphs_that_food_never_has, 0, 6);
    tcase_add_loop_test(tests, the_bar_fills_as_the_player_grows_and_empties_at_a_new_rank, 0, 4);
    tcase_add_test(tests, a_new_rank_is_announced_for_a_while);
    tcase_add_loop_test(tests, the_circles_are_drawn_on_request, 0, 2);
    tcase_add_loop_test(tests, the_edge_warns_of_a_threat_that_is_swimming_in, 0, 2);
}
