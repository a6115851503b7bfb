#include "games/arrow/editor/editor.h"

#include "core/scalar.h"

static Vector grid_step(const Editor *editor)
{
    return editor->snaps ? (Vector){CELL_DOTS_ACROSS, CELL_DOTS_DOWN} : (Vector){1, 1};
}

/* Whether it is placed by its centre, rather than by its corners or its ends. */
static bool is_centred(ElementKind kind)
{
    const FieldRole third = element_type(kind)->fields[2].role;
    return element_field_count(kind) == 2 || kind == ELEMENT_PORTAL ||
           (third != FIELD_WIDTH && third != FIELD_X);
}

/* To the centre of a cell or else to a corner, whichever shows a thing of `kind` best. Halves go up
 * and left, so that a cell's centre snaps to that cell's own corner. */
static Vector snapped(const Editor *editor, ElementKind kind, Vector point)
{
    const Vector step = grid_step(editor);
    if (editor->snaps && is_centred(kind)) {
        const Vector inside = box_nearest(box_grown(PLANE_BOX, -0.5), point);
        return (Vector){step.x * (real_floor(inside.x / step.x) + 0.5),
                        step.y * (real_floor(inside.y / step.y) + 0.5)};
    }
    const Vector corner = {step.x * real_ceil(point.x / step.x - 0.5),
                           step.y * real_ceil(point.y / step.y - 0.5)};
    return box_nearest(PLANE_BOX, corner);
}

static Element *selected(Editor *editor)
{
    return &editor->level.elements[editor->selection];
}

static void take_hold(Editor *editor, int grip)
{
    editor->is_holding = true;
    editor->grip = grip;
    editor->grabbed = editor->cursor;
    editor->as_taken = *selected(editor);
}

void gesture_choose(Editor *editor, ElementKind kind)
{
    editor_commit(editor);
    editor->tool = TOOL_PLACE;
    editor->kind = kind;
    editor->selection = EDITOR_NOTHING;
}

void gesture_begin_route(Editor *editor)
{
    editor_commit(editor);
    if (editor_selected(editor) != NULL && element_type(selected(editor)->kind)->has_route) {
        editor->tool = TOOL_ROUTE;
        editor->grip = EDITOR_NOTHING;
    }
}

void gesture_move(Editor *editor, Vector to)
{
    editor->cursor = box_nearest(PLANE_BOX, to);
    if (!editor->is_holding) {
        return;
    }
    /* Starting from the element as it was keeps snapping and limits from adding up. */
    Element *const element = selected(editor);
    const Vector pull = vector_subtract(editor->cursor, editor->grabbed);
    *element = editor->as_taken;
    if (vector_length(pull) == 0) {
        return;
    }
    if (editor->grip != EDITOR_NOTHING) {
        grip_move(element, editor->grip, snapped(editor, element->kind, editor->cursor));
    } else {
        const Vector origin = element_position(element);
        const Vector place = snapped(editor, element->kind, vector_add(origin, pull));
        element_move(element, vector_subtract(place, origin));
    }
}

void gesture_step(Editor *editor, Vector steps)
{
    const Vector step = grid_step(editor);
    gesture_move(editor, vector_add(editor->cursor, (Vector){steps.x * step.x, steps.y * step.y}));
}

static void place(Editor *editor)
{
    editor->tool = TOOL_SELECT;
    const Vector at = snapped(editor, editor->kind, editor->cursor);
    if (!editor_add(editor, element_create(editor->kind, at))) {
        return;
    }
    take_hold(editor, grip_count(selected(editor)) > 0 ? 0 : EDITOR_NOTHING);
    editor->tool = TOOL_PLACE;
}

/* While a route is drawn, `grip` is its last point so far. */
static void extend_route(Editor *editor)
{
    Element *const element = selected(editor);
    const int next = editor->grip + 1;
    if (next == ELEMENT_ROUTE_MAX ||
        (next >= element->route_count &&
         level_route_points(&editor->level) == LEVEL_ROUTE_POINTS_MAX)) {
        editor->news = "There is no room for a longer route";
        editor->tool = TOOL_SELECT;
        return;
    }
    element->route_count = next + 1;
    grip_move(element, next, snapped(editor, element->kind, editor->cursor));
    take_hold(editor, next);
}

