/* Where an arcade's files are, however it is served. */
#ifndef SWERVE_HOSTING_SITE_H
#define SWERVE_HOSTING_SITE_H

#include "store/database/backup.h"

#define SITE_NOT_YOURS "you may not change the arcade in %s: use sudo"

enum {
    SITE_FILE_COUNT = 5
};

/* The one arcade that this user can look after: the one that they serve by `swerve host`, or the
 * machine's club. Returns NULL with no cause if there is none; and with one if there are two, or if
 * the only one is not theirs to change. Release it with free(). */
char *site_find_shared(Error *error);

/* The folder of this user's server, if `shared` is what it serves; or else NULL. Release it with
 * free(). */
char *site_server_folder(const char *shared);

/* Fills in all that belongs to the arcade in `shared` besides its database. */
BackupFiles site_list_files(const char *shared, BackupFile files[SITE_FILE_COUNT]);
void site_release_files(BackupFile files[SITE_FILE_COUNT]);

#endif
