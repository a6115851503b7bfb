#include "store/settings/bindings.h"

#include <string.h>

#include "store/settings/alphabets.h"

const char *const KEYBOARD_NAMES[KEYBOARD_COUNT] = {"qwerty", "azerty"};

const char *const ACTION_NAMES[ACTION_COUNT] = {
    [ACTION_NONE] = "",
    [ACTION_UP] = "up",
    [ACTION_DOWN] = "down",
    [ACTION_LEFT] = "left",
    [ACTION_RIGHT] = "right",
    [ACTION_TAP] = "tap",
    [ACTION_CONFIRM] = "confirm",
    [ACTION_UNDO] = "undo",
    [ACTION_CYCLE] = "cycle",
    [ACTION_CLOSE] = "close",
    [ACTION_HURRY] = "fast-forward",
    [ACTION_REVEAL] = "clue",
    [ACTION_GHOST] = "ghost",
    [ACTION_MODE] = "mode",
    [ACTION_NEXT] = "next",
    [ACTION_WATCH] = "replay",
    [ACTION_SHARE] = "share",
    [ACTION_PAUSE] = "pause",
    [ACTION_RESTART] = "restart",
    [ACTION_BACK] = "back",
    [ACTION_HELP] = "help",
    [ACTION_GLYPHS] = "glyphs",
    [ACTION_THEME] = "theme",
    [ACTION_LINK] = "link",
};

static const Bindings DEFAULTS = {{
    [ACTION_UP] = {'k', 'w'},
    [ACTION_DOWN] = {'j', 's'},
    [ACTION_LEFT] = {'h', 'a'},
    [ACTION_RIGHT] = {'l', 'd'},
    [ACTION_TAP] = {' '},
    [ACTION_CONFIRM] = {KEYCODE_ENTER},
    [ACTION_UNDO] = {KEYCODE_BACKSPACE},
    [ACTION_CYCLE] = {KEYCODE_TAB},
    [ACTION_CLOSE] = {KEYCODE_ESCAPE},
    [ACTION_HURRY] = {'f'},
    [ACTION_REVEAL] = {'c'},
    [ACTION_GHOST] = {'b'},
    [ACTION_MODE] = {'m'},
    [ACTION_NEXT] = {'n'},
    [ACTION_WATCH] = {'v'},
    [ACTION_SHARE] = {'y'},
    [ACTION_PAUSE] = {'p'},
    [ACTION_RESTART] = {'r'},
    [ACTION_BACK] = {'q'},
    [ACTION_HELP] = {'?'},
    [ACTION_GLYPHS] = {'g'},
    [ACTION_THEME] = {'t'},
    [ACTION_LINK] = {'i'},
}};

static const Keycode ARROWS[ACTION_COUNT] = {
    [ACTION_UP] = KEYCODE_UP,
    [ACTION_DOWN] = KEYCODE_DOWN,
    [ACTION_LEFT] = KEYCODE_LEFT,
    [ACTION_RIGHT] = KEYCODE_RIGHT,
};

Bindings bindings_default(void)
{
    return DEFAULTS;
}

void bindings_apply(const Bindings *bindings, Event *event)
{
    if (event->kind != EVENT_KEY && event->kind != EVENT_KEY_UP) {
        return;
    }
    event->action = bindings_owner(bindings, event->key);
    if (event->action == ACTION_NONE) {
        event->key = alphabets_latin_key(event->key);
        event->action = bindings_owner(bindings, event->key);
    }
    if (event->action == ACTION_NONE && event->key >= 'A' && event->key <= 'Z') {
        event->action = bindings_owner(bindings, event->key - 'A' + 'a');
        event->is_shifted = true;
    } else if (event->action == ACTION_NONE && event->key >= 'a' && event->key <= 'z') {
        event->action = bindings_owner(bindings, event->key - 'a' + 'A');
    }
}

Action bindings_find_action(Span name)
{
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        if (span_is(name, ACTION_NAMES[action])) {
            return action;
        }
    }
    return ACTION_NONE;
}

Action bindings_owner(const Bindings *bindings, Keycode key)
{
    for (Action action = ACTION_UP; action < ACTION_COUNT && key != 0; action++) {
        for (int i = 0; i < BINDING_KEYS_MAX; i++) {
            if (bindings->keys[action][i] == key || ARROWS[action] == key) {
                return action;
            }
        }
    }
    return ACTION_NONE;
}

int bindings_count(const Bindings *bindings, Action action)
{
    int count = 0;
    while (count < BINDING_KEYS_MAX && bindings->keys[action][count] != 0) {
        count++;
    }
    return count;
}

bool bindings_agree(const Bindings *a, const Bindings *b, Action action)
{
    return memcmp(a->keys[action], b->keys[action], sizeof a->keys[action]) == 0;
}

KeyName bindings_key_name(const Bindings *bindings, Action action)
{
    const Keycode key = ARROWS[action] != 0 ? ARROWS[action] : bindings->keys[action][0];
    return key != 0 ? key_name(key) : (KeyName){"click"};
}

static void remove_key(Keycode keys[BINDING_KEYS_MAX], Keycode key)
{
    int kept = 0;
    for (int i = 0; i < BINDING_KEYS_MAX; i++) {
        const Keycode current = keys[i];
        keys[i] = 0;
        if (current != key) {
            keys[kept++] = current;
        }
    }
}

void bindings_assign(Bindings *bindings, Action action, const Keycode *keys, int count)
{
    Keycode given_up[BINDING_KEYS_MAX];
    memcpy(given_up, bindings->keys[action], sizeof given_up);
    memset(bindings->keys[action], 0, sizeof given_up);
    for (int i = 0; i < count; i++) {
        remove_key(given_up, keys[i]);
    }

    for (int i = 0; i < count; i++) {
        const Action owner = bindings_owner(bindings, keys[i]);
        if (owner == action) {
            continue;
        }
        bindings->keys[action][bindings_count(bindings, action)] = keys[i];
        remove_key(bindings->keys[owner], keys[i]);
        if (owner != ACTION_NONE && bindings_count(bindings, owner) == 0) {
            bindings->keys[owner][0] = given_up[0];
            remove_key(given_up, given_up[0]);
        }
    }
}

void bindings_suit(Bindings *bindings, Keyboard keyboard)
{
    const bool is_azerty = keyboard == KEYBOARD_AZERTY;
    bindings_assign(bindings, ACTION_UP, (Keycode[]){'k', is_azerty ? 'z' : 'w'}, 2);
    bindings_assign(bindings, ACTION_LEFT, (Keycode[]){'h', is_azerty ? 'q' : 'a'}, 2);
    bindings_assign(bindings, ACTION_BACK, (Keycode[]){is_azerty ? 'a' : 'q'}, 1);
}
