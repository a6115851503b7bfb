#include "games/arrow/editor/editor.h"

#include <string.h>

#include "base/memory.h"
#include "core/random.h"
#include "games/arrow/arrow.h"
#include "games/arrow/level/syntax.h"
#include "games/arrow/levels/built_in.h"
#include "support/suite.h"

static const Vector CELL = {2, 4};

static const char COMMENTED[] = "# by Ann\r\n"
                                "swerve-level 1\r\n"
                                "NAME Level #2   # a working title\r\n"
                                "\r\n"
                                "start 16 44.0 0\r\n"
                                "\twall 70 34 20 20 # the middle\r\n"
                                "gem 40 20 # too easy\r\n"
                                "goal 144 44 7\r\n"
                                "# the end\r\n";

static Editor *open_text(const char *text)
{
    Error error;
    Editor *const editor = editor_open(text, &error);
    ck_assert_msg(editor != NULL, "%d: %s", error.line, error.cause);
    return editor;
}

static void assert_text(const Editor *editor, const char *expected)
{
    Buffer text = {0};
    editor_write(editor, &text);
    ck_assert_msg(strcmp(buffer_text(&text), expected) == 0, "got:\n%.1500s", buffer_text(&text));
    buffer_release(&text);
}

static void drag(Editor *editor, Vector from, Vector to)
{
    gesture_move(editor, from);
    gesture_press(editor, CELL);
    gesture_move(editor, to);
    gesture_release(editor);
}

static Vector any_point(Random *random)
{
    const double x = random_between(random, 0, PLANE_WIDTH);
    return (Vector){x, random_between(random, 0, PLANE_HEIGHT)};
}

static void edit_at_random(Editor *editor, Random *random)
{
    const Vector from = any_point(random);
    const Vector to = any_point(random);
    const int number = random_below(random, 1000);
    switch (random_below(random, 9)) {
    case 0:
    case 1:
        gesture_choose(editor, (ElementKind)(number % ELEMENT_KINDS));
        drag(editor, from, to);
        break;
    case 2:
        drag(editor, from, to);
        break;
    case 3:
        gesture_select_next(editor, number % 2 == 0 ? 1 : -1);
        break;
    case 4:
        gesture_grab_next_grip(editor);
        gesture_move(editor, to);
        gesture_tap(editor, CELL);
        break;
    case 5:
        editor_copy(editor);
        break;
    case 6:
        editor_delete(editor);
        break;
    case 7:
        editor->snaps = !editor->snaps;
        gesture_begin_route(editor);
        break;
    default:
        property_nudge(editor, number % properties_get(editor).count, number % 7 - 3);
    }
}

/* What is saved must read back as the level that was on the screen. */
static void assert_text_means_level(const Editor *editor)
{
    Buffer text = {0};
    Buffer expected = {0};
    Buffer actual = {0};
    editor_write(editor, &text);
    Editor *const reopened = open_text(buffer_text(&text));
    level_write(&editor->level, &expected);
    level_write(&reopened->level, &actual);
    ck_assert_msg(strcmp(expected.bytes, actual.bytes) == 0, "%.900s\nbecame\n%.900s",
                  expected.bytes, actual.bytes);
    editor_close(reopened);
    buffer_release(&text);
    buffer_release(&expected);
    buffer_release(&actual);
}

START_TEST(any_edits_and_as_many_undos_restore_the_level)
{
    enum {
        EDITS = 60
    };
    for (int seed = 0; seed < 96; seed++) {
        const char *const source = campaign_text(1 + seed % CAMPAIGN_LEVELS);
        Editor *const editor = open_text(source);
        Random random = random_seeded((uint64_t)seed);
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(editor, &random);
        }
        assert_text_means_level(editor);
        Buffer edited = {0};
        editor_write(editor, &edited);
        ck_assert(strcmp(edited.bytes, source) != 0);

        for (int i = 0; i < EDITS; i++) {
            editor_undo(editor);
        }
        assert_text(editor, source);
        for (int i = 0; i < EDITS; i++) {
            editor_redo(editor);
        }
        assert_text(editor, edited.bytes);
        buffer_release(&edited);
        editor_close(editor);
    }
}
END_TEST

