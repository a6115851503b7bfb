#include "term/input/decoder.h"

#include <string.h>

#include "term/clock.h"

/* How long a lone ESC waits before it counts as the Esc key. */
#define ESCAPE_WAIT (50 * ONE_MILLISECOND)

/* The same during a drag, when it is more likely a report that the link has split, and a mistake
 * costs the line. The next report, even the release, settles it at once. */
#define DRAG_ESCAPE_WAIT (4 * ONE_SECOND)

/* How soon after the focus comes the click that brought it. */
#define FOCUS_CLICK_WAIT (250 * ONE_MILLISECOND)

/* How long a key such as `[`, coming well after Esc, waits for the rest of a sequence. */
#define INTRODUCER_WAIT ONE_SECOND

/* The silence that ends a paste whose closing bracket never came. */
#define PASTE_WAIT (10 * ONE_SECOND)

enum {
    PASTE_BEGIN = 200,
    PASTE_END = 201,
    OVERLONG_KEPT = 16, /* bytes at each end of a sequence that overflows */
};

static bool give_event(Arrival *arrival, Event event)
{
    *arrival = (Arrival){.event = event};
    return true;
}

/* Each read_ function returns whether its token gave an arrival. */
static bool read_key(Decoder *decoder, const Token *token, Arrival *arrival)
{
    if (decoder->is_pasting) {
        return token->kind == TOKEN_CHARACTER && token->character != KEYCODE_ESCAPE &&
               give_event(arrival, (Event){.kind = EVENT_PASTE, .key = token->character});
    }
    Event event;
    if ((token->character == KEYCODE_ESCAPE && decoder->has_given_escape) ||
        !keys_read(token, &event)) {
        return false;
    }
    if (event.key == KEYCODE_ESCAPE && decoder->buttons.is_down) {
        decoder->buttons = (Buttons){0};
        event = (Event){.kind = EVENT_CANCEL};
    }
    return give_event(arrival, event);
}

static bool read_mouse(Decoder *decoder, const Token *token, Arrival *arrival)
{
    Event event;
    if (!buttons_read(&decoder->buttons, token, &event)) {
        return false;
    }
    if (event.kind == EVENT_PRESS && decoder->fed_at < decoder->focusing_until) {
        decoder->focusing_until = 0;
        decoder->buttons = (Buttons){0};
        return false;
    }
    return give_event(arrival, event);
}

static bool read_control(Decoder *decoder, const Token *token, Arrival *arrival)
{
    const int *const numbers = token->numbers;
    if (token->prefix != 0) {
        return false;
    }
    if (token->final == '~' && (numbers[0] == PASTE_BEGIN || numbers[0] == PASTE_END)) {
        decoder->is_pasting = numbers[0] == PASTE_BEGIN;
        return false;
    }
    switch (token->final) {
    case 'I':
        /* Some terminals send the click first, and then there is none to wait for. */
        decoder->focusing_until = decoder->buttons.is_down ? 0 : decoder->fed_at + FOCUS_CLICK_WAIT;
        return false;
    case 'O':
        decoder->buttons = (Buttons){0};
        return give_event(arrival, (Event){.kind = EVENT_AWAY});
    default:
        return read_key(decoder, token, arrival);
    }
}

static bool read_token(Decoder *decoder, const Token *token, Arrival *arrival)
{
    if (buttons_is_report(token)) {
        return read_mouse(decoder, token, arrival);
    }
    arrival->answer = answer_read(token);
    if (arrival->answer.kind != ANSWER_NONE) {
        arrival->event = (Event){0};
        return true;
    }
    if (token->kind == TOKEN_CONTROL) {
        return read_control(decoder, token, arrival);
    }
    return token->kind != TOKEN_STRING && read_key(decoder, token, arrival);
}

static size_t pending(const Decoder *decoder)
{
    return decoder->end - decoder->start;
}

static void consume(Decoder *decoder, size_t length)
{
    decoder->start += length;
    decoder->has_given_escape = decoder->is_escape_alone = false;
}

