/* What a player of traffic can tell at a glance, with no colour to help. */
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/angle.h"
#include "games/traffic/controls.h"
#include "games/traffic/traffic.h"
#include "support/air_traffic.h"
#include "support/offscreen.h"
#include "support/suite.h"

static const Area WHOLE = {0, 0, 80, 22};
static const Vector EAST = {1, 0};

static Offscreen draw_plainly(const Sky *sky, bool is_ascii)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    Offscreen offscreen = offscreen_create(WHOLE.width, WHOLE.height);
    offscreen.grid.look = (Look){.glyphs = is_ascii ? GLYPHS_ASCII : GLYPHS_BRAILLE,
                                 .theme = THEME_MONO,
                                 .has_unicode = !is_ascii,
                                 .has_symbols = !is_ascii};
    offscreen_draw(&offscreen, TRAFFIC_GAME.modes, sky);
    return offscreen;
}

static const Cell *cell_by(const Offscreen *offscreen, Vector at, int columns, int rows)
{
    return grid_cell(&offscreen->grid, (int)at.x / 2 + columns, (int)at.y / 4 + rows);
}

static int count_glyph(const Offscreen *offscreen, Glyph glyph)
{
    int count = 0;
    for (int i = 0; i < WHOLE.width * WHOLE.height; i++) {
        count += offscreen->grid.cells[i].glyph == glyph;
    }
    return count;
}

static bool shows_text(const Offscreen *offscreen, const char *text)
{
    char letters[80 * 22 + 1] = {0};
    for (size_t i = 0; i + 1 < sizeof letters; i++) {
        const Glyph glyph = offscreen->grid.cells[i].glyph;
        letters[i] = (char)(glyph > 0 && glyph < 0x80 ? glyph : '?');
    }
    return strstr(letters, text) != NULL;
}

static Hash hash_picture(const Sky *sky, bool is_ascii)
{
    Offscreen offscreen = draw_plainly(sky, is_ascii);
    Hash hash = HASH_START;
    for (int i = 0; i < WHOLE.width * WHOLE.height; i++) {
        hash = hash_unsigned(hash, offscreen.grid.cells[i].glyph);
    }
    offscreen_destroy(&offscreen);
    return hash;
}

START_TEST(a_figure_is_drawn_again_only_every_two_dots_on_any_course)
{
    const Vector way = angle_direction(_i * 15 * ANGLE_DEGREE);
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){30.3, 62.6}, way);
    Hash last = hash_picture(&sky, false);
    int changes = 0;
    for (int step = 0; step < 60; step++) {
        jet->at = vector_advance(jet->at, way, 0.2);
        const Hash now = hash_picture(&sky, false);
        changes += now != last;
        last = now;
    }
    ck_assert(changes >= 4 && changes <= 6); /* in 12 dots */
}
END_TEST

START_TEST(every_kind_and_heading_has_a_figure_of_its_own)
{
    enum {
        FIGURES = 4 * 8
    };
    Hash seen[FIGURES];
    for (int figure = 0; figure < FIGURES; figure++) {
        Sky sky = empty_sky(TRAFFIC_AIRFIELD);
        add_aircraft(&sky, (AircraftKind)(figure / 8 % 3), (Vector){21, 62},
                     steer_direction(figure % 8))
            ->is_heavy = figure >= 3 * 8;
        seen[figure] = hash_picture(&sky, _i);
        for (int other = 0; other < figure; other++) {
            ck_assert_msg(seen[other] != seen[figure], "%d and %d", other, figure);
        }
    }
}
END_TEST

START_TEST(in_letters_an_aircraft_bears_the_initial_of_its_runway)
{
    static const char *const SIGNS[AIRCRAFT_KINDS] = {"JETS", "PROPS", "H)"};
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Aircraft *const aircraft =
        add_aircraft(&sky, (AircraftKind)_i, (Vector){21, 70}, (Vector){0, -1});
    Offscreen offscreen = draw_plainly(&sky, true);
    ck_assert_uint_eq(cell_by(&offscreen, aircraft->at, 0, 0)->glyph, (Glyph)SIGNS[_i][0]);
    ck_assert_uint_eq(cell_by(&offscreen, aircraft->at, 0, -1)->glyph, '^');
    ck_assert(shows_text(&offscreen, SIGNS[_i]));
    offscreen_destroy(&offscreen);
}
END_TEST

/* Whether something bold is drawn in every cell from one point to the other. */
static bool are_joined(const Canvas *canvas, Vector from, Vector to)
{
    for (int step = 0; step <= 20; step++) {
        const Role *const role = canvas_role_under(canvas, vector_mix(from, to, step / 20.0));
        if (role == NULL || role->weight != WEIGHT_BOLD) {
            return false;
        }
    }
    return true;
}

