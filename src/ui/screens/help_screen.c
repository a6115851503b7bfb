#include "ui/screens/help_screen.h"

#include "base/lines.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/widgets/widgets.h"

enum {
    TEXT_WIDTH = 52,
    KEYS_ACROSS = 4,
    KEY_ROWS = 2,
    ROUND_KEYS = 2,
};

typedef struct {
    Screen screen;
    const char *text;
    bool has_rounds;
} HelpScreen;

/* The first ROUND_KEYS do nothing on a screen without rounds. */
static const Offer COMMON_KEYS[] = {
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
    const HelpScreen *const help = (HelpScreen *)screen;
    const char *const text = help->text;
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
    int place = 0;
    for (size_t i = help->has_rounds ? 0 : ROUND_KEYS; i < COUNT_OF(COMMON_KEYS); i++, place++) {
        widget_offer(frame, left + place % KEYS_ACROSS * spacing, rule + 1 + place / KEYS_ACROSS,
                     COMMON_KEYS[i], NULL);
    }
    /* The last place is for a key that the terminal handles, and that cannot be rebound. */
    const int end = grid_write(&frame->grid, left + place % KEYS_ACROSS * spacing, rule + KEY_ROWS,
                               "Ctrl-C", STYLE_ACCENT);
    grid_write(&frame->grid, end, rule + KEY_ROWS, " quit", STYLE_MUTED);
}

static const ScreenType HELP_SCREEN = {.handle = handle, .draw = draw, .is_overlay = true};

Screen *help_screen_create(const Screen *subject)
{
    const ScreenType *const type = subject->type;
    HelpScreen *const help = memory_zeroed(1, sizeof *help);
    *help = (HelpScreen){
        {&HELP_SCREEN}, type->help != NULL ? type->help(subject) : "", type->has_rounds};
    return &help->screen;
}

bool help_screen_is(const Screen *screen)
{
    return screen->type == &HELP_SCREEN;
}
