#include "ui/dialogs/prompt_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/text_field.h"
#include "ui/widgets/widgets.h"

enum {
    BOX_WIDTH = 58,
    TRIM_ROWS = 5,  /* two borders, the field and a blank on each side of it */
    ITEM_FIELD = 0, /* the other items are characters */
};

typedef struct {
    Screen screen;
    Prompt prompt;
    TextField field;
    Error error;
    bool shows_keyboard;
} PromptScreen;

/* The key that a click on the keyboard stands for; or else the message's own event. */
static Event as_typed(const Message *message)
{
    if (message->item > ITEM_FIELD) {
        return (Event){.kind = EVENT_KEY, .key = (Keycode)message->item};
    }
    return message->event;
}

static Transition handle(Screen *screen, const Message *message)
{
    PromptScreen *const self = (PromptScreen *)screen;
    const Event typed = as_typed(message);
    const Event *const event = &typed;
    self->shows_keyboard ^= message->item == ITEM_FIELD;
    if (text_field_handle(&self->field, event, self->prompt.limit)) {
        self->error.cause[0] = '\0';
        return STAY;
    }
    const Action action = message_action(message);
    if (event->kind == EVENT_KEY && (event->key == KEYCODE_ENTER || action == ACTION_CONFIRM)) {
        return self->prompt.accept(self->prompt.context, self->field.text, &self->error);
    }
    return action == ACTION_CLOSE ? POP : STAY;
}

static void draw(Screen *screen, Frame *frame)
{
    const PromptScreen *const self = (PromptScreen *)screen;
    const Grid *const grid = &frame->grid;
    Flow keys = {0};
    flow_add_offer(&keys, frame, (Offer){ACTION_CONFIRM, self->prompt.verb});
    flow_add_offer(&keys, frame, (Offer){ACTION_CLOSE, "cancel"});
    flow_add_button(&keys, "keyboard", ITEM_FIELD, self->shows_keyboard);
    if (self->shows_keyboard) {
        flow_add_button(&keys, "space", ' ', false);
        flow_add_button(&keys, "erase", KEYCODE_BACKSPACE, false);
    }
    const int width = int_min(BOX_WIDTH, grid->columns) - 4;
    const int asking = prose_height(self->prompt.question, width);
    const int keyboard = self->shows_keyboard ? KEYBOARD_ROWS : 0;
    Area box =
        widget_centred(frame, width + 4, TRIM_ROWS + asking + keyboard + flow_height(&keys, width));
    if (frame->is_root) {
        box.row = int_min(box.row + 3, grid->rows - box.height);
        logo_draw(frame, (Area){0, 1, grid->columns, box.row - 2}, 1);
    }
    /* The keys of the screen below would only type here. */
    grid_cover(&frame->grid,
               (Area){0, grid->rows - frame->key_rows, grid->columns, frame->key_rows},
               STYLE_PLAIN);
    widget_box(frame, box, self->prompt.title, STYLE_ACCENT);

    const int left = box.column + 2;
    const Area field = {left, box.row + asking + 2, width, 1};
    prose_draw(frame, (Area){left, box.row + 1, width, asking}, self->prompt.question, STYLE_PLAIN,
               0);
    if (self->shows_keyboard) {
        keyboard_draw(frame, (Area){left, field.row + 2, width, keyboard});
    }
    flow_draw(&keys, frame, (Area){left, field.row + 2 + keyboard, width, 1});
    text_field_draw(&self->field, frame, field); /* last, so that it has the cursor */
    frame_mark_item(frame, field, ITEM_FIELD);
    notices_draw_message(frame, self->error.cause);
}

static Activity activity(const Screen *screen)
{
    (void)screen;
    return (Activity){.takes_text = true};
}

static const ScreenType PROMPT_SCREEN = {
    .handle = handle, .draw = draw, .activity = activity, .is_overlay = true};

Screen *prompt_screen_create(Prompt prompt, const char *text)
{
    PromptScreen *const self = memory_zeroed(1, sizeof *self);
    self->screen.type = &PROMPT_SCREEN;
    self->prompt = prompt;
    text_field_set(&self->field, text);
    return &self->screen;
}
