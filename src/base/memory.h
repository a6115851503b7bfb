/* Allocation that cannot fail: running out of memory ends the program with a message. */
#ifndef SWERVE_BASE_MEMORY_H
#define SWERVE_BASE_MEMORY_H

#include <stddef.h>

/* The number of elements in an array (not a pointer). */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Has large blocks mapped afresh, so that their unused pages cost nothing and the rest go back to
 * the system when freed. Call it once, at the start. */
void memory_prepare(void);

/* Returns `count` zeroed elements of `size` bytes, never NULL. Release them with free(). */
void *memory_zeroed(size_t count, size_t size);

/* Resizes `block`, which may be NULL, to `count` elements. Added elements are not zeroed. */
void *memory_resize(void *block, size_t count, size_t size);

/* Returns `block`, grown if its `*capacity` is under `count` elements. It may be NULL. */
void *memory_reserve(void *block, size_t *capacity, size_t count, size_t size);

/* Returns a copy of `text`, or NULL for NULL. Release it with free(). */
char *memory_copy_text(const char *text);

#endif