START_TEST(every_campaign_and_generated_level_passes_through_unchanged)
{
    const Levels *const levels = ARROW_GAME.levels;
    for (int i = 1; i <= CAMPAIGN_LEVELS + 100; i++) {
        Buffer text = {0};
        if (i <= CAMPAIGN_LEVELS) {
            buffer_print(&text, "%s", campaign_text(i));
        } else {
            levels->generate((LevelRequest){.seed = (uint64_t)i, .difficulty = i % 20}, &text);
        }
        Editor *const editor = open_text(text.bytes);
        ck_assert_int_eq(editor->health, HEALTH_SOLVED);
        assert_text(editor, text.bytes);
        editor_close(editor);
        buffer_release(&text);
    }
}
END_TEST

START_TEST(saving_changes_only_what_was_edited_and_keeps_every_comment)
{
    Editor *const editor = open_text(COMMENTED);
    Error error;
    assert_text(editor, COMMENTED);
    ck_assert(property_type(editor, SETTING_NAME, "Second", &error));
    ck_assert(property_type(editor, SETTING_INK, "200", &error));
    drag(editor, (Vector){81, 46}, (Vector){91, 48});
    drag(editor, (Vector){41, 22}, (Vector){41, 22});
    editor_delete(editor);
    gesture_choose(editor, ELEMENT_WALL);
    drag(editor, (Vector){11, 6}, (Vector){31, 14});
    assert_text(editor, "# by Ann\r\n"
                        "swerve-level 1\r\n"
                        "name Second  # a working title\r\n"
                        "ink 200\r\n"
                        "\r\n"
                        "start 16 44.0 0\r\n"
                        "wall 80 36 20 20  # the middle\r\n"
                        "# too easy\r\n"
                        "goal 144 44 7\r\n"
                        "wall 10 4 20 8\r\n"
                        "# the end\r\n");
    editor_close(editor);
}
END_TEST

START_TEST(each_kind_is_placed_moved_reshaped_copied_and_deleted_by_keys)
{
    Editor *const editor = open_text(EDITOR_BLANK_LEVEL);
    gesture_choose(editor, (ElementKind)_i);
    gesture_tap(editor, CELL);
    gesture_select_next(editor, 1);
    gesture_select_next(editor, -1);
    ck_assert_int_eq(editor_selected(editor)->kind, _i);
    const Vector placed = element_position(editor_selected(editor));

    gesture_tap(editor, CELL);
    gesture_step(editor, (Vector){-3, -2});
    gesture_tap(editor, CELL);
    ck_assert_double_eq(element_position(editor_selected(editor)).x, placed.x - 6);
    ck_assert_double_eq(element_position(editor_selected(editor)).y, placed.y - 8);

    for (int grip = 0; grip < grip_count(editor_selected(editor)); grip++) {
        gesture_grab_next_grip(editor);
        const Vector before = editor->cursor;
        gesture_step(editor, (Vector){1, 2});
        ck_assert_double_gt(vector_distance(grip_position(editor_selected(editor), grip), before),
                            1);
    }
    editor_copy(editor);
    ck_assert_int_eq(editor->level.element_count, 4);
    editor_delete(editor);
    ck_assert_int_eq(editor->level.element_count, 3);
    assert_text_means_level(editor);
    editor_close(editor);
}
END_TEST

START_TEST(boxes_and_lines_snap_to_the_corners_of_cells_and_the_rest_to_centres)
{
    static const char cornered[] = "wall bar door gate mirror fast slow nodraw";
    const bool is_centred = strstr(cornered, element_type((ElementKind)_i)->keyword) == NULL;
    const Vector offset = is_centred ? (Vector){1, 2} : (Vector){0, 0};
    Editor *const editor = open_text(EDITOR_BLANK_LEVEL);
    gesture_choose(editor, (ElementKind)_i);
    drag(editor, (Vector){98.5, 17}, (Vector){98.5, 17});
    ck_assert_double_eq(element_position(editor_selected(editor)).x, 98 + offset.x);
    ck_assert_double_eq(element_position(editor_selected(editor)).y, 16 + offset.y);
    editor_close(editor);
}
END_TEST

START_TEST(a_new_level_is_centred_in_cells_and_stays_so_at_the_edge)
{
    Editor *const editor = open_text(EDITOR_BLANK_LEVEL);
    drag(editor, (Vector){143, 46}, (Vector){160, 88});
    assert_text(editor, "swerve-level 1\nname New level\nstart 17 46 0\ngoal 159 86 7\n");
    editor_close(editor);
}
END_TEST

static void solve(Editor *editor)
{
    static Commands launch;
    launch.count = 0;
    ARROW_EDITOR.solve(editor, &launch);
    editor_take_launch(editor, &launch);
}

