/* A throw-away home for a Store, and rounds to put in it. */
#ifndef SWERVE_SUPPORT_HOME_H
#define SWERVE_SUPPORT_HOME_H

#include <sqlite3.h>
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

/* Contests at normal speed: on a level of the campaign, and in random rounds of flap. */
Contest home_level(int number);
Contest home_flap(void);

/* Saves a finished round that ranks, whose replay is the text "POINTS STARS LENGTH". */
RoundId home_save(Store *store, Contest contest, Score score, Timestamp time);

/* Runs SQL on the swerve.db in a folder as another program would. Returns the first column of its
 * last row, or 0. */
int64_t home_sql(const Scratch *folder, const char *sql);

/* Holds a lock on that database, as a stopped writer would, until it is given to sqlite3_close. */
sqlite3 *home_lock(const Scratch *folder);

/* Copies what a folder in tests/data holds into another, which is made if need be. */
void home_copy_sample(const char *name, const Scratch *folder);

/* Takes every notice, and returns how many of them hold `text`. */
int home_count_notices(Store *store, const char *text);

/* The number of entries in a folder, hidden ones too. */
int home_count_files(const Scratch *folder, const char *name);

/* Waits for a child, which must exit with 0. */
void home_join(pid_t child);

/* Returns a file from tests/data/store. Release it with free(). */
char *home_read_sample(const char *name);

#endif
