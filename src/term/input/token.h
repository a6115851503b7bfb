/* What a terminal sends: where one character or escape sequence ends, and what it means. */
#ifndef SWERVE_TERM_INPUT_TOKEN_H
#define SWERVE_TERM_INPUT_TOKEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/event.h"

enum {
    TOKEN_NUMBERS_MAX = 3,        /* further numbers are dropped */
    TOKEN_NUMBER_MOST = 0x110000, /* larger numbers are cut to this, which is no character */
};

typedef enum {
    SCAN_MATCHED,
    SCAN_INCOMPLETE, /* more bytes are needed to tell */
    SCAN_INVALID,    /* the token's `length` bytes, at least one, mean nothing */
} Scan;

typedef enum {
    TOKEN_CHARACTER, /* `character`; it may be ESC */
    TOKEN_CONTROL,   /* ESC [ `prefix` `numbers` `final` */
    TOKEN_SHIFT,     /* ESC O `numbers` `final` */
    TOKEN_X10_MOUSE, /* ESC [ M and three bytes, which are the `numbers` */
    TOKEN_STRING,    /* ESC `prefix` `text`, ended by ST or BEL: OSC, DCS or APC */
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t length;
    bool follows_escape; /* a key came behind an extra ESC, as it does with Alt */
    uint32_t character;
    char prefix; /* 0 for none */
    char final;
    int count;
    int numbers[TOKEN_NUMBERS_MAX]; /* 0 where left out */
    const char *text;               /* in the bytes scanned: a string, or the numbers */
    size_t text_length;
} Token;

/* Reads the token at the start of `bytes`, of which there is at least one. Unless `may_be_chord`,
 * an ESC that begins no sequence is a token by itself, whatever follows. */
Scan token_scan(const char *bytes, size_t length, bool may_be_chord, Token *token);

/* A number may be followed by others, after colons. Returns the one at `index` in `field`, both
 * counted from 0, or 0 if it is left out. */
int token_part(const Token *token, int field, int index);

/* keys.c: the many ways in which terminals spell keys and modifiers. */

enum {
    /* All of kitty's keyboard protocol. 11 is enough for releases, but loses what keys type. */
    KEYS_FLAGS = 31
};

typedef enum {
    KEY_GOES_DOWN,
    KEY_REPEATS,
    KEY_GOES_UP,
} KeyChange;

typedef struct {
    Keycode place; /* names the key, whatever the modifiers; 0 if it came as mere text */
    KeyChange change;
} KeyMotion;

KeyMotion keys_motion(const Token *token);

/* An input method can type several characters at once. If `token` does, adds them to `text`, which
 * takes fewer bytes than the token has, and returns true. */
bool keys_read_phrase(const Token *token, Buffer *text);

/* Gives the key event for `token`, or returns false if it is no key that the game knows. Chords
 * with Alt or Super belong to other programs, so of those only KEYCODE_ERASE_WORD is known. */
bool keys_read(const Token *token, Event *event);

/* buttons.c: turns mouse reports into presses, drags and releases of one button at a time. */

/* With a zeroed Buttons, none is down. */
typedef struct {
    bool is_down;
    Button button;
    bool has_second; /* another went down during the drag, and is being ignored */
} Buttons;

bool buttons_is_report(const Token *token);

/* Gives the event for a report, or returns false if it means nothing. */
bool buttons_read(Buttons *buttons, const Token *report, Event *event);

#endif
