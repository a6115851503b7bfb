#include "ui/editor/editor_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/arrow/editor/editor_view.h"
#include "games/arrow/editor/gestures.h"
#include "games/registry.h"
#include "ui/editor/desk.h"

enum {
    SHIFTED_STEPS = 4,
    ROW_CHORES_MAX = 8,
};

static void handle_pointer(Desk *desk, const Event *event)
{
    Editor *const editor = desk->editor;
    if (event->kind == EVENT_PRESS && event->button != BUTTON_LEFT) {
        editor_cancel(editor);
    } else if (event->kind == EVENT_PRESS) {
        gesture_release(editor);
        gesture_move(editor, stage_point(desk->stage, event->column, event->row));
        gesture_press(editor, viewport_cell_size(desk->stage.viewport));
    } else if (event->kind == EVENT_DRAG) {
        gesture_move(editor, stage_point(desk->stage, event->column, event->row));
    } else if (event->kind == EVENT_RELEASE || event->kind == EVENT_AWAY) {
        gesture_release(editor);
    }
}

static Transition handle_key(Desk *desk, const Event *event)
{
    Editor *const editor = desk->editor;
    const Vector way = action_direction(event->action);
    const bool is_busy = editor->is_holding || editor->tool == TOOL_PLACE;
    if (vector_length(way) > 0) {
        gesture_step(editor, vector_scale(way, event->is_shifted ? SHIFTED_STEPS : 1));
    } else if (event->action == ACTION_TAP || (event->action == ACTION_CONFIRM && is_busy)) {
        gesture_tap(editor, viewport_cell_size(desk->stage.viewport));
    } else if (event->action == ACTION_CYCLE) {
        gesture_select_next(editor, event->is_shifted ? -1 : 1);
    } else {
        return chore_do(desk,
                        event->action == ACTION_BACK ? CHORE_LEAVE : chore_for_key(event->key));
    }
    return STAY;
}

static Transition handle(Screen *screen, const Message *message)
{
    Desk *const desk = (Desk *)screen;
    const Event *const event = &message->event;
    const bool is_on_bar = event->row == 0 || event->row == desk->key_row;
    Transition transition = STAY;
    if (message->item != NO_ITEM) {
        transition = chore_do(desk, (Chore)message->item);
    } else if (event->kind == EVENT_KEY) {
        transition = handle_key(desk, event);
    } else if (event->kind != EVENT_PRESS || !is_on_bar) {
        handle_pointer(desk, event);
    }
    desk_refresh(desk);
    return transition;
}

/* A question that no key asked for is put on the next tick. */
static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    Desk *const desk = (Desk *)screen;
    if (desk->must_offer_recovery) {
        desk->must_offer_recovery = false;
        return PUSH(desk_offer_recovery());
    }
    desk->rehearsal.is_cleared = false;
    return PUSH(desk_propose_par(desk));
}

static Activity activity(const Screen *screen)
{
    const Desk *const desk = (const Desk *)screen;
    return (Activity){.is_moving = desk->must_offer_recovery || desk->rehearsal.is_cleared};
}

/* Takes in what the screens above have done. */
static void catch_up(Desk *desk)
{
    if (desk->rehearsal.is_cleared) {
        editor_take_launch(desk->editor, &desk->rehearsal.commands);
    }
    desk_refresh(desk);
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        catch_up((Desk *)screen);
    }
}

static void draw_status_line(const Desk *desk, Frame *frame)
{
    static const char *const healths[] = {[HEALTH_INVALID] = "not playable",
                                          [HEALTH_BROKEN] = "solution broken",
                                          [HEALTH_UNSOLVED] = "no solution",
                                          [HEALTH_SOLVED] = "solved"};
    const Editor *const editor = desk->editor;
    const Element *const element = editor_selected(editor);
    char title[LEVEL_NAME_SIZE + 16];
    char figures[96];
    text_format(title, sizeof title, "%s%s", editor->level.name,
                desk_has_unsaved_work(desk) ? " (unsaved)" : "");
    text_format(figures, sizeof figures, "%s %3.0f,%-2.0f · %s",
                element != NULL ? element_type(element->kind)->keyword : "", editor->cursor.x,
                editor->cursor.y, healths[editor->health]);
    widget_status_line(frame, "Editor", title, figures, 1);
    frame_mark_item(frame, (Area){0, 0, frame->grid.columns, 1}, CHORE_LEVEL);
}

