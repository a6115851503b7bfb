/* UTF-8 text from files and players: decoding it, measuring it and making it safe to show. */
#ifndef SWERVE_BASE_TEXT_H
#define SWERVE_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Lets the compiler check a printf-like function's arguments. */
#ifdef __GNUC__
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first)
#endif

enum {
    TEXT_CHARACTER_MAX = 4, /* bytes in the longest character */
    TEXT_MALFORMED = 0xFFFD,
};

/* Returns the character at `*cursor`, which must be before `end`, and moves past it. A malformed
 * sequence gives TEXT_MALFORMED and moves one byte. */
uint32_t text_decode(const char **cursor, const char *end);

/* Writes `character` without a terminator and returns the number of bytes. */
size_t text_encode(uint32_t character, char bytes[TEXT_CHARACTER_MAX]);

/* Whether a terminal might act on `character` rather than show it: C0, C1, DEL, line separators
 * and the marks that reverse the writing direction. */
bool text_is_control(uint32_t character);

/* Whether `character` is a hyphen, or a dash or minus that a word processor or a phone puts in
 * place of one. */
bool text_is_hyphen(uint32_t character);

/* Copies `length` bytes of `source` into `target`, which holds `size`, as terminated and valid
 * UTF-8. Tabs and no-break spaces become spaces; controls and malformed bytes become '?'. What
 * does not fit is cut between characters. */
void text_clean(char *target, size_t size, const char *source, size_t length);

/* Like snprintf, but cuts between characters and cleans the result as text_clean does. At most
 * 1,023 bytes are kept. */
void text_format(char *target, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* The cells that `character` takes: 0, 1 or 2; or -1 if it cannot be shown in this locale. */
int text_character_width(uint32_t character);

/* The cells that `text` takes, with one for each character that will be shown as a stand-in. */
int text_width(const char *text);

/* What ends a noun after that number: "s", or "" after 1. */
const char *text_plural(int64_t count);

/* Whether two texts are equal but for the case of ASCII letters. */
bool text_matches(const char *a, const char *b);

#endif
