#include "support/home.h"

#include <check.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const Game PUZZLE = {.name = "puzzle",
                            .levels = &(const Levels){.packs = &HOME_PACK, .pack_count = 1}};
const Pack HOME_PACK = {.game = &PUZZLE, .name = "main"};

Scratch home_enter(void)
{
    const Scratch home = scratch_create();
    setenv("HOME", home.path, 1);
    setenv("LOGNAME", "tester", 1);
    setenv("XDG_CONFIG_HOME", scratch_at(&home, "config").path, 1);
    setenv("XDG_DATA_HOME", scratch_at(&home, "data").path, 1);
    return home;
}

void home_drop_rights(uid_t user)
{
    if (geteuid() == 0) {
        ck_assert_int_eq(seteuid(user), 0);
    }
}

void home_regain_rights(void)
{
    ck_assert_int_eq(seteuid(getuid()), 0);
}

Contest home_level(int number)
{
    return (Contest){.game = "puzzle",
                     .mode = "main",
                     .speed = SPEED_NORMAL,
                     .kind = CONTEST_CAMPAIGN,
                     .level = number};
}

Contest home_chase(void)
{
    return (Contest){.game = "chase", .mode = "classic", .speed = SPEED_NORMAL};
}

Placing home_record(Store *store, Contest contest, Merit merit, Timestamp time)
{
    char replay[48];
    snprintf(replay, sizeof replay, "%d %d %d", merit.score, merit.stars, merit.length);
    return store_record(store, &(Outcome){contest, merit, time, replay, false});
}

int home_count_notices(Store *store, const char *text)
{
    int count = 0;
    for (const char *notice; (notice = store_take_notice(store)) != NULL;) {
        count += strstr(notice, text) != NULL;
    }
    return count;
}

int home_count_files(const Scratch *folder, const char *name)
{
    DIR *const listing = opendir(scratch_at(folder, name).path);
    ck_assert_ptr_nonnull(listing);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(listing);
    return count;
}

void home_join(pid_t child)
{
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(status, 0);
}

char *home_read_sample(const char *name)
{
    return scratch_read(&(Scratch){TEST_DATA "/store"}, name);
}
