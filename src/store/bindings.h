/* Which keys mean which actions. */
#ifndef SWERVE_STORE_BINDINGS_H
#define SWERVE_STORE_BINDINGS_H

#include <stdbool.h>

#include "base/error.h"
#include "base/event.h"
#include "base/lines.h"

enum {
    BINDING_KEYS_MAX = 4, /* for one action */
};

/* No key has two actions. The arrows are not listed: they always move. */
typedef struct {
    Keycode keys[ACTION_COUNT][BINDING_KEYS_MAX]; /* each list is filled up with zeros */
} Bindings;

typedef struct {
    char text[12];
} KeyName;

/* The words for the actions in the settings file, indexed by value. */
extern const char *const ACTION_NAMES[ACTION_COUNT];

Bindings bindings_default(void);

/* Fills in a key event's `action`, and leaves other events alone. A capital with no action of its
 * own acts as its small letter, and sets `is_shifted`. */
void bindings_apply(const Bindings *bindings, Event *event);

/* The action that lists exactly `key`, or ACTION_NONE. */
Action bindings_owner(const Bindings *bindings, Keycode key);

/* The number of keys listed for `action`. */
int bindings_count(const Bindings *bindings, Action action);

/* The name of the first key for `action`, such as "p" or "Space"; a direction gives its arrow's. */
KeyName bindings_key_name(const Bindings *bindings, Action action);

/* Makes `count` keys, all bindable, the only ones for `action`. An action that so loses its last
 * key gets those that `action` gave up, so that rebinding swaps keys and strands nothing. */
void bindings_assign(Bindings *bindings, Action action, const Keycode *keys, int count);

/* Fails for the arrows and for the keys that the terminal or the program keeps, such as Ctrl-C. */
bool key_check_bindable(Keycode key, Error *error);

/* A key as screens and the settings file spell it. */
KeyName key_name(Keycode key);

/* The key that `name` spells, or 0. Names longer than one character match in any letter case. */
Keycode key_from_name(Span name);

#endif