static void draw_key_row(const Editor *editor, Frame *frame)
{
    /* Each list ends with CHORE_NOTHING. A narrow screen loses its last chores. */
    static const Chore idle[] = {CHORE_MENU, CHORE_ADD,   CHORE_TEST,  CHORE_SAVE,
                                 CHORE_UNDO, CHORE_LEVEL, CHORE_SHARE, CHORE_NOTHING};
    static const Chore selected[] = {CHORE_MENU,   CHORE_ADD,  CHORE_TEST,    CHORE_VALUES,
                                     CHORE_DELETE, CHORE_COPY, CHORE_RESHAPE, CHORE_NOTHING};
    static const Chore busy[] = {CHORE_DONE, CHORE_UNDO, CHORE_NOTHING};
    const Chore *chores = editor_selected(editor) != NULL ? selected : idle;
    chores = editor->tool != TOOL_SELECT ? busy : chores;
    Shortcut shortcuts[ROW_CHORES_MAX] = {0};
    for (int i = 0; chores[i] != CHORE_NOTHING; i++) {
        shortcuts[i] = chore_shortcut(chores[i]);
    }
    widget_shortcut_row(frame, shortcuts);
}

static void draw_advice(const Desk *desk, Frame *frame)
{
    const Editor *const editor = desk->editor;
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
    } else if (editor->history.count == 0) {
        text_format(advice, sizeof advice, "Drag things to move them, or add more with n");
    }
    stage_advise(desk->stage, frame, advice, style);
}

static void draw(Screen *screen, Frame *frame)
{
    Desk *const desk = (Desk *)screen;
    desk->stage = stage_with_key_row(frame);
    desk->key_row = frame->grid.rows - 1;
    stage_begin(desk->stage, frame);
    editor_draw(desk->editor, frame->canvas);
    canvas_finish(frame->canvas);
    draw_advice(desk, frame);
    draw_status_line(desk, frame);
    draw_key_row(desk->editor, frame);
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Drag a thing to move it, or a ○ grip to reshape it.\n"
           "Clear the level in a test to store a solution.\n"
           "\n"
           "Arrows  move the cursor    Tab    select the next\n"
           "Space   take or drop       e      take its next grip\n"
           "n       add something      Enter  set its values\n"
           "c x     copy, delete       o      draw its route\n"
           "u U     undo, redo         z      snapping on or off\n"
           "f       fly it             v      ask the solver\n"
           "b       name, ink, par     y      share code\n"
           "Ctrl-S  save               m      all of these\n";
}

static void release(Screen *screen)
{
    Desk *const desk = (Desk *)screen;
    Error error;
    catch_up(desk);
    if (desk_has_unsaved_work(desk) && !desk->is_abandoned) {
        if (level_file_keep_recovery(&desk->file, buffer_text(&desk->text), &error)) {
            services_warn(desk->services, "%s: unsaved work was kept; edit it again to recover it",
                          desk->file.path);
        } else {
            services_warn(desk->services, "%s: unsaved work could not be kept: %s", desk->file.path,
                          error.cause);
        }
    }
    editor_close(desk->editor);
    level_file_release(&desk->file);
    buffer_release(&desk->text);
    buffer_release(&desk->pristine);
    buffer_release(&desk->recovery);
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

Screen *editor_screen_create(Services *services, const char *path, Error *error)
{
    Desk *const desk = memory_zeroed(1, sizeof *desk);
    LevelFile *const file = &desk->file;
    if (!level_file_open(file, registry_game_with_levels(), services->store, path, error)) {
        free(desk);
        return NULL;
    }
    desk->screen.type = &EDITOR_SCREEN;
    desk->services = services;
    desk->stage = stage_for(SCREEN_COLUMNS_MIN, SCREEN_ROWS_MIN);
    desk->editor =
        editor_open(file->saved.length > 0 ? file->saved.bytes : EDITOR_BLANK_LEVEL, error);
    editor_write(desk->editor, &desk->pristine);
    desk_refresh(desk);
    desk->must_offer_recovery = level_file_read_recovery(file, &desk->recovery);
    return &desk->screen;
}
