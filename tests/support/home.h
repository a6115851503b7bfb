/* A throw-away home for a Store, and rounds to put in it. */
#ifndef SWERVE_SUPPORT_HOME_H
#define SWERVE_SUPPORT_HOME_H

#include <sys/types.h>

#include "store/store.h"
#include "support/scratch.h"

/* Noon on Wednesday 7 January 2026. */
#define HOME_NOW INT64_C(1767787200)

enum {
    HOME_USER = 60001 /* a user who owns nothing, as does the next */
};

/* Makes a scratch folder this process's home, laid out as a Launch's is. */
Scratch home_enter(void);

/* Makes file permissions bind: root gives way to `user`, and anyone else stays as they are. */
void home_drop_rights(uid_t user);
void home_regain_rights(void);

/* The campaign of the game "puzzle", without its levels. */
extern const Pack HOME_PACK;

/* Contests at normal speed, in games called "puzzle" and "chase". */
Contest home_level(int number);
Contest home_chase(void);

/* Records a round whose replay is the text "SCORE STARS LENGTH". */
Placing home_record(Store *store, Contest contest, Merit merit, Timestamp time);

/* Takes every notice, and returns how many of them hold `text`. */
int home_count_notices(Store *store, const char *text);

/* The number of entries in a folder, hidden ones too. */
int home_count_files(const Scratch *folder, const char *name);

/* Waits for a child, which must exit with 0. */
void home_join(pid_t child);

/* Returns a file from tests/data/store. Release it with free(). */
char *home_read_sample(const char *name);

#endif
