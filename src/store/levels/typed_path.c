#include "store/levels/typed_path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"

#define SCHEME "file://"

/* Only a name that opens with a quote is quoted, so that Ada's.pack can be typed as it is. */
static void unquote(const char *at, const char *end, Buffer *path)
{
    const bool is_quoted = *at == '\'' || *at == '"';
    char quote = '\0';
    for (; at < end; at++) {
        if (*at == '\\' && quote != '\'' && at + 1 < end) {
            buffer_append(path, ++at, 1);
        } else if (*at == quote) {
            quote = '\0';
        } else if (is_quoted && quote == '\0' && (*at == '\'' || *at == '"')) {
            quote = *at;
        } else {
            buffer_append(path, at, 1);
        }
    }
}

static void unescape_address(const char *at, Buffer *path)
{
    for (; *at != '\0'; at++) {
        char byte = *at;
        if (*at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        buffer_append(path, byte != '\0' ? &byte : "?", 1);
    }
}

char *typed_path_read(const char *typed)
{
    if (access(typed, F_OK) == 0) {
        return memory_copy_text(typed);
    }
    typed += strspn(typed, " ");
    const char *end = typed + strlen(typed);
    while (end > typed && end[-1] == ' ') {
        end--;
    }
    Buffer bare = {0};
    Buffer path = {0};
    unquote(typed, end, &bare);
    const char *const name = buffer_text(&bare);
    const char *const home = getenv("HOME");
    if (strncmp(name, SCHEME, strlen(SCHEME)) == 0) {
        const char *const host = name + strlen(SCHEME);
        unescape_address(host + strcspn(host, "/"), &path);
    } else if (home != NULL && name[0] == '~' && (name[1] == '/' || name[1] == '\0')) {
        buffer_print(&path, "%s%s", home, name + 1);
    } else {
        buffer_print(&path, "%s", name);
    }
    char *const meant = memory_copy_text(buffer_text(&path));
    buffer_release(&path);
    buffer_release(&bare);
    return meant;
}