/* Flies the blank level by way of a point halfway along. */
static void fly_by(Editor *editor, int y)
{
    static Commands launch;
    launch.count = 0;
    commands_add(&launch, ARROW_COMMAND_POINT, 80 * SOLUTION_PRECISION, y * SOLUTION_PRECISION);
    commands_add(&launch, ARROW_COMMAND_POINT, 144 * SOLUTION_PRECISION, 44 * SOLUTION_PRECISION);
    editor_take_launch(editor, &launch);
}

START_TEST(only_a_better_flight_replaces_the_solution)
{
    Editor *const editor = open_text(EDITOR_BLANK_LEVEL);
    static const int flown_and_kept[][2] = {{70, 70}, {80, 70}, {50, 50}, {60, 50}};
    for (int i = 0; i < 4; i++) {
        fly_by(editor, flown_and_kept[i][0]);
        ck_assert_int_eq(editor->level.solutions[0].points[0].y,
                         flown_and_kept[i][1] * (long)SOLUTION_PRECISION);
        ck_assert_int_eq(editor->health, HEALTH_SOLVED);
    }
    editor_close(editor);
}
END_TEST

START_TEST(gems_come_before_length_and_par_waits_for_them)
{
    Editor *const editor = open_text("swerve-level 1\nstart 16 44 0\ngoal 144 44 7\ngem 80 64\n");
    fly_by(editor, 44);
    ck_assert_int_eq(editor->result.stars, 1);
    ck_assert_double_eq(editor_proposed_par(editor), 0);
    fly_by(editor, 70);
    fly_by(editor, 44);
    ck_assert_int_eq(editor->level.solutions[0].points[0].y, 70L * SOLUTION_PRECISION);
    editor->level.par = editor_proposed_par(editor);
    editor_commit(editor);
    ck_assert_double_gt(editor->level.par, 0);
    ck_assert_int_eq(editor->result.stars, 3);
    editor_close(editor);
}
END_TEST

#define ENDS "swerve-level 1\nstart 16 44 0\ngoal 144 44 7\n"

static const struct {
    const char *level;
    double width;
} GAPS[] = {
    {ENDS "wall 70 0 8 42\nwall 70 46 8 42\n", 4},
    {ENDS "wall 70 0 8 40\nwall 70 48 8 40\n", 0},
    {ENDS "wall 70 0 8 43.5\nwall 70 44.5 8 43.5\n", 0},
    {ENDS "wall 70 0 8 83\n", 5},
    {ENDS "disc 80 30 10\nbar 60 47 100 47 2\n", 6},
    {ENDS "bar 40 20 100 20\nbar 40 40 100 20\n", 0},
    {ENDS "wall 70 0 8 42\nwall 70 46 8 42\nwall 68 40 12 8\n", 0},
    {ENDS "wall 70 0 8 42\nwall 70 46 8 42\nsolution 144 44\n", 4},
    {ENDS "wall 70 4 8 10\nsolution 144 44\n", 0},
};

START_TEST(a_gap_that_only_just_lets_the_arrow_through_is_found)
{
    Editor *const editor = open_text(GAPS[_i].level);
    ck_assert_double_eq_tol(vector_distance(editor->gap.from, editor->gap.to), GAPS[_i].width, 0.1);
    editor_close(editor);
}
END_TEST

START_TEST(the_flight_can_be_shown_at_any_time)
{
    Editor *const editor = open_text(ENDS "solution 144 44\n");
    static const int seconds_and_x[][2] = {{1, 56}, {2, 96}, {1, 56}, {9, 137}, {-1, 16}};
    for (int i = 0; i < 5; i++) {
        editor_show_time(editor, seconds_and_x[i][0] * TICKS_PER_SECOND);
        ck_assert_double_eq_tol(editor->shown.arrows[0].at.x, seconds_and_x[i][1], 1);
    }
    editor_close(editor);
}
END_TEST

START_TEST(a_long_solution_is_checked_a_part_at_a_time)
{
    Editor *const editor =
        open_text(ENDS "slow 0 0 160 88\ndisc 80 80 2\n"
                       "solution 120 10 120 10 16 10 16 10 120 20 120 20 144 44\n");
    ck_assert_int_eq(editor->health, HEALTH_CHECKING);
    editor_catch_up(editor);
    ck_assert_int_eq(editor->health, HEALTH_SOLVED);
    drag(editor, (Vector){80, 80}, (Vector){128, 28});
    ck_assert_int_eq(editor->health, HEALTH_CHECKING);
    editor_catch_up(editor);
    ck_assert_str_eq(editor->news, "That breaks the stored solution");
    editor_close(editor);
}
END_TEST