START_TEST(two_that_crash_are_seen_to_touch_at_every_size)
{
    static const Position SIZES[] = {{40, 11}, {80, 22}, {120, 33}, {200, 55}};
    Offscreen offscreen = offscreen_create(SIZES[_i].column, SIZES[_i].row);
    for (int trial = 0; trial < 12; trial++) {
        Sky sky = empty_sky(TRAFFIC_AIRFIELD);
        const Vector way = angle_direction(trial * 31 * ANGLE_DEGREE);
        Aircraft *const one = add_aircraft(&sky, (AircraftKind)(trial % 3), (Vector){40, 60}, EAST);
        Aircraft *const other = add_aircraft(&sky, AIRCRAFT_JET, one->at, EAST);
        other->is_heavy = trial % 2;
        other->at = vector_advance(one->at, way, sky_crash_distance(&sky, one, other) - 0.1);
        ck_assert(run_sky(&sky, 1) & 1U << CUE_CRASH);
        offscreen.grid.look = offscreen_look(trial % 3);
        offscreen_draw(&offscreen, TRAFFIC_GAME.modes, &sky);
        ck_assert_msg(are_joined(offscreen.canvas, one->at, other->at), "trial %d", trial);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(two_in_danger_are_white_on_pure_red_with_or_without_a_route)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    Aircraft *const prop = add_aircraft(&sky, AIRCRAFT_PROPELLER, (Vector){20, 70}, EAST);
    add_aircraft(&sky, AIRCRAFT_PROPELLER, (Vector){56, 70}, (Vector){-1, 0});
    flight_plan_trace(&(FlightPlan){1, {{70, 70}}, true}, &sky, prop);
    run_sky(&sky, TICKS_PER_SECOND / 4);
    Offscreen offscreen = offscreen_create(WHOLE.width, WHOLE.height);
    offscreen_draw(&offscreen, TRAFFIC_GAME.modes, &sky);
    for (int i = 0; i < 2; i++) {
        const Cell *const cell = cell_by(&offscreen, sky.aircraft[i].at, 0, 0);
        ck_assert(cell->ink == COLOUR_WHITE && cell->paper == 196);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

/* The colour that fills most of a cell which holds dots, a sign, or nothing. */
static Colour ground_colour(const Offscreen *offscreen, int index)
{
    const Cell *const cell = &offscreen->grid.cells[index];
    const bool is_block = cell->glyph >= U'▀' && cell->glyph <= U'▟';
    return (Colour)(is_block ? COLOUR_DEFAULT : cell->paper);
}

START_TEST(a_route_leaves_no_hole_in_a_runway)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    Offscreen before = offscreen_create(_i == 0 ? 80 : 120, _i == 0 ? 22 : 33);
    Offscreen after = offscreen_create(before.grid.columns, before.grid.rows);
    offscreen_draw(&before, TRAFFIC_GAME.modes, &sky);
    Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){60, 44}, EAST);
    flight_plan_trace(&(FlightPlan){2, {{70, 72}, {104, 46}}, false}, &sky, jet);
    offscreen_draw(&after, TRAFFIC_GAME.modes, &sky);
    const double scale = canvas_scale(after.canvas);
    for (int row = (int)(50 * scale / 4); row < 66 * scale / 4; row++) {
        for (int column = (int)(62 * scale / 2); column < 102 * scale / 2; column++) {
            const int index = row * after.grid.columns + column;
            ck_assert_int_eq(ground_colour(&after, index), ground_colour(&before, index));
        }
    }
    offscreen_destroy(&before);
    offscreen_destroy(&after);
}
END_TEST

START_TEST(each_new_thing_is_announced_in_words)
{
    static const char *const NEWS[] = {"is low on fuel", "a heavy jet",     "runway closes in",
                                       "CLOSED",         "wind changes in", "wind has changed"};
    BotRound round = bot_round_begin(&TRAFFIC_GAME, TRAFFIC_AIRFIELD, 1, SKILL_PERFECT);
    size_t told = 0;
    while (told < COUNT_OF(NEWS) && sky_wave(round.state) <= 5) {
        bot_round_play_until(&round, round.ticks + 2 * TICKS_PER_SECOND);
        Offscreen offscreen = draw_plainly(round.state, false);
        told += shows_text(&offscreen, NEWS[told]);
        offscreen_destroy(&offscreen);
    }
    ck_assert_uint_eq(told, COUNT_OF(NEWS));
    bot_round_end(&round);
}
END_TEST

START_TEST(the_wrong_runway_is_refused_in_words)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){21, 70}, EAST);
    TrafficControls *const controls = memory_zeroed(1, sizeof *controls);
    Commands commands = {0};
    traffic_prepare(controls, &sky, NULL);
    const Vector props = {81, 58};
    const Input inputs[] = {
        {.kind = EVENT_PRESS, .at = jet->at, .cell = {2, 4}},
        {.kind = _i == 0 ? EVENT_DRAG : EVENT_RELEASE,
         .at = _i == 0 ? props : jet->at,
         .cell = {2, 4}},
        {.kind = _i == 0 ? EVENT_DRAG : EVENT_PRESS, .at = props, .cell = {2, 4}},
        {.kind = EVENT_RELEASE, .at = props, .cell = {2, 4}}};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        traffic_interpret(controls, &sky, &inputs[i], &commands);
    }
    Offscreen offscreen = offscreen_create(WHOLE.width, WHOLE.height);
    TRAFFIC_GAME.modes->show(&(Scene){.state = &sky, .controls = controls},
                             offscreen_begin(&offscreen), &(Caption){0});
    offscreen_finish(&offscreen);
    ck_assert(shows_text(&offscreen, "A jet cannot land on the props' runway."));
    offscreen_destroy(&offscreen);
    free(controls);
}
END_TEST

