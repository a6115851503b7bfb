#include "base/error.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool error_set(Error *error, int line, const char *format, ...)
{
    char cause[sizeof error->cause];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    error->line = line;
    text_clean(error->cause, sizeof error->cause, cause, strlen(cause));
    return false;
}

bool error_set_errno(Error *error, int number)
{
    error_set(error, 0, "%s", strerror(number));
    error->cause[0] = (char)tolower((unsigned char)error->cause[0]);
    return false;
}

void error_abort(const Error *error)
{
    fprintf(stderr, "swerve: internal error: %s\n", error->cause);
    abort();
}
