/* The editor as the screens see it: what input and commands do, and how it stands in words. */
#include "games/arrow/editor/editor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/level/syntax.h"
#include "games/arrow/solver/solver.h"

enum {
    SHIFTED_STEPS = 4,
    TIME_STEP = TICKS_PER_SECOND / 5,
};

/* A new level is opened afresh once it is named, so that the naming is not an edit to undo. */
static Editor *open_level(const char *level, const char *name, Error *error)
{
    Editor *editor = editor_open(level != NULL ? level : EDITOR_BLANK_LEVEL, error);
    if (level == NULL && property_type(editor, SETTING_NAME, name, error)) {
        Buffer text = {0};
        editor_write(editor, &text);
        editor_close(editor);
        editor = editor_open(buffer_text(&text), error);
        buffer_release(&text);
    }
    return editor;
}

static bool press_key(Editor *editor, const Input *key)
{
    const Vector way = action_direction(key->action);
    const bool is_busy = editor->is_holding || editor->tool == TOOL_PLACE;
    if (vector_length(way) > 0) {
        gesture_step(editor, vector_scale(way, key->is_shifted ? SHIFTED_STEPS : 1));
    } else if (key->action == ACTION_TAP || (key->action == ACTION_CONFIRM && is_busy)) {
        gesture_tap(editor, key->cell);
    } else if (key->action == ACTION_CYCLE) {
        gesture_select_next(editor, key->is_shifted ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

static bool interpret(Editor *editor, const Input *input)
{
    if (input->kind == EVENT_KEY) {
        return press_key(editor, input);
    }
    if (input->kind == EVENT_CANCEL ||
        (input->kind == EVENT_PRESS && input->button != BUTTON_LEFT)) {
        editor_cancel(editor);
    } else if (input->kind == EVENT_PRESS) {
        gesture_release(editor);
        gesture_move(editor, input->at);
        gesture_press(editor, input->cell);
    } else if (input->kind == EVENT_DRAG) {
        gesture_move(editor, input->at);
    } else if (input->kind == EVENT_RELEASE || input->kind == EVENT_AWAY) {
        gesture_release(editor);
    }
    return true;
}

/* Every level begins with a start and a goal, so those are listed last. */
static ElementKind listed_kind(int index)
{
    return (ElementKind)((ELEMENT_WALL + index) % ELEMENT_KINDS);
}

static EditorKind describe_kind(int index)
{
    _Static_assert((int)ELEMENT_KINDS <= (int)EDITOR_KINDS_MAX, "the list holds every kind");
    const ElementType *const type = element_type(listed_kind(index));
    return (EditorKind){index < ELEMENT_KINDS ? type->keyword : NULL, type->summary};
}

static void obey(Editor *editor, EditCommand command)
{
    switch (command) {
    case EDIT_LEVEL:
    case EDIT_VALUES:
        editor_commit(editor);
        editor->tool = TOOL_SELECT;
        editor->selection = command == EDIT_LEVEL ? EDITOR_NOTHING : editor->selection;
        break;
    case EDIT_RESHAPE:
        gesture_grab_next_grip(editor);
        break;
    case EDIT_ROUTE:
        gesture_begin_route(editor);
        break;
    case EDIT_COPY:
        editor_copy(editor);
        break;
    case EDIT_DELETE:
        editor_delete(editor);
        break;
    case EDIT_UNDO:
        editor_undo(editor);
        break;
    case EDIT_REDO:
        editor_redo(editor);
        break;
    case EDIT_SNAP:
        editor->snaps = !editor->snaps;
        editor->news = editor->snaps ? "Snapping is on" : "Snapping is off";
        break;
    case EDIT_LATER:
    case EDIT_EARLIER:
        editor_show_time(editor,
                         editor->shown_ticks + (command == EDIT_LATER ? TIME_STEP : -TIME_STEP));
        break;
    case EDIT_DONE:
        editor_show_time(editor, 0);
        editor_cancel(editor);
        editor->selection = EDITOR_NOTHING;
        break;
    case EDIT_COMMIT:
        editor_commit(editor);
        break;
    case EDIT_CATCH_UP:
        editor_catch_up(editor);
        break;
    case EDIT_SET_PAR:
        editor->level.par = editor_proposed_par(editor);
        editor_commit(editor);
        break;
    default:
        if (command >= EDIT_PLACE) {
            gesture_choose(editor, listed_kind((int)command - EDIT_PLACE));
        }
    }
}

static const char *take_news(Editor *editor)
{
    const char *const news = editor->news;
    editor->news = NULL;
    return news;
}

static void write_figures(const Editor *editor, Figures *figures)
{
    static const char *const HEALTHS[] = {[HEALTH_INVALID] = "not playable",
                                          [HEALTH_BROKEN] = "solution broken",
                                          [HEALTH_UNSOLVED] = "no solution",
                                          [HEALTH_CHECKING] = "checking",
                                          [HEALTH_SOLVED] = "solved"};
    const Element *const element = editor_selected(editor);
    if (editor->shown_ticks > 0) {
        figures_add(figures, IMPORTANCE_HIGH, "at %.1f s", editor->shown_ticks * TICK_SECONDS);
    }
    if (element != NULL) {
        figures_add(figures, IMPORTANCE_MIDDLING, "%s", element_type(element->kind)->keyword);
    }
    figures_add(figures, IMPORTANCE_MIDDLING, "%3.0f,%-2.0f", editor->cursor.x, editor->cursor.y);
    figures_add(figures, IMPORTANCE_HIGH, "%s", HEALTHS[editor->health]);
}

static AdviceKind write_advice(const Editor *editor, char *advice, size_t size)
{
    const double gap = segment_length(editor->gap);
    if (editor->tool == TOOL_PLACE) {
        text_format(advice, size, "Click, drag or press Space to place the %s",
                    element_type(editor->kind)->keyword);
    } else if (editor->tool == TOOL_ROUTE) {
        text_format(advice, size, "Click or press Space at each point of its route");
    } else if (editor->health == HEALTH_INVALID) {
        text_format(advice, size, "%s", editor->problem.cause);
        return ADVICE_FAULT;
    } else if (gap > 0) {
        text_format(advice, size, "The gap at ! is %.1f wide; a hand needs %g", gap, GAP_FAIR);
        return ADVICE_WARNING;
    } else if (editor->history.count == 0) {
        text_format(advice, size, "Drag things to move them, or add more with n");
    }
    return ADVICE_TIP;
}

static const EditCommand *offers_of(const Editor *editor)
{
    static const EditCommand IDLE[] = {EDIT_MENU,  EDIT_ADD,  EDIT_TEST,  EDIT_SOLVE,  EDIT_SAVE,
                                       EDIT_SHARE, EDIT_UNDO, EDIT_LEVEL, EDIT_NOTHING};
    static const EditCommand SELECTED[] = {EDIT_MENU,   EDIT_ADD,     EDIT_TEST,
                                           EDIT_VALUES, EDIT_DELETE,  EDIT_SOLVE,
                                           EDIT_COPY,   EDIT_RESHAPE, EDIT_NOTHING};
    static const EditCommand BUSY[] = {EDIT_DONE, EDIT_UNDO, EDIT_NOTHING};
    static const EditCommand TIMED[] = {EDIT_EARLIER, EDIT_LATER, EDIT_DONE, EDIT_MENU,
                                        EDIT_NOTHING};
    if (editor->tool != TOOL_SELECT) {
        return BUSY;
    }
    if (editor->shown_ticks > 0) {
        return TIMED;
    }
    return editor_selected(editor) != NULL ? SELECTED : IDLE;
}

static EditorStatus status_of(const Editor *editor)
{
    const double par = editor_proposed_par(editor);
    EditorStatus status = {.name = editor->level.name,
                           .identity = level_identity(&editor->history.settled),
                           .offers = offers_of(editor),
                           .is_in_gesture = editor->is_holding,
                           .is_behind = editor_is_behind(editor),
                           .is_broken = editor->health == HEALTH_BROKEN,
                           .length = editor->result.length,
                           .proposed_par = par != editor->level.par ? par : 0};
    write_figures(editor, &status.figures);
    status.advice_kind = write_advice(editor, status.advice, sizeof status.advice);
    return status;
}

static void solve(const void *editor, Commands *launch)
{
    const Level *const level = &((const Editor *)editor)->level;
    Plan *const plan = memory_zeroed(1, sizeof *plan);
    if (solver_search(level, plan).phase == PHASE_WON) {
        plan_launch(plan, level, launch);
    }
    free(plan);
}

const LevelEditor ARROW_EDITOR = {
    .blank = EDITOR_BLANK_LEVEL,
    .open = open_level,
    .close = editor_close,
    .write = editor_write,
    .interpret = interpret,
    .obey = obey,
    .take_news = take_news,
    .status = status_of,
    .draw = editor_draw,
    .kind = describe_kind,
    .properties = properties_get,
    .nudge = property_nudge,
    .type = property_type,
    .solve = solve,
    .take_launch = editor_take_launch,
};
