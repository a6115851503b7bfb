#include "term/input/token.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"

enum {
    BELL = 0x07,
    ESCAPE = 0x1B,
    INTRODUCER_LENGTH = 2,
};

static bool is_among(char byte, const char *set)
{
    return byte != '\0' && strchr(set, byte) != NULL;
}

static bool is_between(char byte, int least, int most)
{
    return (unsigned char)byte >= least && (unsigned char)byte <= most;
}

static Scan finish(Token *token, size_t length, Scan verdict)
{
    token->length = length;
    return verdict;
}

static Scan scan_character(const char *bytes, size_t length, Token *token)
{
    const unsigned char lead = (unsigned char)bytes[0];
    const size_t needed = 1U + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    for (size_t i = 1; i < needed; i++) {
        if (i == length) {
            return SCAN_INCOMPLETE;
        }
        if (!is_between(bytes[i], 0x80, 0xBF)) {
            return finish(token, i, SCAN_INVALID);
        }
    }
    token->kind = TOKEN_CHARACTER;
    token->character = text_decode(&bytes, bytes + needed);
    return finish(token, needed, token->character == TEXT_MALFORMED ? SCAN_INVALID : SCAN_MATCHED);
}

/* The Esc key, and then other keys that only looked like the start of a sequence. */
static Scan match_escape_key(Token *token)
{
    *token = (Token){.kind = TOKEN_CHARACTER, .character = ESCAPE};
    return finish(token, 1, SCAN_MATCHED);
}

/* Numbers are signed, as urxvt reports a drag past the window's left or top edge. */
int token_part(const Token *token, int field, int index)
{
    int sign = 1;
    int number = 0;
    for (size_t i = 0; i < token->text_length && field >= 0; i++) {
        const char byte = token->text[i];
        field -= byte == ';';
        index -= field == 0 && byte == ':';
        if (field == 0 && index == 0 && is_between(byte, '0', '9')) {
            number = int_min(10 * number + (byte - '0'), TOKEN_NUMBER_MOST);
        }
        sign = field == 0 && index == 0 && byte == '-' ? -1 : sign;
    }
    return sign * number;
}

static void read_numbers(const char *start, const char *end, Token *token)
{
    token->text = start;
    token->text_length = (size_t)(end - start);
    for (const char *byte = start; byte < end && token->count < TOKEN_NUMBERS_MAX; byte++) {
        if (byte == start || byte[-1] == ';') {
            token->numbers[token->count] = token_part(token, token->count, 0);
            token->count++;
        }
    }
}

static Scan scan_x10_mouse(const char *bytes, size_t length, Token *token)
{
    const size_t start = INTRODUCER_LENGTH + 1;
    token->kind = TOKEN_X10_MOUSE;
    for (size_t i = start; i < start + TOKEN_NUMBERS_MAX; i++) {
        if (i == length) {
            return SCAN_INCOMPLETE;
        }
        if (is_between(bytes[i], 1, ' ' - 1)) {
            return finish(token, i, SCAN_INVALID);
        }
        token->numbers[token->count++] = (unsigned char)bytes[i];
    }
    return finish(token, start + TOKEN_NUMBERS_MAX, SCAN_MATCHED);
}

static Scan scan_control(const char *bytes, size_t length, Token *token)
{
    size_t start = INTRODUCER_LENGTH;
    if (bytes[start] == 'M') {
        return scan_x10_mouse(bytes, length, token);
    }
    /* A second bracket is the Linux console's mark of a function key. */
    if (is_among(bytes[start], "<=>?[")) {
        token->prefix = bytes[start++];
    }
    for (size_t i = start; i < length; i++) {
        /* rxvt ends a shifted key with what is otherwise an intermediate byte. */
        const bool is_rxvt_final = bytes[i] == '$' && token->prefix == 0 && i - start <= 2;
        if (is_between(bytes[i], '@', '~') || is_rxvt_final) {
            token->kind = TOKEN_CONTROL;
            token->final = bytes[i];
            read_numbers(bytes + start, bytes + i, token);
            return finish(token, i + 1, SCAN_MATCHED);
        }
        if (!is_between(bytes[i], ' ', '?')) {
            return finish(token, i, SCAN_INVALID);
        }
    }
    return SCAN_INCOMPLETE;
}

