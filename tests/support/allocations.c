#include "support/allocations.h"

#include <stdlib.h>

#if defined(__SANITIZE_ADDRESS__)
#define HAS_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define HAS_ADDRESS_SANITIZER
#endif
#endif

/* An allocator is given no context, so this cannot be anything but global. */
static volatile unsigned long allocations;

unsigned long allocations_count(void)
{
    return allocations;
}

/* NOLINTBEGIN: the names below belong to the sanitizer and the C library. */
#if defined(HAS_ADDRESS_SANITIZER)

/* Declared here because gcc does not install the sanitizer's header for it. */
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));

static void count_block(const volatile void *block, size_t size)
{
    (void)block;
    (void)size;
    allocations++;
}

static void ignore_block(const volatile void *block)
{
    (void)block;
}

bool allocations_watch(void)
{
    /* It refuses only when it holds several already, from earlier calls. */
    (void)__sanitizer_install_malloc_and_free_hooks(count_block, ignore_block);
    return true;
}

#elif defined(__GLIBC__)

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

void *malloc(size_t size)
{
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size)
{
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size)
{
    allocations++;
    return __libc_realloc(block, size);
}

bool allocations_watch(void)
{
    return true;
}

#else

bool allocations_watch(void)
{
    return false;
}

#endif
/* NOLINTEND */
