#include "term/input/decoder.h"

#include <string.h>

#include "term/clock.h"

/* How long a lone ESC waits before it counts as the Esc key. */
#define ESCAPE_WAIT (50 * ONE_MILLISECOND)

/* How long what may be a mouse report waits for the rest, as a mistake costs the line. In a drag
 * that includes a lone ESC. The next report, even the release, settles it at once. */
#define REPORT_WAIT (4 * ONE_SECOND)

/* How soon after the focus comes the click that brought it. */
#define FOCUS_CLICK_WAIT (250 * ONE_MILLISECOND)

/* How long a key such as `[`, coming well after Esc, waits for the rest of a sequence. */
#define INTRODUCER_WAIT ONE_SECOND

/* The silence after which a sequence or a bracketed paste is given up, as its end never came. */
#define UNFINISHED_WAIT (2 * ONE_SECOND)

/* The silence that ends a paste with no brackets. After it, Ctrl-C is no part of any paste. */
#define PASTE_GAP (200 * ONE_MILLISECOND)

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

static bool interrupts_paste(const Decoder *decoder, const Token *token)
{
    Event event;
    return (decoder->pasting == PASTING_BURST ||
            decoder->fed_at - decoder->pasted_at >= PASTE_GAP) &&
           keys_read(token, &event) && event.key == KEYCODE_CONTROL('C');
}

/* Each read_ function returns whether its token gave an arrival. */
static bool read_pasted(Decoder *decoder, const Token *token, Arrival *arrival)
{
    if (token->kind != TOKEN_CHARACTER || token->character == KEYCODE_ESCAPE) {
        return false;
    }
    decoder->pasted_at = decoder->fed_at;
    return give_event(arrival, (Event){.kind = EVENT_PASTE, .key = token->character});
}

static bool read_key(Decoder *decoder, const Token *token, Arrival *arrival)
{
    Event event;
    const KeyMotion motion = keys_motion(token);
    if (motion.change == KEY_GOES_UP) {
        return holds_release(&decoder->holds, motion.place, &event) && give_event(arrival, event);
    }
    if (decoder->pasting != PASTING_NONE && !interrupts_paste(decoder, token)) {
        return read_pasted(decoder, token, arrival);
    }
    if ((token->character == KEYCODE_ESCAPE && decoder->has_given_escape) ||
        !keys_read(token, &event)) {
        return false;
    }
    holds_press(&decoder->holds, motion, &event, decoder->fed_at);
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
        decoder->pasting = numbers[0] == PASTE_BEGIN ? PASTING_BRACKETED : PASTING_NONE;
        decoder->pasted_at = decoder->fed_at;
        return false;
    }
    switch (token->final) {
    case 'I':
        /* Some terminals send the click first, and then there is none to wait for. */
        decoder->focusing_until = decoder->buttons.is_down ? 0 : decoder->fed_at + FOCUS_CLICK_WAIT;
        return false;
    case 'O':
        decoder->buttons = (Buttons){0};
        holds_clear(&decoder->holds);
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
    if (arrival->answer.kind == ANSWER_KEYBOARD) {
        holds_promise(&decoder->holds, arrival->answer.flags);
    }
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
    decoder->fed_at = now;
    return taken;
}

static bool may_be_report(const Decoder *decoder)
{
    const char *const bytes = decoder->bytes + decoder->start;
    if (pending(decoder) == 1) {
        return decoder->buttons.is_down;
    }
    return bytes[1] == '[' && (pending(decoder) == 2 || bytes[2] == '<' || bytes[2] == 'M');
}

/* When the start of a sequence that has gone no further will be taken for keys, or dropped. */
static Microseconds sequence_deadline(const Decoder *decoder)
{
    if (pending(decoder) == 0 || (decoder->has_given_escape && pending(decoder) == 1)) {
        return TIME_NEVER;
    }
    if (decoder->has_given_escape && pending(decoder) == 2) {
        return decoder->fed_at + INTRODUCER_WAIT;
    }
    if (may_be_report(decoder)) {
        return decoder->fed_at + REPORT_WAIT;
    }
    const bool may_be_escape = holds_escapes(decoder, 1) || holds_escapes(decoder, 2);
    return decoder->fed_at + (may_be_escape ? ESCAPE_WAIT : UNFINISHED_WAIT);
}

/* Answers go on coming after a paste, so only its own text puts this off. */
static Microseconds paste_deadline(const Decoder *decoder)
{
    if (decoder->pasting == PASTING_NONE) {
        return TIME_NEVER;
    }
    return decoder->pasted_at + (decoder->pasting == PASTING_BURST ? PASTE_GAP : UNFINISHED_WAIT);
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
    return clock_earlier(clock_earlier(sequence_deadline(decoder), paste_deadline(decoder)),
                         doubt_deadline(decoder));
}

/* As keys, such text would open screens and save settings, thousands of times over. */
static void notice_burst(Decoder *decoder)
{
    if (decoder->pasting == PASTING_NONE && pending(decoder) >= DECODER_BURST &&
        memchr(decoder->bytes + decoder->start, KEYCODE_ESCAPE, DECODER_BURST) == NULL) {
        decoder->pasting = PASTING_BURST;
        decoder->pasted_at = decoder->fed_at;
    }
}

/* If the next token types several characters, puts them in its place. */
static bool spell_out(Decoder *decoder, const Token *token)
{
    Buffer text = {0};
    if (!keys_read_phrase(token, &text)) {
        return false;
    }
    consume(decoder, token->length - text.length);
    memcpy(decoder->bytes + decoder->start, text.bytes, text.length);
    buffer_release(&text);
    return true;
}

/* Deals with the start of a sequence whose time is up. */
static bool read_unfinished(Decoder *decoder, Arrival *arrival)
{
    static const Token escape = {.kind = TOKEN_CHARACTER, .character = KEYCODE_ESCAPE};
    const bool is_escape = holds_escapes(decoder, 1) || holds_escapes(decoder, 2);
    if (decoder->has_given_escape || !is_escape) {
        consume(decoder, decoder->has_given_escape && pending(decoder) == 2 ? 1 : pending(decoder));
        return false;
    }
    /* The ESC stays, so that a late tail is still read as a sequence and not as keys. */
    const bool has_arrival = read_key(decoder, &escape, arrival);
    decoder->has_given_escape = true;
    return has_arrival;
}

static bool read_next(Decoder *decoder, Microseconds now, Arrival *arrival)
{
    while (pending(decoder) > 0) {
        notice_burst(decoder);
        Token token;
        const bool may_be_chord = !decoder->is_escape_alone && !decoder->has_given_escape;
        const Scan scan =
            token_scan(decoder->bytes + decoder->start, pending(decoder), may_be_chord, &token);
        if (scan == SCAN_MATCHED && spell_out(decoder, &token)) {
            continue;
        }
        bool has_arrival = false;
        if (scan != SCAN_INCOMPLETE) {
            has_arrival = scan == SCAN_MATCHED && read_token(decoder, &token, arrival);
            consume(decoder, token.length);
        } else if (decoder_room(decoder) == 0) {
            shorten_overlong(decoder);
        } else if (now < sequence_deadline(decoder)) {
            break;
        } else {
            has_arrival = read_unfinished(decoder, arrival);
        }
        if (has_arrival) {
            return true;
        }
    }
    decoder->pasting = now < paste_deadline(decoder) ? decoder->pasting : PASTING_NONE;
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
    } else if (arrival->event.kind == EVENT_KEY && !arrival->event.reports_release) {
        repeats_judge(repeats, &arrival->event, decoder->fed_at);
    }
    return true;
}
