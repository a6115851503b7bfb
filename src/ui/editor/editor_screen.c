#include "ui/editor/editor_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/arrow/editor/editor_view.h"
#include "games/arrow/editor/gaps.h"
#include "games/arrow/editor/gestures.h"
#include "games/arrow/editor/properties.h"
#include "games/registry.h"
#include "ui/editor/editor_commands.h"
#include "ui/editor/my_levels.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/working.h"

enum {
    SHIFTED_STEPS = 4,
};

static void handle_pointer(EditorScreen *editing, const Event *event)
{
    Editor *const editor = editing->editor;
    if (event->kind == EVENT_CANCEL ||
        (event->kind == EVENT_PRESS && event->button != BUTTON_LEFT)) {
        editor_cancel(editor);
    } else if (event->kind == EVENT_PRESS) {
        gesture_release(editor);
        gesture_move(editor, layout_point(editing->layout, event->column, event->row));
        gesture_press(editor, viewport_cell_size(editing->layout.viewport));
    } else if (event->kind == EVENT_DRAG) {
        gesture_move(editor, layout_point(editing->layout, event->column, event->row));
    } else if (event->kind == EVENT_RELEASE || event->kind == EVENT_AWAY) {
        gesture_release(editor);
    }
}

static Transition handle_key(EditorScreen *editing, const Event *event)
{
    Editor *const editor = editing->editor;
    const Vector way = action_direction(event->action);
    const bool is_busy = editor->is_holding || editor->tool == TOOL_PLACE;
    if (vector_length(way) > 0) {
        gesture_step(editor, vector_scale(way, event->is_shifted ? SHIFTED_STEPS : 1));
    } else if (event->action == ACTION_TAP || (event->action == ACTION_CONFIRM && is_busy)) {
        gesture_tap(editor, viewport_cell_size(editing->layout.viewport));
    } else if (event->action == ACTION_CYCLE) {
        gesture_select_next(editor, event->is_shifted ? -1 : 1);
    } else {
        return edit_command_do(
            editing, event->action == ACTION_BACK ? EDIT_LEAVE : edit_command_for_key(event->key));
    }
    return STAY;
}

static Transition handle(Screen *screen, const Message *message)
{
    EditorScreen *const editing = (EditorScreen *)screen;
    const Event *const event = &message->event;
    const bool is_on_bar = event->row == 0 || event->row >= editing->key_row;
    Transition transition = STAY;
    if (editing->search.is_running && message_action(message) == ACTION_CLOSE) {
        search_release(&editing->search);
    } else if (message->item != NO_ITEM) {
        transition = edit_command_do(editing, (EditCommand)message->item);
    } else if (event->kind == EVENT_KEY) {
        transition = handle_key(editing, event);
    } else if (event->kind != EVENT_PRESS || !is_on_bar) {
        handle_pointer(editing, event);
    }
    editing_refresh(editing);
    return transition;
}

/* A question that no key asked for is put on the next tick. */
static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    EditorScreen *const editing = (EditorScreen *)screen;
    if (editing->must_offer_recovery) {
        editing->must_offer_recovery = false;
        return PUSH(editing_offer_recovery());
    }
    if (editor_is_behind(editing->editor)) {
        editor_catch_up(editing->editor);
        editing_refresh(editing);
        return STAY;
    }
    /* An answer waits for a gesture to end, which may make it the answer to another level. */
    if (editing->editor->is_holding) {
        return STAY;
    }
    if (editing->must_propose_par) {
        editing->must_propose_par = false;
        return PUSH(editing_propose_par(editing));
    }
    if (search_tick(&editing->search)) {
        editing_take_answer(editing);
    }
    return STAY;
}

static Activity activity(const Screen *screen)
{
    const EditorScreen *const editing = (const EditorScreen *)screen;
    return (Activity){.is_moving = editing->must_offer_recovery || editing->must_propose_par ||
                                   editing->search.is_running || editor_is_behind(editing->editor)};
}

/* Takes in what the screens above have done. */
static void catch_up(EditorScreen *editing)
{
    if (editing->test_flight.is_cleared) {
        editor_take_launch(editing->editor, &editing->test_flight.commands);
        editing->test_flight.is_cleared = false;
        editing->must_propose_par = true;
    }
    editing_refresh(editing);
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        catch_up((EditorScreen *)screen);
    }
}

