/* Exit statuses, and the messages on standard error that go with them. */
#ifndef SWERVE_APP_COMPLAIN_H
#define SWERVE_APP_COMPLAIN_H

#include "base/error.h"

typedef enum {
    EXIT_FINE = 0,
    EXIT_FAULT = 1,      /* a bad file, a failed check or no usable terminal */
    EXIT_WRONG_CALL = 2, /* a bad command line */
} ExitStatus;

/* Prints "swerve: " and one line that is safe for a terminal. Returns `status`. */
ExitStatus complain(ExitStatus status, const char *format, ...) PRINTF_LIKE(2, 3);

/* Prints "swerve: SOURCE:LINE: cause". Returns EXIT_FAULT. */
ExitStatus complain_of(const char *source, const Error *error);

#endif
