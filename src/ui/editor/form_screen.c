#include "ui/editor/form_screen.h"

#include <string.h>

#include "base/memory.h"
#include "games/arrow/editor/properties.h"
#include "ui/screens/prompt_screen.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/list.h"
#include "ui/widgets/widgets.h"

enum {
    FORM_WIDTH = 34,
    NAME_WIDTH = 11,
    SHIFTED_STEPS = 10,
};

/* A row's hotspot items are its index times PART_COUNT, plus one of these. */
typedef enum {
    PART_LESS,
    PART_VALUE,
    PART_MORE,
    PART_COUNT,
} Part;

typedef struct {
    Screen screen;
    Editor *editor;
    List list;
    bool is_on_left; /* the side away from the cursor */
    Keycode shortcut;
    int shortcut_item;
} Form;

static Transition accept_value(void *context, const char *text, Error *error)
{
    const Form *const form = context;
    return property_type(form->editor, form->list.focus, text, error) ? POP : STAY;
}

static Transition activate(Form *form)
{
    const Property property = property_get(form->editor, form->list.focus);
    if (!property.can_type) {
        property_nudge(form->editor, form->list.focus, 1);
        return STAY;
    }
    const Prompt prompt = {property.name,       "Type its new value.", "set",
                           LEVEL_NAME_SIZE - 1, accept_value,          form};
    const bool is_worth_editing =
        !property.can_nudge && strcmp(property.value, EDITOR_BLANK_NAME) != 0;
    return PUSH(prompt_screen_create(prompt, is_worth_editing ? property.value : ""));
}

static Transition handle(Screen *screen, const Message *message)
{
    Form *const form = (Form *)screen;
    const Action action = message_action(message);
    if (message->event.kind == EVENT_KEY && message->event.key == form->shortcut) {
        return ANSWER(form->shortcut_item);
    }
    int steps = (int)action_direction(action).x * (message->event.is_shifted ? SHIFTED_STEPS : 1);
    if (message->item != NO_ITEM) {
        form->list.focus = message->item / PART_COUNT;
        steps = message->item % PART_COUNT - PART_VALUE;
    }
    if (steps != 0) {
        property_nudge(form->editor, form->list.focus, steps);
        return STAY;
    }
    if (message->item != NO_ITEM || action_chooses(action)) {
        return activate(form);
    }
    list_move(&form->list, message);
    const bool closes = action_dismisses(action) || message->event.kind == EVENT_PRESS;
    return closes ? POP : STAY;
}

static void draw_row(const Form *form, Frame *frame, int index, Area row)
{
    const Property property = property_get(form->editor, index);
    const Style style = index == form->list.focus ? STYLE_SELECTED : STYLE_PLAIN;
    const Area value = {row.column + NAME_WIDTH + 3, row.row, row.width - NAME_WIDTH - 6, 1};
    frame_mark_item(frame, row, index * PART_COUNT + PART_VALUE);
    grid_write_within(&frame->grid, row.column + 1, row.row, NAME_WIDTH, property.name,
                      STYLE_MUTED);
    grid_fill(&frame->grid, value, ' ', style);
    grid_write_centred(&frame->grid, value, property.value, style);
    if (property.can_nudge) {
        widget_button(frame, value.column - 3, row.row, "◀", index * PART_COUNT + PART_LESS, false);
        widget_button(frame, value.column + value.width, row.row, "▶",
                      index * PART_COUNT + PART_MORE, false);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    Form *const form = (Form *)screen;
    const Element *const element = editor_selected(form->editor);
    Area box = widget_centred(frame, FORM_WIDTH, form->list.count + 4);
    box.column = form->is_on_left ? 1 : frame->grid.columns - box.width - 1;
    widget_box(frame, box, element != NULL ? element_type(element->kind)->keyword : "Level",
               STYLE_ACCENT);
    Area row = {box.column + 1, box.row + 1, box.width - 2, box.height - 4};
    const int end = list_lay_out(&form->list, frame, row);
    row.height = 1;
    for (int i = form->list.first; i < end; i++, row.row++) {
        draw_row(form, frame, i, row);
    }
    Flow keys = {0};
    flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "type"});
    flow_add_offer(&keys, frame, (Offer){ACTION_CLOSE, "done"});
    row.row++;
    flow_draw(&keys, frame, row);
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "↑ ↓\tchoose a value\n"
           "← →\tchange it; with Shift, by ten steps\n"
           "Enter\ttype it\n"
           "\n"
           "swerve-level(5) says what each value means.\n";
}

static const ScreenType FORM_SCREEN = {
    .handle = handle, .draw = draw, .help = help, .is_overlay = true};

Screen *form_screen_create(Editor *editor, Keycode shortcut, int shortcut_item)
{
    Form *const form = memory_zeroed(1, sizeof *form);
    editor_commit(editor);
    *form = (Form){{&FORM_SCREEN},
                   editor,
                   {.count = property_count(editor)},
                   editor->cursor.x > PLANE_WIDTH / 2,
                   shortcut,
                   shortcut_item};
    return &form->screen;
}
