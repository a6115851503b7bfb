#include "store/settings/key.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

static const struct {
    Keycode key;
    const char *name;
} NAMED_KEYS[] = {
    {' ', "Space"},
    {'#', "Hash"}, /* which would open a comment */
    {KEYCODE_TAB, "Tab"},
    {KEYCODE_ENTER, "Enter"},
    {KEYCODE_ESCAPE, "Esc"},
    {KEYCODE_BACKSPACE, "Backspace"},
    {KEYCODE_UP, "Up"},
    {KEYCODE_DOWN, "Down"},
    {KEYCODE_LEFT, "Left"},
    {KEYCODE_RIGHT, "Right"},
    {KEYCODE_HOME, "Home"},
    {KEYCODE_END, "End"},
    {KEYCODE_PAGE_UP, "PageUp"},
    {KEYCODE_PAGE_DOWN, "PageDown"},
    {KEYCODE_DELETE, "Delete"},
    /* Other spellings, which are read but never written. */
    {KEYCODE_ENTER, "Return"},
    {KEYCODE_ESCAPE, "Escape"},
};

/* Quit, redraw and suspend; flow control; and what terminals send for Backspace and Enter. */
static const char RESERVED_CONTROLS[] = "CLZSQHJ";

static bool is_control_letter(Keycode key)
{
    return key >= KEYCODE_CONTROL('A') && key <= KEYCODE_CONTROL('Z');
}

static char control_letter(Keycode key)
{
    return (char)('A' + key - KEYCODE_CONTROL('A'));
}

bool key_check_bindable(Keycode key, Error *error)
{
    const KeyName name = key_name(key);
    if (key >= KEYCODE_UP && key <= KEYCODE_RIGHT) {
        return error_set(error, 0, "the arrow keys always move");
    }
    if (is_control_letter(key) && strchr(RESERVED_CONTROLS, control_letter(key)) != NULL) {
        return error_set(error, 0, "%s is kept for the terminal", name.text);
    }
    Lines lines = lines_open(name.text);
    Line line;
    if (!lines_next(&lines, &line)) {
        return error_set(error, 0, "that key has no name that could be saved");
    }
    return true;
}

KeyName key_name(Keycode key)
{
    KeyName name = {{0}};
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s", NAMED_KEYS[i].name);
            return name;
        }
    }
    if (is_control_letter(key)) {
        snprintf(name.text, sizeof name.text, "Ctrl-%c", control_letter(key));
    } else if (key < KEYCODE_UP && key != TEXT_MALFORMED && !text_is_control(key)) {
        text_encode(key, name.text);
    }
    return name;
}

Keycode key_from_name(Span name)
{
    if (name.length == 0) {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++) {
        if (span_is(name, NAMED_KEYS[i].name)) {
            return NAMED_KEYS[i].key;
        }
    }
    for (Keycode key = KEYCODE_CONTROL('A'); key <= KEYCODE_CONTROL('Z'); key++) {
        if (span_is(name, key_name(key).text)) {
            return key;
        }
    }
    const char *const end = name.start + name.length;
    const Keycode key = text_decode(&name.start, end);
    return name.start == end && key != TEXT_MALFORMED && !text_is_control(key) ? key : 0;
}
