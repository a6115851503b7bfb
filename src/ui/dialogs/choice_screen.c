#include "ui/dialogs/choice_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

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
    if (self->choices.shortcut != 0 && message->event.kind == EVENT_KEY &&
        message->event.key == self->choices.shortcut) {
        return ANSWER(self->choices.shortcut_item);
    }
    if (action_chooses(action)) {
        return ANSWER(self->choices.items[self->list.focus].item);
    }
    list_move(&self->list, message);
    const bool closes = action_dismisses(action) || message->event.kind == EVENT_PRESS;
    return closes ? POP : STAY;
}

/* A box that fills the screen leaves no outside to click. */
static void draw_way_out(Frame *frame, Area box)
{
    Flow close = {0};
    flow_add_offer(&close, frame, (Offer){ACTION_CLOSE, "close"});
    const int width = flow_width(&close, box.width);
    const Area place = {box.column + box.width - width - 2, box.row + box.height - 1, width, 1};
    grid_fill(&frame->grid, place, ' ', STYLE_PLAIN);
    flow_draw(&close, frame, place);
}

static void write_row(const void *choices, int index, TableRow *row)
{
    const Choice *const choice = &((const Choices *)choices)->items[index];
    row_say(row, 0, STYLE_PLAIN, "%s", choice->label);
    row_say(row, 1, STYLE_MUTED, "%s", choice->note);
    row->item = choice->item;
}

static void draw(Screen *screen, Frame *frame)
{
    ChoiceScreen *const self = (ChoiceScreen *)screen;
    const Choices *const choices = &self->choices;
    int label_width = 0;
    int note_width = 0;
    for (int i = 0; i < choices->count; i++) {
        label_width = int_max(label_width, text_width(choices->items[i].label));
        note_width = int_max(note_width, text_width(choices->items[i].note));
    }
    const int widest = frame->grid.columns - 4;
    /* Where the notes do not fit beside the labels, that of the focus goes under them. */
    const bool has_notes_beside = label_width + 2 + note_width <= widest;
    const int width =
        int_min(int_max(label_width + 2 + note_width, text_width(choices->question)), widest);
    const int heading = *choices->question != '\0' ? prose_height(choices->question, width) + 1 : 0;
    int footing = 0;
    for (int i = 0; i < choices->count && !has_notes_beside; i++) {
        footing = int_max(footing, prose_height(choices->items[i].note, width));
    }
    const Area box = widget_centred(frame, width + 4, heading + choices->count + footing + 2);
    widget_box(frame, box, choices->title, STYLE_ACCENT);
    draw_way_out(frame, box);
    Band bands[] = {{.rows = heading, .width = width},
                    {.rows = choices->count, .least = 1},
                    {.rows = footing, .width = width}};
    const Column columns[] = {{.width = label_width + 1}, {.stretches = true}};
    stack_lay_out(area_inset(box, 1, 1), bands, COUNT_OF(bands), 0);
    prose_draw(frame, bands[0].area, choices->question, STYLE_STRONG, 0);
    table_draw(&(Table){columns, has_notes_beside ? 2 : 1, write_row, choices, .pitch = 1},
               &self->list, frame, bands[1].area);
    if (!has_notes_beside) {
        prose_draw(frame, bands[2].area, choices->items[self->list.focus].note, STYLE_MUTED, 0);
    }
}

static const ScreenType CHOICE_SCREEN = {.handle = handle, .draw = draw, .is_overlay = true};

Screen *choice_screen_create(const Choices *choices)
{
    ChoiceScreen *const self = memory_zeroed(1, sizeof *self);
    *self = (ChoiceScreen){{&CHOICE_SCREEN}, *choices, {.count = choices->count}};
    return &self->screen;
}

Screen *choice_screen_ask(const char *title, const char *question, const char *first, int if_first,
                          const char *second, int if_second)
{
    Choices choices = {.title = title};
    text_format(choices.question, sizeof choices.question, "%s", question);
    choices_add(&choices, first, "", if_first);
    choices_add(&choices, second, "", if_second);
    return choice_screen_create(&choices);
}
