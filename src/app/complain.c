#include "app/complain.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"

ExitStatus complain(ExitStatus status, const char *format, ...)
{
    char raw[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    char line[sizeof raw];
    text_clean(line, sizeof line, raw, strlen(raw));
    /* Keeps the two streams in order when they go to one place. */
    fflush(stdout);
    fprintf(stderr, "swerve: %s\n", line);
    return status;
}

ExitStatus complain_of(const char *source, const Error *error)
{
    if (error->line > 0) {
        return complain(EXIT_FAULT, "%.1024s:%d: %s", source, error->line, error->cause);
    }
    return complain(EXIT_FAULT, "%.1024s: %s", source, error->cause);
}
