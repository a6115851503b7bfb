#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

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
