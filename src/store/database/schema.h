/* The tables of swerve.db, as the steps that have built them. swerve-files(5) describes them. */
#ifndef SWERVE_STORE_DATABASE_SCHEMA_H
#define SWERVE_STORE_DATABASE_SCHEMA_H

enum {
    SCHEMA_VERSION = 2,
    SCHEMA_APPLICATION_ID = 0x53575256, /* "SWRV" */
};

/* Step N takes a database from version N to N + 1. A released step is never changed. */
extern const char *const SCHEMA_STEPS[SCHEMA_VERSION];

#endif