START_TEST(a_line_that_will_land_is_solid)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){5, 26}, EAST);
    const Area stretch = {6, 6, 14, 1};
    for (int lands = 0; lands < 2; lands++) {
        flight_plan_trace(&(FlightPlan){!lands, {{40, 26}}, lands}, &sky, jet);
        Offscreen offscreen = draw_plainly(&sky, _i);
        const int marked = offscreen_marked_cells(&offscreen, stretch);
        ck_assert(lands ? marked == stretch.width : marked > 4 && marked < stretch.width - 3);
        offscreen_destroy(&offscreen);
    }
}
END_TEST

START_TEST(the_two_that_will_meet_are_marked_and_so_is_the_place)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Aircraft *const one = add_aircraft(&sky, AIRCRAFT_JET, (Vector){20, 70}, EAST);
    const Aircraft *const other =
        add_aircraft(&sky, AIRCRAFT_JET, (Vector){63, 70}, (Vector){-1, 0});
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){20, 50}, EAST);
    run_sky(&sky, TICKS_PER_SECOND / 4);
    Offscreen offscreen = draw_plainly(&sky, _i);
    ck_assert_uint_eq(cell_by(&offscreen, one->at, 0, -2)->glyph, '!');
    ck_assert_uint_eq(cell_by(&offscreen, other->at, 0, -2)->glyph, '!');
    ck_assert_int_eq(count_glyph(&offscreen, '!'), 2);
    ck_assert_uint_eq(cell_by(&offscreen, (Vector){41, 70}, 0, 0)->glyph, _i ? 'x' : U'×');
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(no_glyph_lacks_a_stand_in)
{
    BotRound round = bot_round_begin(&TRAFFIC_GAME, _i, 1, SKILL_FAIR);
    const Sky *const sky = round.state;
    while (sky->phase != PHASE_LOST && round.ticks < 100 * TICKS_PER_SECOND) {
        bot_round_play_until(&round, round.ticks + TICKS_PER_SECOND);
        Offscreen offscreen = draw_plainly(sky, true);
        ck_assert_int_eq(count_glyph(&offscreen, '?'), 0);
        offscreen_destroy(&offscreen);
    }
    bot_round_end(&round);
}
END_TEST

/* What stays still costs no bytes. */
START_TEST(nothing_moves_but_the_aircraft)
{
    Sky sky = empty_sky(_i == 0 ? TRAFFIC_AIRFIELD : TRAFFIC_RIDGE);
    Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){5, 60}, EAST);
    flight_plan_trace(&(FlightPlan){2, {{60, 47}, {140, 10}}, _i == 0}, &sky, jet);
    Offscreen before = offscreen_create(WHOLE.width, WHOLE.height);
    Offscreen after = offscreen_create(WHOLE.width, WHOLE.height);
    offscreen_draw(&before, TRAFFIC_GAME.modes, &sky);
    run_sky(&sky, 100);
    offscreen_draw(&after, TRAFFIC_GAME.modes, &sky);
    ck_assert(offscreen_matches(&before, (Area){15, 0, 65, 22}, &after, 0));
    ck_assert(!offscreen_matches(&before, WHOLE, &after, 0));
    offscreen_destroy(&before);
    offscreen_destroy(&after);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_figure_is_drawn_again_only_every_two_dots_on_any_course, 0, 24);
    tcase_add_loop_test(tests, every_kind_and_heading_has_a_figure_of_its_own, 0, 2);
    tcase_add_loop_test(tests, in_letters_an_aircraft_bears_the_initial_of_its_runway, 0,
                        AIRCRAFT_KINDS);
    tcase_add_loop_test(tests, two_that_crash_are_seen_to_touch_at_every_size, 0, 4);
    tcase_add_test(tests, two_in_danger_are_white_on_pure_red_with_or_without_a_route);
    tcase_add_loop_test(tests, a_route_leaves_no_hole_in_a_runway, 0, 2);
    tcase_add_test(tests, each_new_thing_is_announced_in_words);
    tcase_add_loop_test(tests, the_wrong_runway_is_refused_in_words, 0, 2);
    tcase_add_loop_test(tests, a_line_that_will_land_is_solid, 0, 2);
    tcase_add_loop_test(tests, the_two_that_will_meet_are_marked_and_so_is_the_place, 0, 2);
    tcase_add_loop_test(tests, no_glyph_lacks_a_stand_in, 0, TRAFFIC_MAPS);
    tcase_add_loop_test(tests, nothing_moves_but_the_aircraft, 0, 2);
}