static void draw_status_line(const EditorScreen *editing, Frame *frame)
{
    static const char *const healths[] = {[HEALTH_INVALID] = "not playable",
                                          [HEALTH_BROKEN] = "solution broken",
                                          [HEALTH_UNSOLVED] = "no solution",
                                          [HEALTH_CHECKING] = "checking",
                                          [HEALTH_SOLVED] = "solved"};
    const Editor *const editor = editing->editor;
    const Element *const element = editor_selected(editor);
    char title[LEVEL_NAME_SIZE + 16];
    Figures figures = {0};
    text_format(title, sizeof title, "%s%s", editor->level.name,
                editing_has_unsaved_work(editing) ? " (unsaved)" : "");
    if (editor->shown_ticks > 0) {
        figures_add(&figures, IMPORTANCE_HIGH, "at %.1f s", editor->shown_ticks * TICK_SECONDS);
    }
    if (element != NULL) {
        figures_add(&figures, IMPORTANCE_MIDDLING, "%s", element_type(element->kind)->keyword);
    }
    figures_add(&figures, IMPORTANCE_MIDDLING, "%3.0f,%-2.0f", editor->cursor.x, editor->cursor.y);
    figures_add(&figures, IMPORTANCE_HIGH, "%s", healths[editor->health]);
    widget_status_line(frame, "Editor", title, &figures, 1);
    frame_mark_item(frame, (Area){0, 0, frame->grid.columns, 1}, EDIT_LEVEL);
}

static void draw_key_row(const Editor *editor, Frame *frame, int rows)
{
    /* Each list ends with EDIT_NOTHING. A narrow screen leaves its last commands to the menu. */
    static const EditCommand idle[] = {EDIT_MENU,  EDIT_ADD,  EDIT_TEST,  EDIT_SOLVE,  EDIT_SAVE,
                                       EDIT_SHARE, EDIT_UNDO, EDIT_LEVEL, EDIT_NOTHING};
    static const EditCommand selected[] = {EDIT_MENU,   EDIT_ADD,     EDIT_TEST,
                                           EDIT_VALUES, EDIT_DELETE,  EDIT_SOLVE,
                                           EDIT_COPY,   EDIT_RESHAPE, EDIT_NOTHING};
    static const EditCommand busy[] = {EDIT_DONE, EDIT_UNDO, EDIT_NOTHING};
    static const EditCommand timed[] = {EDIT_EARLIER, EDIT_LATER, EDIT_DONE, EDIT_MENU,
                                        EDIT_NOTHING};
    const EditCommand *commands = editor_selected(editor) != NULL ? selected : idle;
    commands = editor->shown_ticks > 0 ? timed : commands;
    commands = editor->tool != TOOL_SELECT ? busy : commands;
    Flow keys = {0};
    for (; *commands != EDIT_NOTHING; commands++) {
        edit_command_offer(*commands, &keys);
    }
    widget_key_rows(frame, &keys, rows);
}

static void draw_advice(const EditorScreen *editing, Frame *frame)
{
    const Editor *const editor = editing->editor;
    const double gap = vector_distance(editor->gap.from, editor->gap.to);
    char advice[96] = "";
    Style style = STYLE_MUTED;
    if (editor->tool == TOOL_PLACE) {
        text_format(advice, sizeof advice, "Click, drag or press Space to place the %s",
                    element_type(editor->kind)->keyword);
    } else if (editor->tool == TOOL_ROUTE) {
        text_format(advice, sizeof advice, "Click or press Space at each point of its route");
    } else if (editor->health == HEALTH_INVALID) {
        text_format(advice, sizeof advice, "%s", editor->problem.cause);
        style = (Style){&ROLE_DANGER, NULL, ATTRIBUTE_REVERSE};
    } else if (gap > 0) {
        text_format(advice, sizeof advice, "The gap at ! is %.1f wide; a hand needs %g", gap,
                    GAP_FAIR);
        style = STYLE_PRIZE;
    } else if (editor->history.count == 0) {
        text_format(advice, sizeof advice, "Drag things to move them, or add more with n");
    }
    layout_advise(editing->layout, frame, advice, style);
}

