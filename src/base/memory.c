#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

void memory_prepare(void)
{
#ifdef __GLIBC__
    /* Left alone, glibc raises this limit each time that a large block is freed. */
    mallopt(M_MMAP_THRESHOLD, 64 * 1024);
    /* A large block would go into any spare heap, where calloc has to touch all of it. */
    mallopt(M_TOP_PAD, 0);
#endif
}

/* Aborting, rather than exiting, lets the crash handler restore the terminal. */
static void *require(void *block)
{
    if (block == NULL) {
        fputs("swerve: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size)
{
    return require(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    if (size > 0 && count > SIZE_MAX / size) {
        return require(NULL);
    }
    const size_t bytes = count * size;
    return require(realloc(block, bytes > 0 ? bytes : 1));
}

void *memory_reserve(void *block, size_t *capacity, size_t count, size_t size)
{
    if (block != NULL && count <= *capacity) {
        return block;
    }
    *capacity = count > 2 * *capacity ? count : 2 * *capacity;
    return memory_resize(block, *capacity, size);
}

char *memory_copy_text(const char *text)
{
    return text == NULL ? NULL : require(strdup(text));
}
