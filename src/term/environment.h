/* Environment variables, of which one that is empty counts as not set. */
#ifndef SWERVE_TERM_ENVIRONMENT_H
#define SWERVE_TERM_ENVIRONMENT_H

#include <stdbool.h>
#include <stdlib.h>

/* Its value, or "". */
static inline const char *environment_value(const char *name)
{
    const char *const value = getenv(name);
    return value != NULL ? value : "";
}

static inline bool environment_has(const char *name)
{
    return *environment_value(name) != '\0';
}

#endif
