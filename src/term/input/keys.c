#include "term/input/token.h"

#include "base/memory.h"
#include "base/text.h"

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

/* kitty's form is CSI key : shifted : as on a US keyboard ; modifiers : change ; text : ... u */
enum {
    FIELD_KEY = 0,
    FIELD_MODIFIERS = 1,
    FIELD_TEXT = 2,
    PART_SHIFTED = 1,
    PART_US = 2,
    PART_CHANGE = 1,
    CHANGE_REPEAT = 2,
    CHANGE_RELEASE = 3,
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

static bool is_in_kittys_form(const Token *token)
{
    return token->kind == TOKEN_CONTROL && token->final == 'u';
}

/* The character at `index` of those that the key types, or 0. */
static Keycode typed_character(const Token *token, int index)
{
    const Keycode character = numbered_key(token_part(token, FIELD_TEXT, index));
    return character < KEYCODE_UP && !text_is_control(character) ? character : 0;
}

/* Takes Shift out of `modifiers` if the key that is returned has it in already. */
static Keycode read_kittys_form(const Token *token, int *modifiers)
{
    const Keycode key = numbered_key(token->numbers[FIELD_KEY]);
    if (*modifiers & MODIFIER_CONTROL) {
        const Keycode latin = numbered_key(token_part(token, FIELD_KEY, PART_US));
        return key > KEYCODE_BACKSPACE && latin != 0 ? latin : key;
    }
    Keycode typed = typed_character(token, 0);
    if (typed == 0 && (*modifiers & MODIFIER_SHIFT)) {
        typed = numbered_key(token_part(token, FIELD_KEY, PART_SHIFTED));
    }
    *modifiers &= typed != 0 ? ~MODIFIER_SHIFT : ~0;
    return typed != 0 ? typed : key;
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
    return is_in_kittys_form(token) ? read_kittys_form(token, modifiers) : 0;
}

/* What a terminal that states no modifiers would have sent. */
static Keycode plain_form(Keycode key, int modifiers)
{
    const bool is_small = key >= 'a' && key <= 'z';
    if ((modifiers & MODIFIER_CONTROL) && (is_small || (key >= 'A' && key <= '_'))) {
        key = KEYCODE_CONTROL(key);
    }
    if (key < ' ') {
        return key == '\n' ? KEYCODE_ENTER : key == '\b' ? KEYCODE_BACKSPACE : key;
    }
    return (modifiers & MODIFIER_SHIFT) && is_small ? key - 'a' + 'A' : key;
}

bool keys_read(const Token *token, Event *event)
{
    int modifiers = token->follows_escape ? MODIFIER_ALT : 0;
    Keycode key =
        token->kind == TOKEN_CHARACTER ? token->character : read_sequence(token, &modifiers);
    const int widening = MODIFIER_ALT | (key == 'h' ? 0 : MODIFIER_CONTROL);
    key = plain_form(key, modifiers);
    if (key == KEYCODE_BACKSPACE && (modifiers & widening)) {
        key = KEYCODE_ERASE_WORD;
    } else if ((modifiers & (MODIFIER_ALT | MODIFIER_SYSTEM)) && key != KEYCODE_CONTROL('C')) {
        return false; /* but Ctrl-C quits even when a slow link joins it to an Esc */
    }
    *event = (Event){.kind = EVENT_KEY, .key = key, .is_shifted = modifiers & MODIFIER_SHIFT};
    return key != 0;
}

KeyMotion keys_motion(const Token *token)
{
    if (token->kind != TOKEN_CONTROL) {
        return (KeyMotion){0};
    }
    const int change = token_part(token, FIELD_MODIFIERS, PART_CHANGE);
    return (KeyMotion){is_in_kittys_form(token) ? (Keycode)token->numbers[FIELD_KEY]
                                                : read_sequence(token, &(int){0}),
                       change == CHANGE_RELEASE  ? KEY_GOES_UP
                       : change == CHANGE_REPEAT ? KEY_REPEATS
                                                 : KEY_GOES_DOWN};
}

bool keys_read_phrase(const Token *token, Buffer *text)
{
    if (!is_in_kittys_form(token) || token->prefix != 0 || typed_character(token, 0) == 0 ||
        typed_character(token, 1) == 0 || keys_motion(token).change == KEY_GOES_UP) {
        return false;
    }
    for (int i = 0; typed_character(token, i) != 0; i++) {
        char bytes[TEXT_CHARACTER_MAX];
        buffer_append(text, bytes, text_encode(typed_character(token, i), bytes));
    }
    return true;
}
