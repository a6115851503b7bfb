/* Which key a token stands for, in any of the ways that terminals spell keys and modifiers. */
#ifndef SWERVE_TERM_INPUT_KEYS_H
#define SWERVE_TERM_INPUT_KEYS_H

#include <stdbool.h>

#include "base/event.h"
#include "term/input/token.h"

/* Gives the key event for `token`, or returns false if it is no key that the game knows. Chords
 * with Alt or Super belong to other programs, so of those only KEYCODE_ERASE_WORD is known. */
bool keys_read(const Token *token, Event *event);

#endif
