/* Counts a program's heap allocations, the C library's own among them.
 *
 * It may replace malloc, so it is not in the support library: a test lists it as a source. */
#ifndef SWERVE_SUPPORT_ALLOCATIONS_H
#define SWERVE_SUPPORT_ALLOCATIONS_H

#include <stdbool.h>

/* Starts counting. Returns false where it cannot: with neither glibc nor AddressSanitizer. */
bool allocations_watch(void);

/* A number that grows with each block allocated or resized. */
unsigned long allocations_count(void);

#endif
