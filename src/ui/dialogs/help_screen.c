#include "ui/dialogs/help_screen.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/list.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/widgets.h"

enum {
    TEXT_WIDTH = 52,
    TRIM_ROWS = 3, /* two borders and a rule */
    ROUND_KEYS = 2,
};

typedef struct {
    Screen screen;
    const Screen *subject;
    List rows;
} HelpScreen;

/* The first ROUND_KEYS do nothing on a screen without rounds. The key row has the key
 * that goes back, as only it knows whether that quits. */
static const Offer COMMON_KEYS[] = {
    {ACTION_PAUSE, "pause"},   {ACTION_RESTART, "restart"}, {ACTION_CLOSE, "close"},
    {ACTION_GLYPHS, "glyphs"}, {ACTION_THEME, "theme"},     {ACTION_LINK, "link info"},
};

static Transition handle(Screen *screen, const Message *message)
{
    if (list_scroll(&((HelpScreen *)screen)->rows, message)) {
        return STAY;
    }
    const EventKind kind = message->event.kind;
    return kind == EVENT_KEY || kind == EVENT_PRESS ? POP : STAY;
}

static void draw(Screen *screen, Frame *frame)
{
    HelpScreen *const help = (HelpScreen *)screen;
    const ScreenType *const type = help->subject->type;
    const char *const words = type->help != NULL ? type->help(help->subject) : "";
    Flow keys = {0};
    for (size_t i = type->has_rounds ? 0 : ROUND_KEYS; i < COUNT_OF(COMMON_KEYS); i++) {
        flow_add_offer(&keys, frame, COMMON_KEYS[i]);
    }
    /* The terminal handles this key, so it cannot be rebound. */
    flow_add_shortcut(&keys, "Ctrl-C", "quit", NO_ITEM);

    const int margin = frame_is_narrow(frame) ? 2 : 3;
    const int width = int_min(TEXT_WIDTH, frame->grid.columns - 2 * margin);
    const int trim = TRIM_ROWS + flow_height(&keys, width + 2);
    help->rows.count = prose_height(words, width);
    const Area box = widget_centred(frame, width + 2 * margin, help->rows.count + trim);
    widget_box(frame, box, "Help", STYLE_ACCENT);

    const Area text = {box.column + margin, box.row + 1, width, box.height - trim};
    const int rule = text.row + text.height;
    list_lay_out(&help->rows, frame, (Area){box.column, text.row, box.width - 1, text.height});
    prose_draw(frame, text, words, STYLE_PLAIN, help->rows.first);
    grid_put_cursor(&frame->grid, text.column, text.row);
    grid_fill(&frame->grid, (Area){text.column, rule, width, 1}, U'─', STYLE_FAINT);
    flow_draw(&keys, frame, (Area){text.column - 1, rule + 1, width + 2, 1});
}

static const ScreenType HELP_SCREEN = {.handle = handle, .draw = draw, .is_overlay = true};

Screen *help_screen_create(const Screen *subject)
{
    HelpScreen *const help = memory_zeroed(1, sizeof *help);
    *help = (HelpScreen){{&HELP_SCREEN}, subject, {0}};
    return &help->screen;
}

bool help_screen_is(const Screen *screen)
{
    return screen->type == &HELP_SCREEN;
}