static void draw(Screen *screen, Frame *frame)
{
    EditorScreen *const editing = (EditorScreen *)screen;
    editing->layout = layout_with_key_row(frame);
    layout_begin(editing->layout, frame);
    editor_draw(editing->editor, frame->canvas);
    canvas_finish(frame->canvas);
    draw_status_line(editing, frame);
    draw_key_row(editing->editor, frame, layout_key_rows(editing->layout, frame));
    editing->key_row = frame->grid.rows - frame->key_rows;
    if (editing->search.is_running) {
        working_draw(frame, editing->key_row - 1, "Looking for a way", editing->search.age);
    } else {
        draw_advice(editing, frame);
    }
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Drag a thing to move it, or a ○ grip to reshape it. Clear the level in a test to store "
           "a solution.\n"
           "\n"
           "Arrows\tmove the cursor\n"
           "Space\ttake or drop\n"
           "Tab e\tselect the next, take its next grip\n"
           "n c x\tadd something, copy, delete\n"
           "Enter o\tset its values, draw its route\n"
           "u U\tundo, redo\n"
           "z\tsnapping on or off\n"
           "[ ]\tshow an earlier or a later time\n"
           "f v\tfly it, ask the solver\n"
           "b y\tname, ink and par; share code\n"
           "Ctrl-S\tsave\n"
           "m\tall of these\n";
}

static void release(Screen *screen)
{
    EditorScreen *const editing = (EditorScreen *)screen;
    Error error;
    search_release(&editing->search);
    catch_up(editing);
    if (editing_has_unsaved_work(editing) && !editing->is_abandoned) {
        if (level_file_keep_recovery(&editing->file, buffer_text(&editing->text), &error)) {
            services_warn(editing->services,
                          "%s: unsaved work was kept; edit it again to recover it",
                          editing->file.path);
        } else {
            services_warn(editing->services, "%s: unsaved work could not be kept: %s",
                          editing->file.path, error.cause);
        }
    }
    editor_close(editing->editor);
    level_file_release(&editing->file);
    buffer_release(&editing->text);
    buffer_release(&editing->pristine);
    buffer_release(&editing->recovery);
}

static const ScreenType EDITOR_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

/* A new level is named after its file, unless a level cannot have that name. It is opened afresh,
 * so that the naming is not an edit to undo. */
static Editor *open_blank(const LevelFile *file, Error *error)
{
    char name[LEVEL_NAME_SIZE];
    Buffer text = {0};
    Editor *editor = editor_open(EDITOR_BLANK_LEVEL, error);
    level_file_suggest_name(file, name, sizeof name);
    if (property_type(editor, SETTING_NAME, name, error)) {
        editor_write(editor, &text);
        editor_close(editor);
        editor = editor_open(buffer_text(&text), error);
    }
    buffer_release(&text);
    return editor;
}

/* A file that is new starts as `level`, or blank if that is NULL. */
static Screen *open_file(Services *services, const char *path, const char *level, Error *error)
{
    EditorScreen *const editing = memory_zeroed(1, sizeof *editing);
    LevelFile *const file = &editing->file;
    if (!level_file_open(file, registry_game_with_levels(), services->store, path, error)) {
        free(editing);
        return NULL;
    }
    editing->screen.type = &EDITOR_SCREEN;
    editing->services = services;
    editing->layout = layout_for(SCREEN_COLUMNS_MIN, SCREEN_ROWS_MIN);
    const char *const text = file->saved.length > 0 ? file->saved.bytes : level;
    editing->editor = text != NULL ? editor_open(text, error) : open_blank(file, error);
    editor_write(editing->editor, &editing->pristine);
    editing_refresh(editing);
    editing->must_offer_recovery = level_file_read_recovery(file, services, &editing->recovery);
    return &editing->screen;
}

Screen *editor_screen_create(Services *services, const char *path, Error *error)
{
    return open_file(services, path, NULL, error);
}

Screen *editor_screen_create_copy(Services *services, const char *level)
{
    Error error;
    char *const path = my_levels_new_path(services, &error);
    Screen *const screen = path != NULL ? open_file(services, path, level, &error) : NULL;
    if (screen == NULL) {
        services_notify(services, "Cannot edit it: %s", error.cause);
    }
    free(path);
    return screen;
}
