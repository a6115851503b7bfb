#include "term/input/decoder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "term/input/token.h"

/* How long a lone ESC waits before it counts as the Esc key. */
#define ESCAPE_WAIT (50 * ONE_MILLISECOND)

/* How long a key such as `[`, coming well after Esc, waits for the rest of a sequence. */
#define INTRODUCER_WAIT ONE_SECOND

/* The silence that ends a paste whose closing bracket never came. */
#define PASTE_WAIT (10 * ONE_SECOND)

enum {
    PASTE_BEGIN = 200,
    PASTE_END = 201,
    OVERLONG_KEPT = 16, /* bytes at each end of a sequence that overflows */
    X10_OFFSET = 32,
    X10_BEYOND = 224, /* the first column that a byte cannot hold */
};

/* The parts of a mouse report's first number. */
enum {
    MOUSE_BUTTON_BITS = 3,
    MOUSE_NO_BUTTON = 3,
    MOUSE_SHIFT = 4,
    MOUSE_MOTION = 32,
    MOUSE_WHEEL = 64,
    MOUSE_EXTRA_BUTTONS = 128,
};

static const struct {
    Keycode key;
    int number; /* 0 for any */
    char final;
    bool is_shifted;
} KEYS[] = {
    {KEYCODE_UP, 0, 'A', false},      {KEYCODE_UP, 0, 'a', true},
    {KEYCODE_DOWN, 0, 'B', false},    {KEYCODE_DOWN, 0, 'b', true},
    {KEYCODE_RIGHT, 0, 'C', false},   {KEYCODE_RIGHT, 0, 'c', true},
    {KEYCODE_LEFT, 0, 'D', false},    {KEYCODE_LEFT, 0, 'd', true},
    {KEYCODE_HOME, 0, 'H', false},    {KEYCODE_END, 0, 'F', false},
    {KEYCODE_HOME, 1, '~', false},    {KEYCODE_END, 4, '~', false},
    {KEYCODE_HOME, 7, '~', false},    {KEYCODE_END, 8, '~', false},
    {KEYCODE_PAGE_UP, 5, '~', false}, {KEYCODE_PAGE_DOWN, 6, '~', false},
    {KEYCODE_DELETE, 3, '~', false},  {KEYCODE_TAB, 0, 'Z', true},
    {KEYCODE_ENTER, 0, 'M', false},
};

static bool give_event(Arrival *arrival, Event event)
{
    *arrival = (Arrival){.kind = ARRIVAL_EVENT, .event = event};
    return true;
}

static bool give_answer(Arrival *arrival, ArrivalKind kind)
{
    *arrival = (Arrival){.kind = kind};
    return true;
}

/* Each read_ function returns whether its token gave an arrival. */
static bool read_character(const Decoder *decoder, Keycode key, Arrival *arrival)
{
    if (key == KEYCODE_ESCAPE &&
        (decoder->has_given_escape || decoder->is_button_down || decoder->is_pasting)) {
        return false;
    }
    if (decoder->is_pasting) {
        return give_event(arrival, (Event){.kind = EVENT_PASTE, .key = key});
    }
    if (key == '\n') {
        key = KEYCODE_ENTER;
    } else if (key == '\b') {
        key = KEYCODE_BACKSPACE;
    }
    return key != 0 && give_event(arrival, (Event){.kind = EVENT_KEY, .key = key});
}

static bool read_key(const Decoder *decoder, const Token *token, Arrival *arrival)
{
    /* xterm's second number is one more than a set of modifiers, of which Shift is the first. */
    const bool has_shift = token->numbers[1] > 0 && token->numbers[1] % 2 == 0;
    for (size_t i = 0; i < COUNT_OF(KEYS) && !decoder->is_pasting; i++) {
        if (KEYS[i].final == token->final &&
            (KEYS[i].number == 0 || KEYS[i].number == token->numbers[0])) {
            return give_event(arrival, (Event){.kind = EVENT_KEY,
                                               .key = KEYS[i].key,
                                               .is_shifted = KEYS[i].is_shifted || has_shift});
        }
    }
    return false;
}

