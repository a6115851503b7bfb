#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Lengthens the text by `length` bytes and returns the first of them, for the caller to fill. */
static char *extend(Buffer *buffer, size_t length)
{
    const size_t start = buffer->length;
    buffer->length += length;
    if (buffer->bytes == NULL || buffer->length >= buffer->capacity) {
        buffer->capacity = 2 * buffer->length + 64;
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity, 1);
    }
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + start;
}

void buffer_append(Buffer *buffer, const char *bytes, size_t length)
{
    memcpy(extend(buffer, length), bytes, length);
}

void buffer_print(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0) {
        return;
    }
    va_start(arguments, format);
    vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->bytes != NULL ? buffer->bytes : "";
}

void buffer_clear(Buffer *buffer)
{
    buffer->length = 0;
    if (buffer->bytes != NULL) {
        buffer->bytes[0] = '\0';
    }
}

void buffer_release(Buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
