/* The names of keys, and which of them a player may bind. */
#ifndef SWERVE_STORE_SETTINGS_KEY_H
#define SWERVE_STORE_SETTINGS_KEY_H

#include <stdbool.h>

#include "base/error.h"
#include "base/event.h"
#include "base/lines.h"

typedef struct {
    char text[12];
} KeyName;

/* Fails for the arrows and for the keys that the terminal or the program keeps, such as Ctrl-C. */
bool key_check_bindable(Keycode key, Error *error);

/* A key as screens and the settings file spell it. */
KeyName key_name(Keycode key);

/* The key that `name` spells, or 0. Names longer than one character match in any letter case. */
Keycode key_from_name(Span name);

#endif
