#include "app/ask.h"

#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/lines.h"

bool ask(const Options *options, const char *format, ...)
{
    if (options_has(options, OPTION_YES)) {
        return true;
    }
    char raw[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    char question[sizeof raw];
    text_format(question, sizeof question, "%s", raw);
    fflush(stdout);
    fprintf(stderr, "%s [y/N] ", question);

    char *answer = NULL;
    size_t size = 0;
    const bool is_answered = getline(&answer, &size, stdin) > 0;
    Line line = line_of(is_answered ? answer : "");
    const Span word = line_word(&line);
    const bool is_yes = span_is(word, "y") || span_is(word, "yes");
    free(answer);
    if (!is_answered || !isatty(STDIN_FILENO)) {
        fputc('\n', stderr);
    }
    return is_yes;
}

ExitStatus ask_in_vain(void)
{
    return complain(EXIT_FAULT, "nothing was changed%s",
                    isatty(STDIN_FILENO) ? "" : "; to do it unasked, add --yes");
}
