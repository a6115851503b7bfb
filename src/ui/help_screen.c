#include "ui/help_screen.h"

#include "base/lines.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/widgets.h"

enum {
    TEXT_WIDTH = 52,
    KEYS_ACROSS = 4,
    KEY_ROWS = 2,
};

typedef struct {
    Screen screen;
    const char *text;
} HelpScreen;

static const Offer COMMON_KEYS[KEYS_ACROSS * KEY_ROWS] = {
    {ACTION_PAUSE, "pause"},    {ACTION_RESTART, "restart"}, {ACTION_BACK, "back"},
    {ACTION_CLOSE, "close"},    {ACTION_GLYPHS, "glyphs"},   {ACTION_THEME, "theme"},
    {ACTION_LINK, "link info"},
};

static Transition handle(Screen *screen, const Message *message)
{
    (void)screen;
    const EventKind kind = message->event.kind;
    return kind == EVENT_KEY || kind == EVENT_PRESS ? POP : STAY;
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

static void draw(Screen *screen, Frame *frame)
{
    const char *const text = ((HelpScreen *)screen)->text;
    const int text_rows = count_lines(text);
    const Area area = widget_centred(frame, TEXT_WIDTH + 6, text_rows + KEY_ROWS + 3);
    const int left = area.column + 3;
    widget_box(frame, area, "Help", STYLE_ACCENT);

    Lines lines = lines_open(text);
    Line line;
    while (lines_next_any(&lines, &line)) {
        char words[256];
        text_clean(words, sizeof words, line.whole.start, line.whole.length);
        grid_write_within(&frame->grid, left, area.row + line.number, TEXT_WIDTH, words,
                          STYLE_PLAIN);
    }

    const int rule = area.row + text_rows + 1;
    const int spacing = TEXT_WIDTH / KEYS_ACROSS;
    grid_fill(&frame->grid, (Area){left, rule, TEXT_WIDTH, 1}, U'─', STYLE_FAINT);
    for (int i = 0; COMMON_KEYS[i].action != ACTION_NONE; i++) {
        widget_offer(frame, left + i % KEYS_ACROSS * spacing, rule + 1 + i / KEYS_ACROSS,
                     COMMON_KEYS[i], NULL);
    }
    /* The last place is for a key that the terminal handles, and that cannot be rebound. */
    const int end = grid_write(&frame->grid, left + (KEYS_ACROSS - 1) * spacing, rule + KEY_ROWS,
                               "Ctrl-C", STYLE_ACCENT);
    grid_write(&frame->grid, end, rule + KEY_ROWS, " quit", STYLE_MUTED);
}

static const ScreenType HELP_SCREEN = {.handle = handle, .draw = draw, .is_overlay = true};

Screen *help_screen_create(const char *text)
{
    HelpScreen *const help = memory_zeroed(1, sizeof *help);
    *help = (HelpScreen){{&HELP_SCREEN}, text};
    return &help->screen;
}

bool help_screen_is(const Screen *screen)
{
    return screen->type == &HELP_SCREEN;
}
