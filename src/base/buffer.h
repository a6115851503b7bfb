/* Text that grows as it is written. A zeroed Buffer is empty and ready for use. */
#ifndef SWERVE_BASE_BUFFER_H
#define SWERVE_BASE_BUFFER_H

#include <stddef.h>

#include "base/text.h"

typedef struct {
    char *bytes; /* terminated; NULL until something is added */
    size_t length;
    size_t capacity;
} Buffer;

/* Adds `length` bytes to the end. */
void buffer_append(Buffer *buffer, const char *bytes, size_t length);

/* Adds formatted text to the end. */
void buffer_print(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The text so far, never NULL. It is valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);

/* Empties the buffer and keeps its memory. */
void buffer_clear(Buffer *buffer);

/* Empties the buffer and releases its memory. */
void buffer_release(Buffer *buffer);

#endif