/* Whether a button is down is known from presses and releases, and not from the code of a move:
 * urxvt reports a bare move as a drag. */
static bool read_mouse(Decoder *decoder, int code, int x, int y, bool is_release, Arrival *arrival)
{
    if (code < 0 || code >= MOUSE_EXTRA_BUTTONS) {
        return false;
    }
    const int button = code & MOUSE_BUTTON_BITS;
    Event event = {.column = x - 1, .row = y - 1, .is_shifted = (code & MOUSE_SHIFT) != 0};
    if (code & MOUSE_MOTION) {
        decoder->is_button_down = decoder->is_button_down && button != MOUSE_NO_BUTTON;
        event.kind = decoder->is_button_down ? EVENT_DRAG : EVENT_MOVE;
        event.button = decoder->is_button_down ? decoder->button : BUTTON_LEFT;
    } else if (code & MOUSE_WHEEL) {
        if (button > 1 || is_release) {
            return false;
        }
        event.kind = EVENT_WHEEL;
        event.key = button == 0 ? KEYCODE_UP : KEYCODE_DOWN;
    } else if (is_release || button == MOUSE_NO_BUTTON) {
        if (!decoder->is_button_down ||
            (button != MOUSE_NO_BUTTON && (Button)button != decoder->button)) {
            return false;
        }
        decoder->is_button_down = false;
        event.kind = EVENT_RELEASE;
        event.button = decoder->button;
    } else {
        decoder->is_button_down = true;
        decoder->button = (Button)button;
        event.kind = EVENT_PRESS;
        event.button = decoder->button;
    }
    return give_event(arrival, event);
}

static int x10_coordinate(int byte)
{
    return byte == 0 ? X10_BEYOND : byte - X10_OFFSET;
}

static bool read_control(Decoder *decoder, const Token *token, Arrival *arrival)
{
    const int *const numbers = token->numbers;
    const char final = token->final;
    if (token->prefix == '<' && (final == 'M' || final == 'm') && token->count == 3) {
        return read_mouse(decoder, numbers[0], numbers[1], numbers[2], final == 'm', arrival);
    }
    if (token->prefix != 0) {
        return token->prefix == '?' && final == 'c' && give_answer(arrival, ARRIVAL_IDENTITY);
    }
    if (final == '~' && (numbers[0] == PASTE_BEGIN || numbers[0] == PASTE_END)) {
        decoder->is_pasting = numbers[0] == PASTE_BEGIN;
        return false;
    }
    switch (final) {
    case 'n':
        return numbers[0] == 0 && give_answer(arrival, ARRIVAL_STATUS);
    case 'R':
        *arrival = (Arrival){.kind = ARRIVAL_CURSOR, .column = numbers[1] - 1};
        return token->count == 2;
    case 'O':
        decoder->is_button_down = false;
        return give_event(arrival, (Event){.kind = EVENT_AWAY});
    case 'M':
        return false; /* a mouse report in a form that was not asked for */
    default:
        return read_key(decoder, token, arrival);
    }
}

/* The colour is "rgb:R/G/B" or "rgba:R/G/B/A", each part one to four hexadecimal digits. */
static bool read_background(const Token *token, Arrival *arrival)
{
    static const char opening[] = "11;rgb";
    static const double weights[] = {0.299, 0.587, 0.114};
    char text[32] = "";
    if (token->prefix != ']' || token->text_length >= sizeof text) {
        return false;
    }
    memcpy(text, token->text, token->text_length);
    const char *separator = strchr(text, ':');
    if (strncmp(text, opening, strlen(opening)) != 0 || separator == NULL) {
        return false;
    }
    double brightness = 0;
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        const size_t digits = *separator ? strspn(separator + 1, "0123456789abcdefABCDEF") : 0;
        if (digits < 1 || digits > 4) {
            return false;
        }
        const double full = (double)((1U << 4 * digits) - 1);
        brightness += weights[i] * (double)strtoul(separator + 1, NULL, 16) / full;
        separator += 1 + digits;
    }
    *arrival = (Arrival){.kind = ARRIVAL_BACKGROUND, .is_light = brightness > 0.5};
    return true;
}

