#include "games/arrow/view/view.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/arrow/arrow.h"
#include "games/arrow/level/campaign.h"
#include "support/desk.h"
#include "support/easel.h"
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

static void draw_desk(Easel *easel, const Desk *desk)
{
    const Scene scene = {.state = &desk->state, .controls = &desk->controls};
    ARROW_GAME.draw(&scene, easel_begin(easel));
    easel_finish(easel);
}

static Glyph glyph_at(const Easel *easel, Vector point)
{
    return grid_cell(&easel->grid, (int)(point.x / DESK_CELL.x), (int)(point.y / DESK_CELL.y))
        ->glyph;
}

static int count_of(const Easel *easel, Glyph glyph)
{
    int count = 0;
    for (int i = 0; i < easel->grid.columns * easel->grid.rows; i++) {
        count += easel->grid.cells[i].glyph == glyph;
    }
    return count;
}

static bool shows(const Easel *easel, const char *words)
{
    char screen[(COLUMNS * ROWS) + 1] = "";
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        const Glyph glyph = easel->grid.cells[i].glyph;
        screen[i] = (char)(glyph > ' ' && glyph <= '~' ? glyph : ' ');
    }
    return strstr(screen, words) != NULL;
}

/* The picture of a level with a line held from its start to the middle. */
static Easel half_drawn(const char *text)
{
    Desk *desk = desk_create(text);
    Easel easel = easel_create(COLUMNS, ROWS);
    desk_hold(desk, HALF_WAY, COUNT_OF(HALF_WAY));
    draw_desk(&easel, desk);
    free(desk);
    return easel;
}

START_TEST(no_goal_or_gem_of_the_campaign_is_hidden_at_any_size)
{
    static const Area SIZES[] = {{0, 0, 60, 17}, {0, 0, COLUMNS, ROWS}, {0, 0, 200, 58}};
    Easel easel = easel_create(SIZES[_i].width, SIZES[_i].height);
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        Desk *desk = desk_create(campaign_text(number));
        const Level *level = &desk->state.level;
        draw_desk(&easel, desk);
        ck_assert_msg(count_of(&easel, U'◆') == level_count(level, ELEMENT_GEM) &&
                          count_of(&easel, U'◎') == level_count(level, ELEMENT_GOAL),
                      "level %d", number);
        free(desk);
    }
    easel_destroy(&easel);
}
END_TEST

START_TEST(a_gem_is_ticked_once_the_line_passes_near_enough)
{
    Easel easel = half_drawn(ACROSS "gem 41 49\ngem 61 51\ngem 121 46\n");
    ck_assert_uint_eq(glyph_at(&easel, (Vector){41, 49}), U'✓');
    ck_assert_int_eq(count_of(&easel, U'◆'), 2);
    easel_destroy(&easel);
}
END_TEST

START_TEST(a_line_is_marked_where_it_first_meets_a_wall)
{
    Easel easel = half_drawn(ACROSS "wall 40 30 4 30\nwall 60 30 4 30\n");
    ck_assert_uint_eq(glyph_at(&easel, (Vector){39, 46}), '!');
    ck_assert_int_eq(count_of(&easel, '!'), 1);
    easel_destroy(&easel);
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
    {ACROSS "door 120 20 6 50 A\nkey 60 46 A\n", "open", true},
    {ACROSS "door 120 20 6 50 A\nkey 60 20 A\n", "open", false},
};

START_TEST(gates_and_doors_say_how_the_arrow_will_find_them)
{
    Easel easel = half_drawn(FORECASTS[_i].level);
    ck_assert(shows(&easel, FORECASTS[_i].words) == GHOSTS[_i].is_shown);
    easel_destroy(&easel);
}
END_TEST

START_TEST(a_patrols_forecast_is_where_it_will_be)
{
    Easel easel = half_drawn(ACROSS "patrol 121 10 4 30 0 121 80\n");
    ck_assert_uint_eq(glyph_at(&easel, (Vector){121, 70}), U'↓');
    easel_destroy(&easel);
}
END_TEST

START_TEST(another_arrows_forecast_heeds_the_ground_and_lends_its_keys)
{
    const Vector first[] = {{11, 14}, {149, 14}};
    Desk *desk = desk_create("swerve-level 1\nstart 11 14 0 F\nstart 11 46 0 B\ngoal 149 30 7\n"
                             "slow 0 0 160 24\nkey 31 14 C\ndoor 120 40 6 40 C\n");
    Easel easel = easel_create(COLUMNS, ROWS);
    desk_drag(desk, first, COUNT_OF(first));
    desk_hold(desk, HALF_WAY, COUNT_OF(HALF_WAY));
    draw_desk(&easel, desk);
    ck_assert_uint_eq(glyph_at(&easel, (Vector){51, 14}), 'F');
    ck_assert(shows(&easel, "open"));
    easel_destroy(&easel);
    free(desk);
}
END_TEST

START_TEST(a_path_is_drawn_without_a_gap_from_where_it_is_asked_for)
{
    Path path = {0};
    Easel easel = easel_create(COLUMNS, ROWS);
    for (int i = 0; i <= _i; i++) {
        ck_assert(path_add(&path, (Vector){10 + 140.0 * i / _i, 46}));
    }
    view_path(easel_begin(&easel), &path, 30, &ROLE_ACCENT);
    easel_finish(&easel);
    ck_assert_int_eq(easel_marked_cells(&easel, (Area){20, 11, 55, 1}), 55);
    ck_assert_int_eq(easel_marked_cells(&easel, (Area){0, 0, COLUMNS, ROWS}), 55);
    easel_destroy(&easel);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, use_utf8, NULL);
    tcase_add_loop_test(tests, no_goal_or_gem_of_the_campaign_is_hidden_at_any_size, 0, 3);
    tcase_add_test(tests, a_gem_is_ticked_once_the_line_passes_near_enough);
    tcase_add_test(tests, a_line_is_marked_where_it_first_meets_a_wall);
    tcase_add_loop_test(tests, gates_and_doors_say_how_the_arrow_will_find_them, 0,
                        (int)COUNT_OF(FORECASTS));
    tcase_add_test(tests, a_patrols_forecast_is_where_it_will_be);
    tcase_add_test(tests, another_arrows_forecast_heeds_the_ground_and_lends_its_keys);
    tcase_add_loop_test(tests, a_path_is_drawn_without_a_gap_from_where_it_is_asked_for, 1, 6);
}
