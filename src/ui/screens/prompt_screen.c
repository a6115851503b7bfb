#include "ui/screens/prompt_screen.h"

#include "base/memory.h"
#include "ui/widgets/logo.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/text_field.h"
#include "ui/widgets/widgets.h"

enum {
    BOX_WIDTH = 58,
    BOX_HEIGHT = 7,
};

typedef struct {
    Screen screen;
    Prompt prompt;
    TextField field;
    Error error;
} PromptScreen;

static Transition handle(Screen *screen, const Message *message)
{
    PromptScreen *const self = (PromptScreen *)screen;
    const Event *const event = &message->event;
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
    Grid *const grid = &frame->grid;
    Area box = widget_centred(frame, BOX_WIDTH, BOX_HEIGHT);
    if (frame->is_root) {
        box.row += 3;
        logo_draw(frame, (Area){0, 1, grid->columns, box.row - 2}, 1);
    }
    widget_box(frame, box, self->prompt.title, STYLE_ACCENT);

    const int left = box.column + 2;
    const int width = box.width - 4;
    grid_write_within(grid, left, box.row + 1, width, self->prompt.question, STYLE_PLAIN);
    text_field_draw(&self->field, frame, (Area){left, box.row + 3, width, 1});
    const int end =
        widget_offer(frame, left, box.row + 5, (Offer){ACTION_CONFIRM, self->prompt.verb}, NULL);
    widget_offer(frame, end + 3, box.row + 5, (Offer){ACTION_CLOSE, "cancel"}, NULL);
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
