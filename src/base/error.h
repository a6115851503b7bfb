/* Failures as sentences for the player: what went wrong and, in a file, on which line. */
#ifndef SWERVE_BASE_ERROR_H
#define SWERVE_BASE_ERROR_H

#include <stdbool.h>

#include "base/text.h"

typedef struct {
    int line;        /* from 1; 0 when the failure belongs to no line */
    char cause[256]; /* lower case, no full stop, safe to print */
} Error;

/* Fills in `error`, cleaning the text of control characters. Always returns false, so that a
 * failing function can end with `return error_set(...)`. */
bool error_set(Error *error, int line, const char *format, ...) PRINTF_LIKE(3, 4);

/* The same with the system's words for the errno value `number`. */
bool error_set_errno(Error *error, int number);

/* Prints the cause of an internal error, and aborts. */
_Noreturn void error_abort(const Error *error);

/* For a call that only a bug could make fail. It is inline so that analysers see where it stops. */
static inline void error_insist(bool has_succeeded, const Error *error)
{
    if (!has_succeeded) {
        error_abort(error);
    }
}

#endif
