/* Failures as sentences for the player: what went wrong and, in a file, on which line. */
#ifndef SWERVE_BASE_ERROR_H
#define SWERVE_BASE_ERROR_H

#include <stdbool.h>

/* Lets the compiler check a printf-like function's arguments. */
#ifdef __GNUC__
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first)
#endif

typedef struct {
    int line;        /* from 1; 0 when the failure belongs to no line */
    char cause[256]; /* lower case, no full stop, safe to print */
} Error;

/* Fills in `error`, cleaning the text of control characters. Always returns false, so that a
 * failing function can end with `return error_set(...)`. */
bool error_set(Error *error, int line, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
