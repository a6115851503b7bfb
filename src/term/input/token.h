/* The syntax of what a terminal sends: where one character or escape sequence ends. */
#ifndef SWERVE_TERM_INPUT_TOKEN_H
#define SWERVE_TERM_INPUT_TOKEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TOKEN_NUMBERS_MAX = 3,    /* further numbers are dropped */
    TOKEN_NUMBER_MOST = 9999, /* larger numbers are cut to this */
};

typedef enum {
    SCAN_MATCHED,
    SCAN_INCOMPLETE, /* more bytes are needed to tell */
    SCAN_INVALID,    /* the token's `length` bytes, at least one, mean nothing */
} Scan;

typedef enum {
    TOKEN_CHARACTER, /* `character`; it is ESC if what follows begins no sequence */
    TOKEN_CONTROL,   /* ESC [ `prefix` `numbers` `final` */
    TOKEN_SHIFT,     /* ESC O `numbers` `final` */
    TOKEN_X10_MOUSE, /* ESC [ M and three bytes, which are the `numbers` */
    TOKEN_STRING,    /* ESC `prefix` `text`, ended by ST or BEL: OSC, DCS or APC */
} TokenKind;

typedef struct {
    TokenKind kind;
    size_t length;
    uint32_t character;
    char prefix; /* 0 for none */
    char final;
    int count;
    int numbers[TOKEN_NUMBERS_MAX]; /* 0 where left out */
    const char *text;               /* points into the bytes scanned */
    size_t text_length;
} Token;

/* Reads the token at the start of `bytes`, of which there is at least one. */
Scan token_scan(const char *bytes, size_t length, Token *token);

#endif
