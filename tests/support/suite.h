/* What each test file provides to the shared main. */
#ifndef SWERVE_SUPPORT_SUITE_H
#define SWERVE_SUPPORT_SUITE_H

#include <check.h>

/* Adds the file's tests to `tests`. */
void add_tests(TCase *tests);

#endif
