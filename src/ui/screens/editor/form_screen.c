#include "ui/screens/editor/form_screen.h"

#include "base/memory.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

enum {
    FORM_WIDTH = 34,
    NAME_WIDTH = 10,
    SHIFTED_STEPS = 10,
};

/* A row's hotspot items are its index times PART_COUNT, plus one of these. */
enum {
    PART_LESS,
    PART_VALUE,
    PART_MORE,
    PART_COUNT,
};

typedef struct {
    Screen screen;
    FormOwner owner;
    Properties properties;
    List list;
} Form;

static void note_change(Form *form)
{
    form->properties = form->owner.table->properties(form->owner.editor);
    form->owner.note_change(form->owner.context);
}

static Transition accept_value(void *context, const char *text, Error *error)
{
    Form *const form = context;
    const bool is_set = form->owner.table->type(form->owner.editor, form->list.focus, text, error);
    note_change(form);
    return is_set ? POP : STAY;
}

static Transition nudge(Form *form, int steps)
{
    form->owner.table->nudge(form->owner.editor, form->list.focus, steps);
    note_change(form);
    return STAY;
}

static Transition activate(Form *form)
{
    const Property *const property = &form->properties.items[form->list.focus];
    if (!property->can_type) {
        return nudge(form, 1);
    }
    const Prompt prompt = {property->name,    "Type its new value.", "set",
                           PROPERTY_SIZE - 1, accept_value,          form};
    return PUSH(prompt_screen_create(prompt, property->is_worth_editing ? property->value : ""));
}

static Transition handle(Screen *screen, const Message *message)
{
    Form *const form = (Form *)screen;
    const Action action = message_action(message);
    if (message->event.kind == EVENT_KEY && message->event.key == form->owner.shortcut) {
        return ANSWER(form->owner.shortcut_item);
    }
    int steps = (int)action_direction(action).x * (message->event.is_shifted ? SHIFTED_STEPS : 1);
    if (message->item != NO_ITEM) {
        form->list.focus = message->item / PART_COUNT;
        steps = message->item % PART_COUNT - PART_VALUE;
    }
    if (steps != 0) {
        return nudge(form, steps);
    }
    if (message->item != NO_ITEM || action_chooses(action)) {
        return activate(form);
    }
    list_move(&form->list, message);
    const bool closes = action_dismisses(action) || message->event.kind == EVENT_PRESS;
    return closes ? POP : STAY;
}

static void write_row(const void *form, int index, TableRow *row)
{
    row_say(row, 0, STYLE_MUTED, "%s", ((const Form *)form)->properties.items[index].name);
    row->item = index * PART_COUNT + PART_VALUE;
}

static void draw_value(const Form *form, Frame *frame, int index, Area value)
{
    const Property property = form->properties.items[index];
    const Style style = index == form->list.focus ? STYLE_SELECTED : STYLE_PLAIN;
    grid_fill(&frame->grid, value, ' ', style);
    grid_write_centred(&frame->grid, value, property.value, style);
    if (index == form->list.focus) {
        grid_put_cursor(&frame->grid, value.column + value.width / 2, value.row);
    }
    if (property.can_nudge) {
        widget_button(frame, value.column - 3, value.row, "◀", index * PART_COUNT + PART_LESS,
                      false);
        widget_button(frame, value.column + value.width, value.row, "▶",
                      index * PART_COUNT + PART_MORE, false);
    }
}

static void draw(Screen *screen, Frame *frame)
{
    Form *const form = (Form *)screen;
    Area box = widget_centred(frame, FORM_WIDTH, form->list.count + 4);
    box.column =
        form->properties.cursor.x > PLANE_WIDTH / 2 ? 1 : frame->grid.columns - box.width - 1;
    widget_box(frame, box, form->properties.title, STYLE_ACCENT);
    static const Column COLUMNS[] = {{.width = NAME_WIDTH}, {.stretches = true}};
    const Table table = {COLUMNS, COUNT_OF(COLUMNS), write_row, form, .hides_focus = true};
    const Area rows = {box.column + 1, box.row + 1, box.width - 2, box.height - 4};
    table_draw(&table, &form->list, frame, rows);
    for (int i = form->list.first; i < form->list.first + form->list.shown && i < form->list.count;
         i++) {
        draw_value(form, frame, i,
                   area_inset(table_cell_area(&table, &form->list, rows, i, 1), 2, 0));
    }
    Flow keys = {0};
    flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, "type"});
    flow_add_offer(&keys, frame, (Offer){ACTION_CLOSE, "done"});
    flow_draw(&keys, frame, (Area){rows.column, rows.row + rows.height + 1, rows.width, 1});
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

Screen *form_screen_create(FormOwner owner)
{
    Form *const form = memory_zeroed(1, sizeof *form);
    form->screen.type = &FORM_SCREEN;
    form->owner = owner;
    form->properties = owner.table->properties(owner.editor);
    form->list.count = form->properties.count;
    return &form->screen;
}
