/* What each test file provides to the shared main. */
#ifndef SWERVE_SUPPORT_SUITE_H
#define SWERVE_SUPPORT_SUITE_H

#include <check.h>

#if defined __SANITIZE_ADDRESS__
#define IS_SANITIZED
#elif defined __has_feature
#if __has_feature(address_sanitizer)
#define IS_SANITIZED
#endif
#endif

/* Adds the file's tests to `tests`. */
void add_tests(TCase *tests);

#endif