/* The selected element's grip at the cursor, or EDITOR_NOTHING. */
static int grip_at_cursor(const Editor *editor, Vector cell)
{
    const Element *const element = editor_selected(editor);
    for (int grip = 0; element != NULL && grip < grip_count(element); grip++) {
        const Vector miss = vector_subtract(grip_position(element, grip), editor->cursor);
        if (fabs(miss.x) <= cell.x && fabs(miss.y) <= cell.y / 2) {
            return grip;
        }
    }
    return EDITOR_NOTHING;
}

/* The nearest element within reach. Of several under the cursor, the one drawn on top. */
static int element_at_cursor(const Editor *editor, Vector cell)
{
    int found = EDITOR_NOTHING;
    double least = HUGE_VAL;
    for (int i = 0; i < editor->level.element_count; i++) {
        const Element *const element = &editor->level.elements[i];
        /* One that is absent at launch, such as an open gate, is found by its first point. */
        const double distance =
            real_clamp(element_distance(element, editor->cursor, (Moment){0}), 0,
                       vector_distance(element_position(element), editor->cursor));
        const double rank = distance - (double)element_type(element->kind)->depth;
        if (distance <= cell.y && rank <= least) {
            found = i;
            least = rank;
        }
    }
    return found;
}

void gesture_press(Editor *editor, Vector cell)
{
    gesture_release(editor);
    if (editor->tool == TOOL_PLACE) {
        place(editor);
    } else if (editor->tool == TOOL_ROUTE) {
        extend_route(editor);
    } else if (grip_at_cursor(editor, cell) != EDITOR_NOTHING) {
        take_hold(editor, grip_at_cursor(editor, cell));
    } else {
        editor->selection = element_at_cursor(editor, cell);
        if (editor->selection != EDITOR_NOTHING) {
            take_hold(editor, EDITOR_NOTHING);
        }
    }
}

void gesture_release(Editor *editor)
{
    if (editor->is_holding && editor->tool == TOOL_PLACE) {
        /* A new route goes on from its first leg if that was drawn, and otherwise replaces it. */
        const bool was_drawn = vector_distance(editor->cursor, editor->grabbed) > 0;
        editor->tool = element_type(editor->kind)->has_route ? TOOL_ROUTE : TOOL_SELECT;
        editor->grip = was_drawn ? 0 : EDITOR_NOTHING;
    }
    editor_commit(editor);
}

void gesture_tap(Editor *editor, Vector cell)
{
    const Tool tool = editor->tool;
    if (editor->is_holding) {
        gesture_release(editor);
        return;
    }
    /* What Tab selected is what a key takes, even if something else lies on top of it. */
    const Element *const element = editor_selected(editor);
    if (tool == TOOL_SELECT && element != NULL &&
        vector_distance(element_position(element), editor->cursor) == 0) {
        take_hold(editor, EDITOR_NOTHING);
        return;
    }
    gesture_press(editor, cell);
    if (tool != TOOL_SELECT) {
        gesture_release(editor);
    }
}

void gesture_select_next(Editor *editor, int way)
{
    editor_commit(editor);
    editor->tool = TOOL_SELECT;
    if (editor->level.element_count > 0) {
        const int from = editor->selection == EDITOR_NOTHING && way < 0 ? 0 : editor->selection;
        editor->selection = int_wrap(from + way, editor->level.element_count);
        editor->cursor = element_position(selected(editor));
    }
}

void gesture_grab_next_grip(Editor *editor)
{
    const int last = editor->is_holding ? editor->grip : EDITOR_NOTHING;
    editor_commit(editor);
    editor->tool = TOOL_SELECT;
    if (editor_selected(editor) != NULL && grip_count(selected(editor)) > 0) {
        const int grip = (last + 1) % grip_count(selected(editor));
        editor->cursor = grip_position(selected(editor), grip);
        take_hold(editor, grip);
    }
}
