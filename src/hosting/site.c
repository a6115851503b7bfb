#include "hosting/site.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "hosting/club.h"
#include "hosting/door.h"
#include "hosting/server.h"
#include "store/accounts/host_rules.h"

/* A server that failed to start leaves folders, but no arcade. */
static char *find_own(void)
{
    char *const folder = server_folder();
    char *shared = server_last_shared();
    char *const database = folder_join(shared, DATABASE_NAME);
    Door door = shared != NULL ? door_find(folder) : (Door){.file = -1};
    if (shared != NULL && !door_is_open(&door) && access(database, F_OK) != 0) {
        free(shared);
        shared = NULL;
    }
    door_release(&door);
    free(database);
    free(folder);
    return shared;
}

char *site_find_shared(Error *error)
{
    char *own = find_own();
    char *club = club_find_shared();
    const bool runs_club = club != NULL && (geteuid() == 0 || access(club, W_OK) == 0);
    char **const chosen = runs_club ? &club : &own;
    *error = (Error){0};
    if (own != NULL && runs_club && !folder_is_same(own, club)) {
        error_set(error, 0, "you have two arcades: choose with --scores-dir %s or --scores-dir %s",
                  own, club);
    } else if (*chosen == NULL && club != NULL) {
        error_set(error, 0, SITE_NOT_YOURS, club);
    }
    char *found = NULL;
    if (error->cause[0] == '\0') {
        found = *chosen;
        *chosen = NULL;
    }
    free(own);
    free(club);
    return found;
}

char *site_server_folder(const char *shared)
{
    char *const served = server_last_shared();
    char *const folder = folder_is_same(shared, served) ? server_folder() : NULL;
    free(served);
    return folder;
}

static const char *club_home(const char *shared)
{
    char *const club = club_find_shared();
    const struct passwd *const account = folder_is_same(shared, club) ? getpwnam(CLUB_USER) : NULL;
    free(club);
    return account != NULL ? account->pw_dir : NULL;
}

BackupFiles site_list_files(const char *shared, BackupFile files[SITE_FILE_COUNT])
{
    char *const server = site_server_folder(shared);
    const char *const kiosks_home = server != NULL ? server : club_home(shared);
    files[0] = (BackupFile){HOST_RULES_NAME, folder_join(shared, HOST_RULES_NAME), false};
    files[1] = (BackupFile){"settings", folder_join(kiosks_home, ".config/swerve/settings"), false};
    files[2] = (BackupFile){SERVER_KEY_NAME, folder_join(server, SERVER_KEY_NAME), true};
    files[3] = (BackupFile){DOOR_CODE_NAME, folder_join(server, DOOR_CODE_NAME), true};
    files[4] = (BackupFile){DOOR_KEYS_NAME, folder_join(server, DOOR_KEYS_NAME), true};
    free(server);
    return (BackupFiles){files, SITE_FILE_COUNT, shared};
}

void site_release_files(BackupFile files[SITE_FILE_COUNT])
{
    for (int i = 0; i < SITE_FILE_COUNT; i++) {
        free(files[i].path);
    }
}