static bool read_token(Decoder *decoder, const Token *token, Arrival *arrival)
{
    switch (token->kind) {
    case TOKEN_CHARACTER:
        return read_character(decoder, token->character, arrival);
    case TOKEN_CONTROL:
        return read_control(decoder, token, arrival);
    case TOKEN_SHIFT:
        return read_key(decoder, token, arrival);
    case TOKEN_X10_MOUSE:
        return read_mouse(decoder, token->numbers[0] - X10_OFFSET,
                          x10_coordinate(token->numbers[1]), x10_coordinate(token->numbers[2]),
                          false, arrival);
    case TOKEN_STRING:
        return read_background(token, arrival);
    }
    return false;
}

static size_t pending(const Decoder *decoder)
{
    return decoder->end - decoder->start;
}

static void consume(Decoder *decoder, size_t length)
{
    decoder->start += length;
    decoder->has_given_escape = false;
}

/* A sequence that fills the buffer is none of ours, and only its ends are needed to skip it. */
static void shorten_overlong(Decoder *decoder)
{
    memmove(decoder->bytes + OVERLONG_KEPT, decoder->bytes + DECODER_CAPACITY - OVERLONG_KEPT,
            OVERLONG_KEPT);
    decoder->end = OVERLONG_KEPT + OVERLONG_KEPT;
}

size_t decoder_room(const Decoder *decoder)
{
    return DECODER_CAPACITY - pending(decoder);
}

size_t decoder_feed(Decoder *decoder, const char *bytes, size_t length, Microseconds now)
{
    const size_t kept = pending(decoder);
    const size_t taken = length < decoder_room(decoder) ? length : decoder_room(decoder);
    memmove(decoder->bytes, decoder->bytes + decoder->start, kept);
    memcpy(decoder->bytes + kept, bytes, taken);
    decoder->start = 0;
    decoder->end = kept + taken;
    decoder->is_pasting = decoder->is_pasting && now - decoder->fed_at < PASTE_WAIT;
    decoder->fed_at = now;
    return taken;
}

Microseconds decoder_deadline(const Decoder *decoder)
{
    if (pending(decoder) == 1 && decoder->bytes[decoder->start] == KEYCODE_ESCAPE &&
        !decoder->has_given_escape) {
        return decoder->fed_at + ESCAPE_WAIT;
    }
    if (pending(decoder) == 2 && decoder->has_given_escape) {
        return decoder->fed_at + INTRODUCER_WAIT;
    }
    return TIME_NEVER;
}

bool decoder_next(Decoder *decoder, Microseconds now, Arrival *arrival)
{
    while (pending(decoder) > 0) {
        Token token;
        const Scan scan = token_scan(decoder->bytes + decoder->start, pending(decoder), &token);
        if (scan != SCAN_INCOMPLETE) {
            const bool has_arrival = scan == SCAN_MATCHED && read_token(decoder, &token, arrival);
            consume(decoder, token.length);
            if (has_arrival) {
                return true;
            }
        } else if (decoder_room(decoder) == 0) {
            shorten_overlong(decoder);
        } else if (now < decoder_deadline(decoder)) {
            return false;
        } else if (decoder->has_given_escape) {
            consume(decoder, 1);
        } else {
            /* The ESC stays, so that a late tail is still read as a sequence and not as keys. */
            const bool has_arrival = read_character(decoder, KEYCODE_ESCAPE, arrival);
            decoder->has_given_escape = true;
            return has_arrival;
        }
    }
    return false;
}
