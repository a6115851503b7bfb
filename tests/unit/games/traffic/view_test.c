/* What a player of traffic can tell at a glance, with no colour to help. */
#include <locale.h>

#include "games/traffic/flight_plan.h"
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

START_TEST(each_kind_has_the_shape_that_its_runway_bears)
{
    static const char SHAPES[AIRCRAFT_KINDS][3] = {"<>", "==", "()"};
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Aircraft *const aircraft =
        add_aircraft(&sky, (AircraftKind)_i, (Vector){21, 70}, (Vector){0, -1});
    Offscreen offscreen = draw_plainly(&sky, true);
    ck_assert_uint_eq(cell_by(&offscreen, aircraft->at, -1, 0)->glyph, (Glyph)SHAPES[_i][0]);
    ck_assert_uint_eq(cell_by(&offscreen, aircraft->at, 0, 0)->glyph, '^');
    ck_assert_uint_eq(cell_by(&offscreen, aircraft->at, 1, 0)->glyph, (Glyph)SHAPES[_i][1]);

    const Runway runway = sky.runways[_i];
    bool is_signed = false;
    for (int along = 0; along <= runway.length; along++) {
        const Vector at = vector_advance(runway.gate, runway.way, along);
        is_signed |= cell_by(&offscreen, at, -1, 0)->glyph == (Glyph)SHAPES[_i][0];
    }
    ck_assert(is_signed);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(one_that_will_land_is_no_longer_highlighted_and_its_line_is_solid)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){5, 26}, EAST);
    const Area stretch = {5, 6, 14, 1};
    for (int lands = 0; lands < 2; lands++) {
        flight_plan_trace(&(FlightPlan){!lands, {{40, 26}}, lands}, &sky, jet);
        Offscreen offscreen = draw_plainly(&sky, _i);
        ck_assert((cell_by(&offscreen, jet->at, 0, 0)->attributes & ATTRIBUTE_REVERSE) ==
                  (lands ? 0 : ATTRIBUTE_REVERSE));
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
        add_aircraft(&sky, AIRCRAFT_JET, (Vector){62, 70}, (Vector){-1, 0});
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){20, 50}, EAST);
    run_sky(&sky, TICKS_PER_SECOND / 4);
    Offscreen offscreen = draw_plainly(&sky, _i);
    ck_assert_uint_eq(cell_by(&offscreen, one->at, 0, -1)->glyph, '!');
    ck_assert_uint_eq(cell_by(&offscreen, other->at, 0, -1)->glyph, '!');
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
    ck_assert(offscreen_matches(&before, (Area){13, 0, 67, 22}, &after, 0));
    ck_assert(!offscreen_matches(&before, WHOLE, &after, 0));
    offscreen_destroy(&before);
    offscreen_destroy(&after);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_has_the_shape_that_its_runway_bears, 0, AIRCRAFT_KINDS);
    tcase_add_loop_test(tests, one_that_will_land_is_no_longer_highlighted_and_its_line_is_solid, 0,
                        2);
    tcase_add_loop_test(tests, the_two_that_will_meet_are_marked_and_so_is_the_place, 0, 2);
    tcase_add_loop_test(tests, no_glyph_lacks_a_stand_in, 0, TRAFFIC_MAPS);
    tcase_add_loop_test(tests, nothing_moves_but_the_aircraft, 0, 2);
}
