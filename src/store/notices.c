#include "store/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

static void add_once(Notices *notices, const char *subject, const char *text)
{
    const Hash hash = hash_text(HASH_START, subject);
    for (int i = 0; i < notices->count; i++) {
        if (notices->subjects[i] == hash) {
            return;
        }
    }
    if (notices->count < NOTICES_MAX) {
        char clean[NOTICE_SIZE];
        text_format(clean, sizeof clean, "%s", text);
        notices->subjects[notices->count] = hash;
        notices->texts[notices->count++] = memory_copy_text(clean);
    }
}

void notices_add(Notices *notices, const char *format, ...)
{
    char text[NOTICE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add_once(notices, text, text);
}

bool notices_fail(Notices *notices, const char *verb, const char *path, const Error *error)
{
    char text[NOTICE_SIZE];
    if (path != NULL) {
        text_format(text, sizeof text, "cannot %s: %s (%s)", verb, error->cause, path);
    } else {
        text_format(text, sizeof text, "cannot %s: %s", verb, error->cause);
    }
    add_once(notices, error->cause, text);
    return false;
}

const char *notices_take(Notices *notices)
{
    return notices->taken < notices->count ? notices->texts[notices->taken++] : NULL;
}

void notices_release(Notices *notices)
{
    for (int i = 0; i < notices->count; i++) {
        free(notices->texts[i]);
    }
    *notices = (Notices){0};
}
