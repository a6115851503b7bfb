#include "term/input/token.h"

#include "base/memory.h"

/* A sequence states one more than a set of these. Higher bits are for the locks. */
enum {
    MODIFIER_SHIFT = 1,
    MODIFIER_ALT = 2,
    MODIFIER_CONTROL = 4,
    MODIFIER_SYSTEM = 8 | 16 | 32, /* Super, Hyper and Meta */
};

enum {
    OTHER_KEY = 27,            /* xterm's modifyOtherKeys: CSI 27 ; modifiers ; character ~ */
    KEYPAD_OFFSET = 'p' - '0', /* in application mode, from `*` to `9` */
    SURROGATES_FIRST = 0xD800,
    PRIVATE_USE_LAST = 0xF8FF, /* CSI u numbers the keys that have no character up to here */
    NUMBERED_KEYPAD_FIRST = 57399,
};

static const struct {
    Keycode key;
    int number; /* 0 for any */
    char final;
    bool is_shifted;
} NAMED_KEYS[] = {
    {KEYCODE_UP, 0, 'A', false},      {KEYCODE_UP, 0, 'a', true},
    {KEYCODE_DOWN, 0, 'B', false},    {KEYCODE_DOWN, 0, 'b', true},
    {KEYCODE_RIGHT, 0, 'C', false},   {KEYCODE_RIGHT, 0, 'c', true},
    {KEYCODE_LEFT, 0, 'D', false},    {KEYCODE_LEFT, 0, 'd', true},
    {KEYCODE_HOME, 0, 'H', false},    {KEYCODE_END, 0, 'F', false},
    {KEYCODE_HOME, 1, '~', false},    {KEYCODE_END, 4, '~', false},
    {KEYCODE_HOME, 7, '~', false},    {KEYCODE_END, 8, '~', false},
    {KEYCODE_PAGE_UP, 5, '~', false}, {KEYCODE_PAGE_DOWN, 6, '~', false},
    {KEYCODE_DELETE, 3, '~', false},  {KEYCODE_TAB, 0, 'Z', true},
};

static Keycode application_keypad_key(char final)
{
    switch (final) {
    case 'M':
        return KEYCODE_ENTER;
    case 'I':
        return KEYCODE_TAB;
    case 'X':
        return '=';
    default:
        return final >= 'j' && final <= 'y' ? (Keycode)(final - KEYPAD_OFFSET) : 0;
    }
}

static Keycode numbered_key(int number)
{
    static const char signs[] = "0123456789./*-+\r=,";
    static const Keycode moves[] = {KEYCODE_LEFT,    KEYCODE_RIGHT,     KEYCODE_UP,   KEYCODE_DOWN,
                                    KEYCODE_PAGE_UP, KEYCODE_PAGE_DOWN, KEYCODE_HOME, KEYCODE_END,
                                    0 /* Insert */,  KEYCODE_DELETE};
    const int sign = number - NUMBERED_KEYPAD_FIRST;
    const int move = sign - (int)(sizeof signs - 1);
    if (sign >= 0 && move < (int)COUNT_OF(moves)) {
        return move < 0 ? (Keycode)signs[sign] : moves[move];
    }
    const bool is_character = number > 0 && number < KEYCODE_UP &&
                              (number < SURROGATES_FIRST || number > PRIVATE_USE_LAST);
    return is_character ? (Keycode)number : 0;
}

/* Returns the key of a sequence, or 0, and adds to `modifiers`. */
static Keycode read_sequence(const Token *token, int *modifiers)
{
    const bool is_shift_form = token->kind == TOKEN_SHIFT;
    const int stated = token->numbers[is_shift_form && token->count == 1 ? 0 : 1];
    *modifiers |= stated > 0 ? stated - 1 : 0;
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].final == token->final &&
            (NAMED_KEYS[i].number == 0 || NAMED_KEYS[i].number == token->numbers[0])) {
            *modifiers |= NAMED_KEYS[i].is_shifted ? MODIFIER_SHIFT : 0;
            return NAMED_KEYS[i].key;
        }
    }
    if (is_shift_form) {
        return application_keypad_key(token->final);
    }
    if (token->final == '~' && token->numbers[0] == OTHER_KEY) {
        return numbered_key(token->numbers[2]);
    }
    return token->final == 'u' ? numbered_key(token->numbers[0]) : 0;
}

/* What a terminal that states no modifiers would have sent. */
static Keycode plain_form(Keycode key, int modifiers)
{
    const bool is_small = key >= 'a' && key <= 'z';
    if (key == '\n') {
        return KEYCODE_ENTER;
    }
    if (key == '\b') {
        return KEYCODE_BACKSPACE;
    }
    if ((modifiers & MODIFIER_CONTROL) && (is_small || (key >= 'A' && key <= 'Z'))) {
        return KEYCODE_CONTROL(key);
    }
    return (modifiers & MODIFIER_SHIFT) && is_small ? key - 'a' + 'A' : key;
}

bool keys_read(const Token *token, Event *event)
{
    int modifiers = token->follows_escape ? MODIFIER_ALT : 0;
    Keycode key =
        token->kind == TOKEN_CHARACTER ? token->character : read_sequence(token, &modifiers);
    key = plain_form(key, modifiers);
    if (key == KEYCODE_BACKSPACE && (modifiers & (MODIFIER_ALT | MODIFIER_CONTROL))) {
        key = KEYCODE_ERASE_WORD;
    } else if ((modifiers & (MODIFIER_ALT | MODIFIER_SYSTEM)) && key != KEYCODE_CONTROL('C')) {
        return false; /* but Ctrl-C quits even when a slow link joins it to an Esc */
    }
    *event = (Event){.kind = EVENT_KEY, .key = key, .is_shifted = modifiers & MODIFIER_SHIFT};
    return key != 0;
}
