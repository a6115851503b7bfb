#include "store/levels/recovery.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define HEADING "# Unsaved work, version 2, from "
#define FIRST_HEADING "# Unsaved work on "

void recovery_write(Hash base, const char *path, const char *level, Buffer *text)
{
    char one_line[1024];
    text_format(one_line, sizeof one_line, "%s", path);
    buffer_print(text, HEADING "%016" PRIx64 " %s\n%s", base, one_line, level);
}

bool recovery_parse(const char *text, Recovery *recovery)
{
    const char *const end = strchr(text, '\n');
    const char *path = NULL;
    recovery->base = 0;
    if (strncmp(text, FIRST_HEADING, strlen(FIRST_HEADING)) == 0) {
        path = text + strlen(FIRST_HEADING);
    } else if (strncmp(text, HEADING, strlen(HEADING)) == 0) {
        char *after = NULL;
        recovery->base = strtoull(text + strlen(HEADING), &after, 16);
        path = *after == ' ' ? after + 1 : NULL;
    }
    if (path == NULL || end == NULL || path > end) {
        return false;
    }
    recovery->path = (Span){path, (size_t)(end - path)};
    recovery->level = end + 1;
    return true;
}