/* Whether the bytes that are left are just `count` of ESC. */
static bool holds_escapes(const Decoder *decoder, size_t count)
{
    return pending(decoder) == count &&
           memcmp(decoder->bytes + decoder->start, "\033\033", count) == 0;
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
    decoder->is_escape_alone |= holds_escapes(decoder, 1) && now - decoder->fed_at >= ESCAPE_WAIT;
    memmove(decoder->bytes, decoder->bytes + decoder->start, kept);
    memcpy(decoder->bytes + kept, bytes, taken);
    decoder->start = 0;
    decoder->end = kept + taken;
    decoder->is_pasting = decoder->is_pasting && now - decoder->fed_at < PASTE_WAIT;
    decoder->fed_at = now;
    return taken;
}

/* When the start of a sequence that has gone no further will be taken for keys. */
static Microseconds sequence_deadline(const Decoder *decoder)
{
    if (decoder->has_given_escape) {
        return pending(decoder) == 2 ? decoder->fed_at + INTRODUCER_WAIT : TIME_NEVER;
    }
    if (holds_escapes(decoder, 1) && decoder->buttons.is_down) {
        return decoder->fed_at + DRAG_ESCAPE_WAIT;
    }
    return holds_escapes(decoder, 1) || holds_escapes(decoder, 2) ? decoder->fed_at + ESCAPE_WAIT
                                                                  : TIME_NEVER;
}

/* An Esc in doubt waits to learn whether the ESC behind it is its repeat. */
static Microseconds doubt_deadline(const Decoder *decoder)
{
    const bool may_be_repeat = holds_escapes(decoder, 1) && !decoder->has_given_escape &&
                               decoder->repeats.last.key == KEYCODE_ESCAPE;
    return may_be_repeat ? TIME_NEVER : repeats_deadline(&decoder->repeats);
}

Microseconds decoder_deadline(const Decoder *decoder)
{
    return clock_earlier(sequence_deadline(decoder), doubt_deadline(decoder));
}

static bool read_next(Decoder *decoder, Microseconds now, Arrival *arrival)
{
    static const Token escape = {.kind = TOKEN_CHARACTER, .character = KEYCODE_ESCAPE};
    while (pending(decoder) > 0) {
        Token token;
        const bool may_be_chord = !decoder->is_escape_alone && !decoder->has_given_escape;
        const Scan scan =
            token_scan(decoder->bytes + decoder->start, pending(decoder), may_be_chord, &token);
        bool has_arrival = false;
        if (scan != SCAN_INCOMPLETE) {
            has_arrival = scan == SCAN_MATCHED && read_token(decoder, &token, arrival);
            consume(decoder, token.length);
        } else if (decoder_room(decoder) == 0) {
            shorten_overlong(decoder);
        } else if (now < sequence_deadline(decoder)) {
            return false;
        } else if (decoder->has_given_escape) {
            consume(decoder, 1);
        } else {
            /* The ESC stays, so that a late tail is still read as a sequence and not as keys. */
            has_arrival = read_key(decoder, &escape, arrival);
            decoder->has_given_escape = true;
        }
        if (has_arrival) {
            return true;
        }
    }
    return false;
}

bool decoder_next(Decoder *decoder, Microseconds now, Arrival *arrival)
{
    Repeats *const repeats = &decoder->repeats;
    if (decoder->has_waiting) {
        give_event(arrival, decoder->waiting);
    } else if (!read_next(decoder, now, arrival)) {
        return now >= doubt_deadline(decoder) && give_event(arrival, repeats_confirm(repeats));
    } else if (arrival->answer.kind != ANSWER_NONE) {
        return true;
    }
    decoder->has_waiting = repeats_is_settled_by(repeats, &arrival->event);
    if (decoder->has_waiting) {
        decoder->waiting = arrival->event;
        arrival->event = repeats_confirm(repeats);
    } else if (arrival->event.kind == EVENT_KEY) {
        repeats_judge(repeats, &arrival->event, decoder->fed_at);
    }
    return true;
}
