/* Which keys mean which actions. */
#ifndef SWERVE_STORE_SETTINGS_BINDINGS_H
#define SWERVE_STORE_SETTINGS_BINDINGS_H

#include "base/event.h"
#include "store/settings/key.h"

enum {
    BINDING_KEYS_MAX = 4, /* for one action */
};

/* No key has two actions. The arrows are not listed: they always move. */
typedef struct {
    Keycode keys[ACTION_COUNT][BINDING_KEYS_MAX]; /* each list is filled up with zeros */
} Bindings;

/* The ready-made sets of keys. Each steers by the four letters that lie where WASD does. */
typedef enum {
    KEYBOARD_QWERTY,
    KEYBOARD_AZERTY,
    KEYBOARD_COUNT,
} Keyboard;

extern const char *const KEYBOARD_NAMES[KEYBOARD_COUNT];

/* The words for the actions in the settings file, indexed by value. */
extern const char *const ACTION_NAMES[ACTION_COUNT];

Bindings bindings_default(void);

/* Fills in a key event's `action`, and leaves other events alone. A key with no action of its own
 * becomes the Latin key under it, and a letter then acts as its other case. A capital that does so
 * sets `is_shifted`. */
void bindings_apply(const Bindings *bindings, Event *event);

/* The action called `name`, in any letter case, or ACTION_NONE. */
Action bindings_find_action(Span name);

/* The action of exactly `key`, or ACTION_NONE. */
Action bindings_owner(const Bindings *bindings, Keycode key);

/* The number of keys listed for `action`. */
int bindings_count(const Bindings *bindings, Action action);

/* Whether `action` has the same keys in both. */
bool bindings_agree(const Bindings *a, const Bindings *b, Action action);

/* The name of the first key for `action`, such as "p" or "Space". A direction gives its arrow's,
 * and an action with no key gives "click". */
KeyName bindings_key_name(const Bindings *bindings, Action action);

/* Makes `count` keys, all bindable, the only ones for `action`. An action that so loses its last
 * key gets one that `action` gave up, if there is one, so that rebinding swaps keys. */
void bindings_assign(Bindings *bindings, Action action, const Keycode *keys, int count);

/* Assigns the keys in which the sets differ: those for up, left and back. */
void bindings_suit(Bindings *bindings, Keyboard keyboard);

#endif
