#include "games/arrow/view/view.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/angle.h"
#include "games/arrow/arrow.h"
#include "games/arrow/elements/palette.h"
#include "games/arrow/levels/built_in.h"
#include "support/arrow_player.h"
#include "support/offscreen.h"
#include "support/suite.h"

/* At this size a unit is a dot. */
enum {
    COLUMNS = 80,
    ROWS = 22,
};
#define ACROSS "swerve-level 1\nstart 11 46 0\ngoal 149 46 7\n"

static const Vector HALF_WAY[] = {{11, 46}, {91, 46}};

static void use_utf8(void)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
}

static void draw_player(Offscreen *offscreen, const ArrowPlayer *player)
{
    const Scene scene = {.state = &player->state, .controls = &player->controls};
    ARROW_GAME.modes->show(&scene, offscreen_begin(offscreen), &(Caption){0});
    offscreen_finish(offscreen);
}

static Glyph glyph_at(const Offscreen *offscreen, Vector point)
{
    return grid_cell(&offscreen->grid, (int)(point.x / ARROW_PLAYER_CELL.x),
                     (int)(point.y / ARROW_PLAYER_CELL.y))
        ->glyph;
}

static int count_of(const Offscreen *offscreen, Glyph glyph)
{
    int count = 0;
    for (int i = 0; i < offscreen->grid.columns * offscreen->grid.rows; i++) {
        count += offscreen->grid.cells[i].glyph == glyph;
    }
    return count;
}

static bool shows(const Offscreen *offscreen, const char *words)
{
    char screen[(COLUMNS * ROWS) + 1] = "";
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Glyph glyph = offscreen->grid.cells[i].glyph;
        screen[i] = (char)(glyph > ' ' && glyph <= '~' ? glyph : ' ');
    }
    return strstr(screen, words) != NULL;
}

/* The picture of a level with a line held from its start to the middle. */
static Offscreen half_drawn_after(const char *text, Briefing briefing)
{
    ArrowPlayer *player = arrow_player_create(text);
    controls_brief(&player->controls, &briefing);
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    arrow_player_hold(player, HALF_WAY, COUNT_OF(HALF_WAY));
    draw_player(&offscreen, player);
    free(player);
    return offscreen;
}

static Offscreen half_drawn(const char *text)
{
    return half_drawn_after(text, (Briefing){0});
}

START_TEST(no_goal_or_gem_of_the_campaign_is_hidden_at_any_size)
{
    static const Area SIZES[] = {{0, 0, 60, 17}, {0, 0, COLUMNS, ROWS}, {0, 0, 200, 58}};
    Offscreen offscreen = offscreen_create(SIZES[_i].width, SIZES[_i].height);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        ArrowPlayer *player = arrow_player_create(campaign_text(number));
        const Level *level = &player->state.level;
        draw_player(&offscreen, player);
        ck_assert_msg(count_of(&offscreen, U'◆') == level_count(level, ELEMENT_GEM) &&
                          count_of(&offscreen, U'◎') == level_count(level, ELEMENT_GOAL),
                      "level %d", number);
        free(player);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_gem_is_ticked_once_the_line_passes_near_enough)
{
    Offscreen offscreen = half_drawn(ACROSS "gem 41 49\ngem 61 55\ngem 121 46\n");
    ck_assert_uint_eq(glyph_at(&offscreen, (Vector){41, 49}), U'✓');
    ck_assert_int_eq(count_of(&offscreen, U'◆'), 2);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_line_is_marked_where_it_first_meets_a_wall)
{
    Offscreen offscreen = half_drawn(ACROSS "wall 40 30 4 30\nwall 60 30 4 30\n");
    ck_assert_uint_eq(glyph_at(&offscreen, (Vector){39, 46}), '!');
    ck_assert_int_eq(count_of(&offscreen, '!'), 1);
    offscreen_destroy(&offscreen);
}
END_TEST

