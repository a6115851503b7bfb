/* The Latin key that lies under a character of another alphabet or of an input method. */
#ifndef SWERVE_STORE_SETTINGS_ALPHABETS_H
#define SWERVE_STORE_SETTINGS_ALPHABETS_H

#include "base/event.h"

/* The narrow form of a wide character, or the QWERTY letter on the key that types `key` in its
 * alphabet's usual layout. Any other key is returned as it is. */
Keycode alphabets_latin_key(Keycode key);

#endif