static Scan scan_shift(const char *bytes, size_t length, Token *token)
{
    for (size_t i = INTRODUCER_LENGTH; i < length; i++) {
        if (is_among(bytes[i], "ABCDEFHIMPQRSXabcdjklmnopqrstuvwxy")) {
            token->kind = TOKEN_SHIFT;
            token->final = bytes[i];
            read_numbers(bytes + INTRODUCER_LENGTH, bytes + i, token);
            return finish(token, i + 1, SCAN_MATCHED);
        }
        if (!is_among(bytes[i], "0123456789;")) {
            return match_escape_key(token);
        }
    }
    return SCAN_INCOMPLETE;
}

/* Any control character ends a string, so that an unfinished one cannot swallow Ctrl-C. */
static Scan scan_string(const char *bytes, size_t length, const char *openers, Token *token)
{
    if (!is_among(bytes[INTRODUCER_LENGTH], openers)) {
        return match_escape_key(token);
    }
    size_t end = INTRODUCER_LENGTH;
    while (end < length && !is_between(bytes[end], 0, ' ' - 1)) {
        end++;
    }
    if (end == length || (bytes[end] == ESCAPE && end + 1 == length)) {
        return SCAN_INCOMPLETE;
    }
    token->kind = TOKEN_STRING;
    token->prefix = bytes[1];
    token->text = bytes + INTRODUCER_LENGTH;
    token->text_length = end - INTRODUCER_LENGTH;
    if (bytes[end] == ESCAPE && bytes[end + 1] == '\\') {
        return finish(token, end + 2, SCAN_MATCHED);
    }
    return bytes[end] == BELL ? finish(token, end + 1, SCAN_MATCHED)
                              : finish(token, end, SCAN_INVALID);
}

static Scan scan_plain(const char *bytes, size_t length, Token *token)
{
    *token = (Token){0};
    if (bytes[0] != ESCAPE) {
        return scan_character(bytes, length, token);
    }
    if (length > 1 && !is_among(bytes[1], "[O]P_")) {
        return match_escape_key(token);
    }
    if (length <= INTRODUCER_LENGTH) {
        return SCAN_INCOMPLETE;
    }
    switch (bytes[1]) {
    case '[':
        return scan_control(bytes, length, token);
    case 'O':
        return scan_shift(bytes, length, token);
    case ']':
        return scan_string(bytes, length, "0123456789Ll", token);
    case 'P':
        return scan_string(bytes, length, "0123456789>!+$=|@", token);
    default:
        return scan_string(bytes, length, "G", token);
    }
}

/* rxvt puts an ESC before an arrow's own for Alt. Before a report or an answer, it is Esc. */
static bool can_take_alt(const Token *token)
{
    return (token->kind == TOKEN_CHARACTER && token->character != ESCAPE) ||
           token->kind == TOKEN_SHIFT ||
           (token->kind == TOKEN_CONTROL && token->prefix == 0 && is_among(token->final, "ABCD"));
}

Scan token_scan(const char *bytes, size_t length, bool may_be_chord, Token *token)
{
    const Scan scan = scan_plain(bytes, length, token);
    if (scan != SCAN_MATCHED || token->character != ESCAPE || !may_be_chord) {
        return scan;
    }
    Token next;
    const Scan next_scan = scan_plain(bytes + 1, length - 1, &next);
    if (next_scan == SCAN_MATCHED && can_take_alt(&next)) {
        *token = next;
        token->follows_escape = true;
        token->length++;
    }
    return next_scan == SCAN_INCOMPLETE ? SCAN_INCOMPLETE : SCAN_MATCHED;
}
