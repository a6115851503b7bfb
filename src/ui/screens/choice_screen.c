#include "ui/screens/choice_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/list.h"
#include "ui/widgets/widgets.h"

typedef struct {
    Screen screen;
    Choices choices;
    List list;
} ChoiceScreen;

void choices_add(Choices *choices, const char *label, const char *note, int item)
{
    if (choices->count < CHOICES_MAX) {
        Choice *const choice = &choices->items[choices->count++];
        *choice = (Choice){.note = note, .item = item};
        text_format(choice->label, sizeof choice->label, "%s", label);
    }
}

static Transition handle(Screen *screen, const Message *message)
{
    ChoiceScreen *const self = (ChoiceScreen *)screen;
    const Action action = message_action(message);
    if (message->item != NO_ITEM) {
        return ANSWER(message->item);
    }
    if (action == ACTION_CONFIRM || action == ACTION_TAP) {
        return ANSWER(self->choices.items[self->list.focus].item);
    }
    list_move(&self->list, message);
    const bool closes =
        action == ACTION_CLOSE || action == ACTION_BACK || message->event.kind == EVENT_PRESS;
    return closes ? POP : STAY;
}

static void draw(Screen *screen, Frame *frame)
{
    ChoiceScreen *const self = (ChoiceScreen *)screen;
    const Choices *const choices = &self->choices;
    Grid *const grid = &frame->grid;
    int label_width = 0;
    int note_width = 0;
    for (int i = 0; i < choices->count; i++) {
        label_width = int_max(label_width, text_width(choices->items[i].label));
        note_width = int_max(note_width, text_width(choices->items[i].note));
    }
    const int heading = *choices->question != '\0' ? 2 : 0;
    const int width = int_max(label_width + 2 + note_width, text_width(choices->question));
    const Area box = widget_centred(frame, width + 4, choices->count + heading + 2);
    widget_box(frame, box, choices->title, STYLE_ACCENT);
    grid_write_within(grid, box.column + 2, box.row + 1, box.width - 4, choices->question,
                      STYLE_STRONG);

    Area row = {box.column + 1, box.row + 1 + heading, box.width - 2, box.height - 2 - heading};
    const int end = list_lay_out(&self->list, frame, row);
    row.height = 1;
    for (int i = self->list.first; i < end; i++, row.row++) {
        const bool has_focus = i == self->list.focus;
        const int indent = label_width + 3;
        grid_fill(grid, row, ' ', has_focus ? STYLE_SELECTED : STYLE_PLAIN);
        grid_write(grid, row.column + 1, row.row, choices->items[i].label,
                   has_focus ? STYLE_SELECTED : STYLE_PLAIN);
        grid_write_within(grid, row.column + indent, row.row, row.width - indent,
                          choices->items[i].note, has_focus ? STYLE_SELECTED : STYLE_MUTED);
        frame_mark_item(frame, row, choices->items[i].item);
    }
}

static const ScreenType CHOICE_SCREEN = {.handle = handle, .draw = draw, .is_overlay = true};

Screen *choice_screen_create(const Choices *choices)
{
    ChoiceScreen *const self = memory_zeroed(1, sizeof *self);
    *self = (ChoiceScreen){{&CHOICE_SCREEN}, *choices, {.count = choices->count}};
    return &self->screen;
}