static const struct {
    const char *level;
    Vector crash;
    const char *reason;
} CRASHES[] = {
    {ACROSS "gate 61 20 61 70 3 1\n", {59.5, 46}, "met a shut gate"},
    {ACROSS "door 60 20 6 50 A\nkey 80 46 A\n", {59.5, 46}, "hit a locked door"},
    {ACROSS "oneway 60.2 46 9 180\n", {61, 46}, "the wrong way"},
    {ACROSS "echo\nwall 88 30 4 30\n", {87.5, 46}, "hit a wall"},
};

START_TEST(any_crash_has_the_one_mark_and_nothing_that_kills_is_called_open)
{
    Offscreen offscreen = half_drawn(CRASHES[_i].level);
    ck_assert_uint_eq(glyph_at(&offscreen, CRASHES[_i].crash), '!');
    ck_assert_int_eq(count_of(&offscreen, '!'), 1);
    ck_assert(shows(&offscreen, CRASHES[_i].reason) && !shows(&offscreen, "open"));
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(past_the_horizon_a_gate_gives_its_beat_and_no_crash_is_marked)
{
    static const Vector LINE[] = {{10, 46}, {150, 46}};
    ArrowPlayer *const player = arrow_player_create(ACROSS "gate 121 20 121 70 3 1\n");
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    arrow_player_hold(player, LINE, COUNT_OF(LINE));
    draw_player(&offscreen, player);
    ck_assert_int_eq(count_of(&offscreen, '!'), 0);
    ck_assert(shows(&offscreen, "open 3-4s") && shows(&offscreen, "and 7-8s"));
    ck_assert_uint_eq(glyph_at(&offscreen, (Vector){50.5, 46}), '1');

    arrow_player_point(player, EVENT_RELEASE, LINE[1]);
    ck_assert_int_eq(arrow_player_finish(player).phase, PHASE_LOST);
    ck_assert_str_eq(arrow_player_caption(player).advice,
                     "The arrow met a shut gate: 0.3 s early.");
    arrow_player_retry(player);
    arrow_player_hold(player, LINE, COUNT_OF(LINE));
    draw_player(&offscreen, player);
    ck_assert_int_eq(count_of(&offscreen, '!'), 1);
    offscreen_destroy(&offscreen);
    free(player);
}
END_TEST

START_TEST(a_coast_shows_where_it_takes_up_the_line)
{
    Offscreen offscreen = half_drawn(ACROSS "nodraw 30 20 30 50\n");
    ck_assert_int_eq(count_of(&offscreen, U'○'), 1);
    ck_assert_int_ge(count_of(&offscreen, U'→'), 3);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_ghost_is_named_at_the_start_of_every_level)
{
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        ArrowPlayer *player = arrow_player_create(campaign_text(number));
        const Ghost ghost = {&player->state, "beatrice", NULL};
        const Scene scene = {.state = &player->state,
                             .controls = &player->controls,
                             .ghosts = &ghost,
                             .ghost_count = 1};
        ARROW_GAME.modes->show(&scene, offscreen_begin(&offscreen), &(Caption){0});
        offscreen_finish(&offscreen);
        ck_assert_msg(shows(&offscreen, "vs beatrice"), "level %d", number);
        ck_assert_int_eq(count_of(&offscreen, U'◆'),
                         level_count(&player->state.level, ELEMENT_GEM));
        free(player);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_thin_link_goes_without_the_backdrop)
{
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    for (Cutback cutback = CUTBACK_PARTICLES; cutback <= CUTBACK_SCENERY; cutback++) {
        offscreen.grid.look.cutback = cutback;
        ARROW_GAME.levels->preview(ACROSS, 1, offscreen_begin(&offscreen));
        offscreen_finish(&offscreen);
        ck_assert((count_of(&offscreen, U'┼') > 0) == (cutback == CUTBACK_PARTICLES));
    }
    offscreen_destroy(&offscreen);
}
END_TEST

/* The arrow reaches the pen after two seconds. */
static const struct {
    const char *level;
    const char *words;
    bool is_shown;
} FORECASTS[] = {
    {ACROSS "gate 120 20 120 70 3 1\n", "shut 0-3s", true},
    {ACROSS "gate 120 20 120 70 1.5 1\n", "open 1.5-2.5s", true},
    {ACROSS "gate 159 0 159 20 1.5 1\n", "open 1.5-2.5s", true},
    {ACROSS "gate 120 20 120 70 3 1\ngate 128 20 128 70 1.5 1\n", "shut 0-3s", true},
    {ACROSS "gate 120 20 120 70 3 1\ngate 128 20 128 70 1.5 1\n", "open 1.5-2.5s", true},
    {ACROSS "door 120 20 6 50 A\nkey 60 46 A\nkey 125 45 B\ndoor 150 0 6 6 B\n", "open", true},
    {ACROSS "gate 51 20 51 70 0.5 1\n", "open 0.5-1.5s", true},
    {ACROSS "door 120 20 6 50 A\nkey 60 46 A\n", "open", true},
    {ACROSS "door 120 20 6 50 A\nkey 60 20 A\n", "open", false},
};

START_TEST(gates_and_doors_say_how_the_arrow_will_find_them)
{
    Offscreen offscreen = half_drawn_after(FORECASTS[_i].level, (Briefing){.tells_all = true});
    ck_assert(shows(&offscreen, FORECASTS[_i].words) == FORECASTS[_i].is_shown);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_patrols_forecast_is_where_it_will_be)
{
    Offscreen offscreen = half_drawn(ACROSS "patrol 121 10 4 30 0 121 80\n");
    ck_assert_uint_eq(glyph_at(&offscreen, (Vector){121, 70}), U'↓');
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(another_arrows_forecast_heeds_the_ground_and_lends_its_keys)
{
    const Vector first[] = {{11, 14}, {149, 14}};
    ArrowPlayer *player =
        arrow_player_create("swerve-level 1\nstart 11 14 0 F\nstart 11 46 0 B\ngoal 149 30 7\n"
                            "slow 0 0 160 24\nkey 31 14 C\ndoor 120 40 6 40 C\n");
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    arrow_player_drag(player, first, COUNT_OF(first));
    arrow_player_hold(player, HALF_WAY, COUNT_OF(HALF_WAY));
    draw_player(&offscreen, player);
    ck_assert_uint_eq(glyph_at(&offscreen, (Vector){51, 14}), 'F');
    ck_assert(shows(&offscreen, "open"));
    offscreen_destroy(&offscreen);
    free(player);
}
END_TEST

START_TEST(a_path_is_drawn_without_a_gap_from_where_it_is_asked_for)
{
    Path path = {0};
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    for (int i = 0; i <= _i; i++) {
        ck_assert(path_add(&path, (Vector){10 + 140.0 * i / _i, 46}));
    }
    view_path(offscreen_begin(&offscreen), &path, 30, &ROLE_ACCENT);
    offscreen_finish(&offscreen);
    ck_assert_int_eq(offscreen_marked_cells(&offscreen, (Area){20, 11, 55, 1}), 55);
    ck_assert_int_eq(offscreen_marked_cells(&offscreen, (Area){0, 0, COLUMNS, ROWS}), 55);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(every_built_in_chapter_has_walls_of_its_own_colour)
{
    bool is_used[256] = {false};
    const Levels *const levels = ARROW_GAME.levels;
    for (const Pack *pack = levels->packs; pack < levels->packs + levels->pack_count; pack++) {
        if (pack == levels->packs->first_edition) {
            continue; /* its chapters are the campaign's */
        }
        for (int i = 0; i < pack->chapter_count; i++) {
            const Role *const rim =
                &scenery_of_chapter(pack_scenery_of(pack, pack->chapters[i].first))->rim;
            ck_assert_msg(!is_used[rim->dark], "%s", pack->chapters[i].name);
            is_used[rim->dark] = true;
        }
    }
}
END_TEST

START_TEST(no_colour_is_open_air_in_one_chapter_and_wall_in_another)
{
    for (int i = 0; i < 20 * 20; i++) {
        const Role *const air = &scenery_of_chapter(1 + i / 20)->air;
        const Scenery *const other = scenery_of_chapter(1 + i % 20);
        ck_assert(air->dark != other->rim.dark && air->dark != other->inside.dark);
        ck_assert(air->light != other->rim.light && air->light != other->inside.light);
    }
}
END_TEST

START_TEST(nothing_harmless_has_a_background_of_its_own)
{
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    ARROW_GAME.levels->preview(ACROSS "fast 30 4 30 30\nslow 70 4 30 30\nnodraw 30 50 70 30\n", _i,
                               offscreen_begin(&offscreen));
    offscreen_finish(&offscreen);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Cell *const cell = &offscreen.grid.cells[i];
        ck_assert((cell->attributes & ATTRIBUTE_REVERSE) != 0 ||
                  cell->paper == scenery_of_chapter(_i)->air.dark);
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_dart_has_a_nose_ahead_of_its_glyph_and_wings_behind_it)
{
    const Vector at = {81, 46};
    const Vector way = steer_direction(_i);
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    Canvas *const canvas = offscreen_begin(&offscreen);
    dart_draw_body(canvas, (Dart){at, angle_of(way), _i, 0});
    for (int side = -1; side <= 1; side += 2) {
        const Vector aside = vector_advance(at, vector_perpendicular(way), side * 3.5);
        ck_assert_ptr_nonnull(canvas_role_under(canvas, vector_advance(at, way, 4)));
        ck_assert_ptr_nonnull(canvas_role_under(canvas, vector_advance(aside, way, -4)));
        ck_assert_ptr_null(canvas_role_under(canvas, vector_advance(aside, way, 8)));
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_dart_is_never_drawn_on_a_wall_that_it_misses)
{
    ArrowPlayer *const player = arrow_player_create(ACROSS "wall 60 49.2 40 20\n");
    Offscreen before = offscreen_create(COLUMNS, ROWS);
    Offscreen passing = offscreen_create(COLUMNS, ROWS);
    before.grid.look = passing.grid.look = offscreen_look(_i);
    offscreen_draw(&before, ARROW_GAME.modes, &player->state);
    player->state.flight.arrows[0].at = (Vector){81, 48.1};
    player->state.flight.arrows[0].octant = 1;
    offscreen_draw(&passing, ARROW_GAME.modes, &player->state);
    ck_assert(offscreen_matches(&before, (Area){30, 12, 20, 5}, &passing, 0));
    ck_assert(!offscreen_matches(&before, (Area){40, 11, 1, 1}, &passing, 0));
    offscreen_destroy(&before);
    offscreen_destroy(&passing);
    free(player);
}
END_TEST

static ArrowPlayer *after_dragging(const Vector *points, size_t count)
{
    ArrowPlayer *const player = arrow_player_create(ACROSS);
    arrow_player_drag(player, points, count);
    (void)arrow_player_finish(player);
    return player;
}

static Offscreen raced(const ArrowPlayer *player, const Ghost *ghosts, int count)
{
    const Scene scene = {.state = &player->state, .ghosts = ghosts, .ghost_count = count};
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    ARROW_GAME.modes->show(&scene, offscreen_begin(&offscreen), &(Caption){0});
    offscreen_finish(&offscreen);
    return offscreen;
}

START_TEST(ghosts_that_fly_together_keep_their_whole_names)
{
    ArrowPlayer *const player = after_dragging(HALF_WAY, COUNT_OF(HALF_WAY));
    const Ghost ghosts[] = {{&player->state, "Keen (bot)", NULL},
                            {&player->state, "Wobble (bot)", NULL},
                            {&player->state, "Ace (bot)", NULL}};
    Offscreen offscreen = raced(player, ghosts, COUNT_OF(ghosts));
    for (size_t i = 0; i < COUNT_OF(ghosts); i++) {
        ck_assert(shows(&offscreen, ghosts[i].name));
    }
    offscreen_destroy(&offscreen);
    free(player);
}
END_TEST

/* The detours are longer than the straight line by 16.6 and 8 units, less their corners. */
START_TEST(a_win_shows_where_it_lost_length_to_the_rival)
{
    const Vector straight[] = {{11, 46}, {149, 46}};
    const Vector winding[] = {{11, 46}, {21, 46},  {41, 26},  {61, 46},
                              {95, 46}, {111, 58}, {127, 46}, {149, 46}};
    ArrowPlayer *const rival = after_dragging(straight, COUNT_OF(straight));
    ArrowPlayer *const player = after_dragging(winding, COUNT_OF(winding));
    const Level *const level = &player->state.level;
    Forecast forecasts[2];
    forecast_make(&forecasts[0], level, &player->state.plan, HORIZON_NONE);
    forecast_make(&forecasts[1], level, &rival->state.plan, HORIZON_NONE);
    Loss losses[LOSSES_MAX];
    ck_assert_int_eq(losses_find(level, &forecasts[1], &forecasts[1], losses), 0);
    ck_assert_int_eq(losses_find(level, &forecasts[1], &forecasts[0], losses), 0);
    ck_assert_int_eq(losses_find(level, &forecasts[0], &forecasts[1], losses), 2);
    ck_assert(losses[0].rival_from < 30 && losses[0].rival_to > 30 && losses[0].rival_to < 60);
    ck_assert(losses[1].rival_from > 70 && losses[1].rival_from < 100 && losses[1].rival_to > 100);
    ck_assert_double_eq_tol(loss_length(&losses[0]), 15, 2);
    ck_assert_double_eq_tol(loss_length(&losses[1]), 6, 2);

    Offscreen offscreen = raced(player, &(Ghost){&rival->state, "Author", NULL}, 1);
    for (int i = 0; i < 2; i++) {
        char words[16];
        text_format(words, sizeof words, "%.1f to save", loss_length(&losses[i]));
        ck_assert(shows(&offscreen, words));
    }
    offscreen_destroy(&offscreen);
    free(player);
    free(rival);
}
END_TEST

START_TEST(a_line_shows_that_it_is_short_and_then_where_it_can_be_held)
{
    const Vector line[] = {{11, 46}, {137, 46}};
    ArrowPlayer *const player = after_dragging(line, COUNT_OF(line));
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    draw_player(&offscreen, player);
    ck_assert(shows(&offscreen, "short"));
    arrow_player_type(player, "\r");
    (void)arrow_player_finish(player);
    arrow_player_retry(player);
    draw_player(&offscreen, player);
    ck_assert_int_eq(count_of(&offscreen, U'□'), 3);
    offscreen_destroy(&offscreen);
    free(player);
}
END_TEST

/* The picture of a level at a first visit, with a line held through `points`. */
static Offscreen held(const char *text, const Vector *points, size_t count)
{
    ArrowPlayer *const player = arrow_player_create(text);
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    arrow_player_hold(player, points, count);
    draw_player(&offscreen, player);
    free(player);
    return offscreen;
}

START_TEST(no_label_of_an_element_covers_the_line)
{
    static const char *const LEVELS[] = {ACROSS "gate 101 26 101 66 0.1 30\n",
                                         ACROSS "gate 81 34 121 34 2 1\ngate 81 54 121 54 1 2\n",
                                         ACROSS "patrol 31 38 2 15 0 131 38\n",
                                         ACROSS "patrol 131 50 2 15 0 31 50\n"};
    for (int y = 42; y <= 46; y += 4) {
        const Vector line[] = {{11, 46}, {21, y}, {135, y}};
        Offscreen offscreen = held(LEVELS[_i], line, COUNT_OF(line));
        for (int column = 15; column < 65; column++) {
            const Cell *const cell = grid_cell(&offscreen.grid, column, y / 4);
            ck_assert_msg(cell->glyph <= ' ' || cell->glyph > '~' || cell->ink == ROLE_ACCENT.dark,
                          "column %d: %c", column, (char)cell->glyph);
        }
        offscreen_destroy(&offscreen);
    }
}
END_TEST

START_TEST(a_patrols_way_out_and_way_back_are_numbered_on_opposite_sides)
{
    Offscreen offscreen = half_drawn(ACROSS "patrol 21 14 2 20 0 121 14\n");
    for (int second = 3; second <= 7; second += 1 + (second == 4)) {
        const Vector at =
            second < 5 ? (Vector){21 + 20 * second, 18} : (Vector){221 - 20 * second, 10};
        ck_assert_uint_eq(glyph_at(&offscreen, at), (Glyph)('0' + second));
    }
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(the_times_shown_are_those_at_which_the_line_comes_by)
{
    static const Vector LINE[] = {{11, 46}, {11, 82}, {151, 82}, {151, 66}, {31, 66}, {31, 26}};
    Offscreen offscreen =
        held(ACROSS "gate 61 2 61 22 1 1\ngate 101 76 101 88 1.5 1\npatrol 91 10 2 20 0 121 10\n",
             LINE, COUNT_OF(LINE));
    ck_assert(shows(&offscreen, "open 7-8s") && shows(&offscreen, "and 9-10s"));
    ck_assert(shows(&offscreen, "open 1.5-2.5s") && shows(&offscreen, "and 4-5s"));
    ck_assert(shows(&offscreen, " 10 ")); /* although the patrol's first lap ends at 3 */
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(small_ice_is_hatched_round_what_stands_on_it)
{
    Offscreen offscreen = half_drawn(ACROSS "nodraw 29 6 20 20\nportal 39 16 115 16\n");
    ck_assert_int_ge(count_of(&offscreen, U'╱'), 4);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_slide_or_an_echo_past_the_horizon_is_marked_as_unknown)
{
    static const Vector LINE[] = {{11, 46}, {121, 46}};
    Offscreen offscreen =
        held(_i == 0 ? ACROSS "nodraw 100 20 30 50\n" : ACROSS "echo\n", LINE, COUNT_OF(LINE));
    ck_assert_int_eq(count_of(&offscreen, '?'), 1);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(one_level_tells_of_ice_and_one_shows_its_whole_echo)
{
    int telling = 0;
    int showing = 0;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        ArrowPlayer *const player = arrow_player_create(campaign_text(number));
        telling += strstr(arrow_player_caption(player).advice, " ice ") != NULL;
        showing +=
            player->state.level.echoes && controls_horizon(&player->controls) == HORIZON_NONE;
        free(player);
    }
    ck_assert(telling == 1 && showing == 1);
}
END_TEST

START_TEST(a_win_highlights_a_missed_gem_and_has_nothing_to_save_on_a_longer_flight)
{
    static const Vector WAYS[][4] = {{{11, 46}, {41, 26}, {71, 46}, {149, 46}},
                                     {{11, 46}, {81, 46}, {111, 6}, {149, 46}}};
    ArrowPlayer *players[2];
    for (int i = 0; i < 2; i++) {
        players[i] = arrow_player_create(ACROSS "gem 81 82\n");
        arrow_player_drag(players[i], WAYS[i], COUNT_OF(WAYS[i]));
        ck_assert_int_eq(arrow_player_finish(players[i]).phase, PHASE_WON);
    }
    Offscreen offscreen = raced(players[0], &(Ghost){&players[1]->state, "your best", NULL}, 1);
    ck_assert((grid_cell(&offscreen.grid, 40, 20)->attributes & ATTRIBUTE_REVERSE) != 0);
    ck_assert(!shows(&offscreen, "to save"));
    offscreen_destroy(&offscreen);
    free(players[0]);
    free(players[1]);
}
END_TEST

static int cells_changed_in_flight(Cutback cutback)
{
    static const Vector LINE[] = {{11, 46}, {61, 16}, {101, 76}, {149, 46}};
    ArrowPlayer *const player = arrow_player_create(ACROSS);
    Offscreen frames[] = {offscreen_create(COLUMNS, ROWS), offscreen_create(COLUMNS, ROWS)};
    frames[0].grid.look.cutback = frames[1].grid.look.cutback = cutback;
    arrow_player_drag(player, LINE, COUNT_OF(LINE));
    int changed = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        arrow_step(&player->state, NULL, 0, NULL);
        offscreen_draw(&frames[tick % 2], ARROW_GAME.modes, &player->state);
        for (int i = 0; tick > TICKS_PER_SECOND && i < COLUMNS * ROWS; i++) {
            changed += !offscreen_matches(&frames[0], (Area){i % COLUMNS, i / COLUMNS, 1, 1},
                                          &frames[1], 0);
        }
    }
    offscreen_destroy(&frames[0]);
    offscreen_destroy(&frames[1]);
    free(player);
    return changed;
}

START_TEST(each_of_the_first_two_cutbacks_makes_a_flight_change_fewer_cells)
{
    ck_assert_int_lt(cells_changed_in_flight(_i + 1), cells_changed_in_flight(_i) * 9 / 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_of_the_first_two_cutbacks_makes_a_flight_change_fewer_cells,
                        CUTBACK_NONE, CUTBACK_SCENERY);
    tcase_add_loop_test(tests, no_label_of_an_element_covers_the_line, 0, 4);
    tcase_add_test(tests, a_patrols_way_out_and_way_back_are_numbered_on_opposite_sides);
    tcase_add_test(tests, the_times_shown_are_those_at_which_the_line_comes_by);
    tcase_add_test(tests, small_ice_is_hatched_round_what_stands_on_it);
    tcase_add_loop_test(tests, a_slide_or_an_echo_past_the_horizon_is_marked_as_unknown, 0, 2);
    tcase_add_test(tests, one_level_tells_of_ice_and_one_shows_its_whole_echo);
    tcase_add_test(tests, a_win_highlights_a_missed_gem_and_has_nothing_to_save_on_a_longer_flight);
    tcase_add_test(tests, no_colour_is_open_air_in_one_chapter_and_wall_in_another);
    tcase_add_loop_test(tests, nothing_harmless_has_a_background_of_its_own, 1, 13);
    tcase_add_loop_test(tests, a_dart_has_a_nose_ahead_of_its_glyph_and_wings_behind_it, 0, 8);
    tcase_add_loop_test(tests, a_dart_is_never_drawn_on_a_wall_that_it_misses, 0, 9);
    tcase_add_test(tests, ghosts_that_fly_together_keep_their_whole_names);
    tcase_add_test(tests, a_win_shows_where_it_lost_length_to_the_rival);
    tcase_add_test(tests, a_line_shows_that_it_is_short_and_then_where_it_can_be_held);
    tcase_add_test(tests, every_built_in_chapter_has_walls_of_its_own_colour);
    tcase_add_checked_fixture(tests, use_utf8, NULL);
    tcase_add_loop_test(tests, no_goal_or_gem_of_the_campaign_is_hidden_at_any_size, 0, 3);
    tcase_add_test(tests, a_gem_is_ticked_once_the_line_passes_near_enough);
    tcase_add_test(tests, a_line_is_marked_where_it_first_meets_a_wall);
    tcase_add_loop_test(tests, gates_and_doors_say_how_the_arrow_will_find_them, 0,
                        (int)COUNT_OF(FORECASTS));
    tcase_add_loop_test(tests, any_crash_has_the_one_mark_and_nothing_that_kills_is_called_open, 0,
                        (int)COUNT_OF(CRASHES));
    tcase_add_test(tests, past_the_horizon_a_gate_gives_its_beat_and_no_crash_is_marked);
    tcase_add_test(tests, a_coast_shows_where_it_takes_up_the_line);
    tcase_add_test(tests, a_ghost_is_named_at_the_start_of_every_level);
    tcase_add_test(tests, a_thin_link_goes_without_the_backdrop);
    tcase_add_test(tests, a_patrols_forecast_is_where_it_will_be);
    tcase_add_test(tests, another_arrows_forecast_heeds_the_ground_and_lends_its_keys);
    tcase_add_loop_test(tests, a_path_is_drawn_without_a_gap_from_where_it_is_asked_for, 1, 6);
}