START_TEST(a_change_that_breaks_the_solution_says_so)
{
    Editor *const editor = open_text(EDITOR_BLANK_LEVEL);
    solve(editor);
    ck_assert_int_eq(editor->health, HEALTH_SOLVED);
    ck_assert_double_gt(editor_proposed_par(editor), editor->result.length / 10.0);

    gesture_choose(editor, ELEMENT_WALL);
    drag(editor, (Vector){71, 10}, (Vector){81, 78});
    ck_assert_int_eq(editor->health, HEALTH_BROKEN);
    ck_assert_str_eq(editor->news, "That breaks the stored solution");
    editor_undo(editor);
    ck_assert_int_eq(editor->health, HEALTH_SOLVED);
    editor_close(editor);
}
END_TEST

START_TEST(a_typed_value_is_checked)
{
    Editor *const editor = open_text(EDITOR_BLANK_LEVEL);
    Error error;
    ck_assert(!property_type(editor, SETTING_PAR, "1,5", &error));
    gesture_select_next(editor, 1);
    ck_assert(!property_type(editor, 0, "500", &error));
    assert_text(editor, EDITOR_BLANK_LEVEL);
    editor_close(editor);
}
END_TEST

START_TEST(a_typed_name_is_shown_as_it_will_be_read_back)
{
    static const char *const TYPED[] = {"= Two", ": = Two", "=", "a = b", ""};
    for (size_t i = 0; i < COUNT_OF(TYPED); i++) {
        Editor *const editor = open_text(EDITOR_BLANK_LEVEL);
        Error error;
        ck_assert(property_type(editor, SETTING_NAME, TYPED[i], &error));
        assert_text_means_level(editor);
        editor_close(editor);
    }
}
END_TEST

START_TEST(ink_and_par_can_be_turned_on_while_the_solution_misses_a_gem)
{
    for (LevelSetting setting = SETTING_INK; setting <= SETTING_PAR; setting++) {
        Editor *const editor = open_text(ENDS "gem 80 10\nsolution 144 44\n");
        ck_assert_int_eq(editor->health, HEALTH_SOLVED);
        property_nudge(editor, (int)setting, 1);
        const Properties properties = properties_get(editor);
        ck_assert_str_eq(properties.items[setting].value, "160");
        editor_close(editor);
    }
}
END_TEST

START_TEST(a_typed_name_keeps_a_lone_hash)
{
    Error error;
    Editor *const editor = open_text("swerve-level 1\nname One # mine\n");
    ck_assert(property_type(editor, SETTING_NAME, "# one # two", &error));
    ck_assert_str_eq(editor->level.name, "# one # two");
    assert_text(editor, "swerve-level 1\nname \\# one \\# two  # mine\n");
    editor_close(editor);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, any_edits_and_as_many_undos_restore_the_level);
    tcase_add_test(tests, every_campaign_and_generated_level_passes_through_unchanged);
    tcase_add_test(tests, saving_changes_only_what_was_edited_and_keeps_every_comment);
    tcase_add_loop_test(tests, each_kind_is_placed_moved_reshaped_copied_and_deleted_by_keys, 0,
                        ELEMENT_KINDS);
    tcase_add_loop_test(tests, boxes_and_lines_snap_to_the_corners_of_cells_and_the_rest_to_centres,
                        0, ELEMENT_KINDS);
    tcase_add_test(tests, a_new_level_is_centred_in_cells_and_stays_so_at_the_edge);
    tcase_add_test(tests, only_a_better_flight_replaces_the_solution);
    tcase_add_test(tests, gems_come_before_length_and_par_waits_for_them);
    tcase_add_loop_test(tests, a_gap_that_only_just_lets_the_arrow_through_is_found, 0,
                        COUNT_OF(GAPS));
    tcase_add_test(tests, the_flight_can_be_shown_at_any_time);
    tcase_add_test(tests, a_long_solution_is_checked_a_part_at_a_time);
    tcase_add_test(tests, a_change_that_breaks_the_solution_says_so);
    tcase_add_test(tests, a_typed_value_is_checked);
    tcase_add_test(tests, a_typed_name_is_shown_as_it_will_be_read_back);
    tcase_add_test(tests, ink_and_par_can_be_turned_on_while_the_solution_misses_a_gem);
    tcase_add_test(tests, a_typed_name_keeps_a_lone_hash);
}
