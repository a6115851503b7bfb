#include "term/input/token.h"

#include "core/scalar.h"

enum {
    X10_OFFSET = 32,
    X10_BEYOND = 224, /* the first column that a byte cannot hold */
    COORDINATE_MOST = 9999,
};

/* The parts of a report's first number. */
enum {
    MOUSE_BUTTON_BITS = 3,
    MOUSE_NO_BUTTON = 3,
    MOUSE_SHIFT = 4,
    MOUSE_MOTION = 32,
    MOUSE_WHEEL = 64,
    MOUSE_EXTRA_BUTTONS = 128,
};

bool buttons_is_report(const Token *token)
{
    return token->kind == TOKEN_X10_MOUSE ||
           (token->kind == TOKEN_CONTROL && token->prefix == '<' && token->count == 3 &&
            (token->final == 'M' || token->final == 'm'));
}

/* A column or row, from 0. */
static int coordinate(const Token *report, int index)
{
    const int number = report->numbers[index];
    if (report->kind == TOKEN_X10_MOUSE) {
        return (number == 0 ? X10_BEYOND : number - X10_OFFSET) - 1;
    }
    return int_clamp(number, -COORDINATE_MOST, COORDINATE_MOST) - 1;
}

/* The left button always starts afresh, as the last release may have been lost. */
static bool press(Buttons *buttons, Button button)
{
    if (buttons->is_down && button != buttons->button && button != BUTTON_LEFT) {
        buttons->has_second = true;
        return false;
    }
    *buttons = (Buttons){.is_down = true, .button = button};
    return true;
}

/* X10 does not say which button went up: it is taken to be the last that went down. */
static bool release(Buttons *buttons, int button)
{
    const bool is_first =
        button == MOUSE_NO_BUTTON ? !buttons->has_second : (Button)button == buttons->button;
    const bool ends_drag = buttons->is_down && is_first;
    buttons->is_down = buttons->is_down && !is_first;
    buttons->has_second = false;
    return ends_drag;
}

/* Whether a button is down is known from presses and releases, and not from the code of a move:
 * urxvt reports a bare move as a drag. */
bool buttons_read(Buttons *buttons, const Token *report, Event *event)
{
    const int code = report->numbers[0] - (report->kind == TOKEN_X10_MOUSE ? X10_OFFSET : 0);
    if (code < 0 || code >= MOUSE_EXTRA_BUTTONS) {
        return false;
    }
    const int button = code & MOUSE_BUTTON_BITS;
    const bool is_release = report->final == 'm';
    *event = (Event){.column = coordinate(report, 1),
                     .row = coordinate(report, 2),
                     .is_shifted = (code & MOUSE_SHIFT) != 0};
    if (code & MOUSE_MOTION) {
        buttons->is_down = buttons->is_down && button != MOUSE_NO_BUTTON;
        event->kind = buttons->is_down ? EVENT_DRAG : EVENT_MOVE;
        event->button = buttons->is_down ? buttons->button : BUTTON_LEFT;
        return true;
    }
    if (code & MOUSE_WHEEL) {
        event->kind = EVENT_WHEEL;
        event->key = button == 0 ? KEYCODE_UP : KEYCODE_DOWN;
        return button <= 1 && !is_release;
    }
    if (is_release || button == MOUSE_NO_BUTTON) {
        event->kind = EVENT_RELEASE;
        event->button = buttons->button;
        return release(buttons, button);
    }
    event->kind = EVENT_PRESS;
    event->button = (Button)button;
    return press(buttons, event->button);
}
