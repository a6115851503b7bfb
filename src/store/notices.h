/* Lines that the player should be told, each of them once. A zeroed Notices is ready for use. */
#ifndef SWERVE_STORE_NOTICES_H
#define SWERVE_STORE_NOTICES_H

#include "base/error.h"
#include "base/hash.h"

enum {
    NOTICES_MAX = 32, /* in one run; a player who has had so many needs no more */
    NOTICE_SIZE = 512,
};

typedef struct {
    char *texts[NOTICES_MAX];
    Hash subjects[NOTICES_MAX];
    int count;
    int taken;
} Notices;

/* Adds a line, unless the same one was added before. */
void notices_add(Notices *notices, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds "cannot VERB: CAUSE (PATH)", unless that cause was given before: a full disk is one piece
 * of news however many files it stops. `path` may be NULL. Always returns false. */
bool notices_fail(Notices *notices, const char *verb, const char *path, const Error *error);

/* The oldest line not yet taken, or NULL. */
const char *notices_take(Notices *notices);

void notices_release(Notices *notices);

#endif
