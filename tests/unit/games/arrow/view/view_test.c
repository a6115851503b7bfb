#include "games/arrow/view/view.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/arrow/arrow.h"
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
static Offscreen half_drawn(const char *text)
{
    ArrowPlayer *player = arrow_player_create(text);
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    arrow_player_hold(player, HALF_WAY, COUNT_OF(HALF_WAY));
    draw_player(&offscreen, player);
    free(player);
    return offscreen;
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
    Offscreen offscreen = half_drawn(ACROSS "gem 41 49\ngem 61 51\ngem 121 46\n");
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
} CRASHES[] = {
    {ACROSS "gate 61 20 61 70 3 1\n", {59.5, 46}},
    {ACROSS "door 60 20 6 50 A\nkey 80 46 A\n", {59.5, 46}},
    {ACROSS "oneway 60.2 46 9 180\n", {61, 46}},
    {ACROSS "echo\nwall 88 30 4 30\n", {87.5, 46}},
};

START_TEST(any_crash_has_the_one_mark_and_nothing_that_kills_is_called_open)
{
    Offscreen offscreen = half_drawn(CRASHES[_i].level);
    ck_assert_uint_eq(glyph_at(&offscreen, CRASHES[_i].crash), '!');
    ck_assert_int_eq(count_of(&offscreen, '!'), 1);
    ck_assert(!shows(&offscreen, "open"));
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
    ck_assert(shows(&offscreen, "open 3.0-4.0") && shows(&offscreen, "every 4.0s"));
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
        const Ghost ghost = {&player->state, "beatrice"};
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
    {ACROSS "gate 120 20 120 70 3 1\n", "shut 1.0s", true},
    {ACROSS "gate 120 20 120 70 1.5 1\n", "open 0.5s", true},
    {ACROSS "gate 159 0 159 20 1.5 1\n", "open 0.5s", true},
    {ACROSS "gate 120 20 120 70 3 1\ngate 128 20 128 70 1.5 1\n", "shut 1.0s", true},
    {ACROSS "gate 120 20 120 70 3 1\ngate 128 20 128 70 1.5 1\n", "open 0.5s", true},
    {ACROSS "door 120 20 6 50 A\nkey 60 46 A\nkey 125 45 B\ndoor 150 0 6 6 B\n", "open", true},
    {ACROSS "gate 51 20 51 70 0.5 1\n", "open 0.", true},
    {ACROSS "door 120 20 6 50 A\nkey 60 46 A\n", "open", true},
    {ACROSS "door 120 20 6 50 A\nkey 60 20 A\n", "open", false},
};

START_TEST(gates_and_doors_say_how_the_arrow_will_find_them)
{
    Offscreen offscreen = half_drawn(FORECASTS[_i].level);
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
        for (int i = 0; i < pack->chapter_count; i++) {
            const Role *const rim =
                &scenery_of_chapter(pack_scenery_of(pack, pack->chapters[i].first))->rim;
            ck_assert_msg(!is_used[rim->dark], "%s", pack->chapters[i].name);
            is_used[rim->dark] = true;
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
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
